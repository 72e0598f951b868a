import { alignColumns } from '../common/align-columns.js';
import type { Estimate } from './bootstrap.js';

/** A number that is NaN could not be computed, as a correlation of one pair cannot. */
export type Cell = string | number | Estimate;

/** One table of results. Every row has the same columns. */
export interface Report {
  title: string;
  notes: string[];
  rows: Record<string, Cell>[];
}

/** As Markdown whose columns line up in a terminal too. */
export function formatReport({ title, notes, rows }: Report): string {
  const columns = Object.keys(rows[0] ?? {});
  const cells = [columns, ...rows.map((row) => columns.map((column) => formatCell(row[column])))];
  const [head, rule, ...body] = alignColumns(
    cells.toSpliced(
      1,
      0,
      columns.map(() => '---'),
    ),
  );
  const lines = [head, rule.map((cell) => '-'.repeat(cell.length)), ...body].map((line) => `| ${line.join(' | ')} |`);
  return [`## ${title}`, notes.join('\n'), rows.length > 0 ? lines.join('\n') : ''].filter(Boolean).join('\n\n');
}

function formatCell(cell: Cell): string {
  if (typeof cell === 'string') return cell.replaceAll('|', '\\|').replace(/\s+/g, ' ');
  if (typeof cell === 'number') return Number.isNaN(cell) ? '-' : cell.toFixed(3);
  return Number.isNaN(cell.value) ? '-' : `${formatCell(cell.value)} (${cell.low.toFixed(2)}–${cell.high.toFixed(2)})`;
}

/** 3 of 4 (75%). */
export function share(part: number, whole: number): string {
  return `${part.toLocaleString('en')} of ${whole.toLocaleString('en')} (${Math.round((100 * part) / whole)}%)`;
}
