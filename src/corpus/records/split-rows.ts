import { createRequire } from 'node:module';
import type * as PapaParse from 'papaparse';
import { InputError } from '../input-error.js';
import { checkLength } from '../split-lines.js';

// Importing it would first scan its source for exports, which takes longer than reading a small table.
const Papa = createRequire(import.meta.url)('papaparse') as typeof PapaParse;

const SEPARATORS = ['\t', ',', ';', '|'];
const SAMPLE = 1 << 15;

export interface Dialect {
  delimiter: string;
  /** NUL where quotation marks are ordinary characters, as in most TSV. */
  quoteChar: string;
  /** How many cells most rows have, and what share of the rows that is. */
  width: number;
  regularity: number;
  /** The first rows. */
  rows: string[][];
}

/** The separator that divides the start of a text most evenly. A table of one column has a width of 1. */
export function findDialect(text: string, separators = SEPARATORS): Dialect {
  const sample = text.slice(0, SAMPLE);
  const present = separators.filter((separator) => sample.includes(separator));
  const dialects = (present.length > 0 ? present : [',']).map((separator) => tryDialect(sample, separator));
  const merit = ({ width, regularity }: Dialect) => (width > 1 ? regularity : 0);
  // Sentences hold commas, so a later separator must do clearly better.
  return dialects.reduce((best, dialect) => (merit(dialect) > merit(best) + 0.1 ? dialect : best));
}

function tryDialect(sample: string, delimiter: string): Dialect {
  const isCut = sample.length === SAMPLE;
  const parse = (quoteChar: string) => new Papa.Parser({ delimiter, quoteChar, newline: '\n' }).parse(sample, 0, false);
  const quoted: PapaParse.ParseResult<string[]> = parse('"');
  const isSound = quoted.errors.every(({ code }) => isCut && code === 'MissingQuotes');
  const quoteChar = delimiter !== '\t' || (isSound && /(^|\t)"/m.test(sample)) ? '"' : '\0';
  const rows = tidy(quoteChar === '"' ? quoted.data : parse(quoteChar).data);
  if (isCut && rows.length > 2) rows.pop();

  const widths = new Map<number, number>();
  // Titles and notes have one cell, and say nothing against a separator unless they are most of the file.
  for (const { length } of rows) widths.set(length, (widths.get(length) ?? 0) + 1);
  const weight = ([width, count]: number[]) => (width === 1 ? count - 2 : count);
  const [width, count] = [...widths].reduce((a, b) => (weight(b) >= weight(a) ? b : a), [1, 0]);
  return { delimiter, quoteChar, width, regularity: count / Math.max(1, rows.length), rows };
}

/** The rows of a delimited text, in batches. */
export async function* splitRows(name: string, text: AsyncIterable<string>, dialect: Dialect) {
  const rowsOf = rowParser(name, dialect);
  let open = '';
  let wanted = 0;
  for await (const chunk of text) {
    open += chunk;
    checkLength(name, 'a row', open.length);
    if (open.length < wanted) continue;
    const { rows, rest } = rowsOf(open, false);
    open = rest;
    // An unfinished row is parsed again, so wait for it to double, or a long one would take quadratic time.
    wanted = 2 * rest.length;
    yield rows;
  }
  yield rowsOf(open, true).rows;
}

export function parseTable(name: string, text: string): string[][] {
  return rowParser(name, findDialect(text))(text, true).rows;
}

function rowParser(name: string, { delimiter, quoteChar }: Dialect) {
  let count = 0;
  return (text: string, isLast: boolean) => {
    const parser = new Papa.Parser({ delimiter, quoteChar, newline: '\n' });
    const { data, errors, meta }: PapaParse.ParseResult<string[]> = parser.parse(text, 0, !isLast);
    const error = errors.find(({ row = 0 }) => row < data.length);
    if (error) {
      const cause = error.code === 'MissingQuotes' ? 'is never closed, so the file may be truncated' : 'is misplaced';
      throw new InputError(name, `a quotation mark in row ${count + (error.row ?? 0) + 1} ${cause}`);
    }
    count += data.length;
    return { rows: tidy(data), rest: text.slice(meta.cursor) };
  };
}

function tidy(rows: string[][]): string[][] {
  return rows.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some((cell) => cell !== ''));
}
