import { MAX_TITLE_ROWS } from '../limits.js';
import { parseCount } from '../parse-count.js';
import { particleNamed } from './facts.js';
import { foldName, namesFacts, roleOf } from './field-names.js';
import type { Dialect } from './split-rows.js';
import { isProse } from './text-fields.js';

export interface Header {
  /** What the columns are called, or `column 1` and so on where the table does not say. */
  names: string[];
  /** The rows above the data, and how many of them are not the header. */
  start: number;
  titles: number;
  /** The names are ones that we know, so this is surely a table. */
  isKnown: boolean;
}

const PREDICATE_ENDING = /[うくぐすつぬぶむるいだ]$/;

/** Finds where a table's data starts and what its columns are, from its first rows. */
export function findHeader({ rows, width }: Dialect, fields: string[] = []): Header {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const isField = (cell: string) => roleOf(cell) === 'text' || fields.map(foldName).includes(foldName(cell));
  const isWide = (row: string[]) => row.filter((cell) => cell !== '').length >= Math.min(width, 2);
  const known = top.findIndex((row) => namesFacts(row) || (row.some(isField) && !row.some(isValue)));
  if (known >= 0) return { names: distinct(top[known]), start: known + 1, titles: known, isKnown: true };

  const first = Math.max(
    0,
    top.findIndex((row) => row.length >= width && isWide(row)),
  );
  const facts = factColumns(rows.slice(first), width);
  if (facts) {
    const start = rows.findIndex((row) => particleNamed(row[facts.indexOf('case')] ?? ''));
    const isRow = (row: string[]) => row.length >= width && row.some((cell) => /^[はもや]$/.test(cell));
    const titles = rows.slice(0, start).some(isRow) ? first : start;
    return { names: facts, start: titles, titles, isKnown: true };
  }
  const hasHeader = width > 1 && rows.length > first + 1 && !rows[first].some(isValue);
  const names = distinct(hasHeader ? rows[first] : new Array<string>(width).fill(''));
  return { names, start: first + Number(hasHeader), titles: first, isKnown: false };
}

function isValue(cell: string): boolean {
  return isProse(cell) || /^\d+$/.test(cell);
}

function distinct(names: string[]): string[] {
  const seen = new Set<string>();
  return names.map((name, i) => {
    const isUsable = !/^\d*$/.test(name) && !seen.has(name);
    seen.add(name);
    return isUsable ? name : `column ${i + 1}`;
  });
}

/** The names of the columns, if their contents are a noun, a case, a predicate and perhaps a count. */
function factColumns(rows: string[][], width: number): string[] | undefined {
  if (width < 3 || width > 10) return undefined;
  const sample = rows.slice(0, 200);
  const share = (column: number, test: (cell: string) => unknown) =>
    sample.filter((row) => test(row[column] ?? '')).length / sample.length;
  const columns = [...Array(width).keys()];
  const particle = columns.find((column) => share(column, particleNamed) >= 0.5);
  const words = columns.filter(
    (column) => column !== particle && share(column, (cell) => /[ぁ-鿿ｦ-ﾟ]/.test(cell)) >= 0.5,
  );
  if (particle === undefined || words.length !== 2) return undefined;

  const [a, b] = words.map((column) => share(column, (cell) => PREDICATE_ENDING.test(cell.split('/')[0].slice(-1))));
  const [noun, predicate] = a > 0.8 && b < 0.5 ? words.toReversed() : words;
  const numbers = columns.filter((column) => share(column, (cell) => parseCount(cell) !== undefined) >= 0.5);
  // A number before the words numbers the rows, if it goes up in ones.
  const isIndex = (column: number) =>
    column === 0 && sample.length > 1 && Number(sample.at(-1)?.[0]) - Number(sample.at(-2)?.[0]) === 1;
  const counts = numbers.filter((column) => !isIndex(column));
  const names = distinct(new Array<string>(width).fill(''));
  Object.assign(names, { [noun]: 'noun', [particle]: 'case', [predicate]: 'predicate' });
  if (counts.length === 1) names[counts[0]] = 'count';
  return names;
}
