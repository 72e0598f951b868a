import { InputError } from '../corpus/input-error.js';
import type { ReadOptions } from '../corpus/read-options.js';
import { readTable } from '../corpus/read-text.js';
import { tidy } from '../queries/spelling.js';

export type GoldOptions = Pick<ReadOptions, 'encoding'>;

/** A row of gold data, and the way to refuse it. */
export type GoldRow<Column extends string> = Record<Column, string> & { fault(cause: string): InputError };

const nameOf = (cell: string) => cell.toLowerCase().replace(/[\s_-]/g, '');

/** The rows of a table of gold data, in NFKC. Columns are found by the header, or else are taken in the order given. */
export async function readGold<const Column extends string>(
  path: string,
  columns: readonly Column[],
  options: GoldOptions = {},
): Promise<GoldRow<Column>[]> {
  const table = (await readTable(path, options))
    .map((row) => row.map(tidy))
    .filter(([first]) => !first.startsWith('#'));
  const names = columns.map(nameOf);
  const isHeader = (row: string[]) => row.filter((cell) => names.includes(nameOf(cell))).length >= 2;
  // What stands above the header, or alone in its row above the data, is a title.
  const headerAt = table.findIndex(isHeader);
  const start = headerAt >= 0 ? headerAt : table.findIndex((row) => row.filter(Boolean).length > 1);
  const places = headerAt >= 0 ? names.map((name) => table[headerAt].map(nameOf).indexOf(name)) : [...names.keys()];
  const wanted = `It needs the columns ${columns.join(', ')}.`;
  if (places.includes(-1)) throw new InputError(path, `its header lacks ${columns[places.indexOf(-1)]}. ${wanted}`);

  const rows = start < 0 ? [] : table.slice(start).filter((row) => !isHeader(row));
  if (rows.length === 0) throw new InputError(path, `it has no rows. ${wanted}`);
  return rows.map((row) => ({
    ...(Object.fromEntries(columns.map((column, i) => [column, row[places[i]] ?? ''])) as Record<Column, string>),
    fault: (cause) => new InputError(path, `the row "${row.join(' ').slice(0, 80)}" ${cause}. ${wanted}`),
  }));
}
