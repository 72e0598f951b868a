import { extensionOf } from '../file-names.js';
import { InputError } from '../input-error.js';
import { namesFacts } from '../records/field-names.js';
import { findHeader } from '../records/find-header.js';
import { readRecords } from '../records/read-records.js';
import { type Dialect, findDialect, splitRows } from '../records/split-rows.js';
import { isProse } from '../records/text-fields.js';
import type { Document, Item } from './reader.js';

/** Sentences are full of these, so they separate only the columns of facts. */
const FACT_SEPARATORS = [' ', '　', '，', '、'];

/** Whether a text whose name does not say so is a table, and not sentences that have commas or tabs in them. */
export function looksLikeTable(head: string, fields?: string[]): boolean {
  // In 1,000円を払う the comma is a number's.
  const dialect = dialectOf(head.replace(/,(?<=\d,)(?=(\d{3},){0,4}\d{3}[^\n -~])/g, ''));
  const { names, start, isKnown } = findHeader(dialect, fields);
  const rows = dialect.rows.slice(start);
  if (names.length < 2 || rows.length === 0) return false;
  if (isKnown) return rows.filter(({ length }) => length > 1).length >= rows.length / 2;
  if (rows.length < 2 || rows.filter(({ length }) => length === names.length).length < 0.95 * rows.length) return false;
  // A column of numbers, dates or codes.
  const isCode = (cell = '') => /^[ -~]+$/.test(cell);
  const hasCodes = names.some((_, i) => rows.filter((row) => isCode(row[i])).length >= 0.95 * rows.length);
  return hasCodes && rows.some((row) => row.some(isProse));
}

/** CSV, TSV and their like. */
export function readDelimited(document: Document): AsyncIterable<Item[]> {
  return readRecords(document, recordsOf(document));
}

function dialectOf(head: string, isTsv = false): Dialect {
  const dialect = findDialect(head);
  if (dialect.width > 1 && namesFacts(findHeader(dialect).names)) return dialect;
  const loose = findDialect(head, FACT_SEPARATORS);
  const { names, start } = findHeader(loose);
  // Without a header or a count, 犬 が 吠える is a sentence.
  if (namesFacts(names) && (start > 0 || names.includes('count')) && loose.regularity >= 0.7) return loose;
  // The commas in a TSV of one column are its text's.
  return isTsv && !findHeader(dialect).isKnown && dialect.regularity < 0.9 ? findDialect(head, ['\t']) : dialect;
}

async function* recordsOf({ name, head, text, options, skipped }: Document): AsyncIterable<unknown[]> {
  const dialect = dialectOf(head, (options.format ?? extensionOf(name)) === 'tsv');
  const { names, start, titles } = findHeader(dialect, options.field);
  if (titles > 0) skipped('title rows', titles);
  const last = names.length - 1;
  const isFacts = namesFacts(names);
  // `--field 2` means the second column, whatever it is called.
  const numbered = (options.field ?? []).filter((field) => /^\d+$/.test(field) && !names.includes(`column ${field}`));
  const keys = names.map((each, i) => (numbered.includes(String(i + 1)) ? `column ${i + 1}` : each));

  function recordOf(row: string[]): unknown {
    const excess = row.findLastIndex((cell) => cell !== '') - last;
    if (excess > 0) {
      // A separator that was not quoted can only be part of the text if that comes last.
      const rest = row.slice(last, last + excess + 1).join(dialect.delimiter);
      if (isFacts || (last > 0 && (!isProse(rest) || row.slice(0, last).some(isProse)))) {
        const start = row.join(dialect.delimiter).slice(0, 40);
        throw new InputError(
          name,
          `the row "${start}" has more than ${names.length} cells; quote the one that holds a separator`,
        );
      }
      row[last] = rest;
    }
    if (last === 0 && keys[0] === 'column 1' && !options.field) return row[0];
    const record: Record<string, string> = {};
    for (let i = 0; i <= last; i++) record[keys[i]] = row[i] ?? '';
    return record;
  }

  let above = start;
  for await (const rows of splitRows(name, text, dialect)) {
    yield rows.slice(above).map(recordOf);
    above = Math.max(0, above - rows.length);
  }
}
