import { InputError } from '../input-error.js';
import { readRecords } from '../records/read-records.js';
import { splitLines } from '../split-lines.js';
import type { Document, Item } from './reader.js';

export function readJsonLines(document: Document): AsyncIterable<Item[]> {
  return readRecords(document, recordsOf(document));
}

async function* recordsOf({ name, text }: Document): AsyncIterable<unknown[]> {
  let count = 0;
  for await (const lines of splitLines(name, text)) {
    const records: unknown[] = [];
    for (const line of lines) {
      count++;
      try {
        if (line.trim() !== '') records.push(JSON.parse(line));
      } catch (error) {
        throw new InputError(name, `line ${count} is truncated or is not JSON (${(error as Error).message})`);
      }
    }
    yield records;
  }
}
