import type { Document, Item } from '../formats/reader.js';
import { peek } from '../peek.js';
import { factReader } from './facts.js';
import { fieldParagraphs } from './field-paragraphs.js';
import { textReader, visitStrings } from './text-fields.js';

export type RecordSource = Pick<Document, 'name' | 'options' | 'skipped'>;

/** The characters from which a file's fields are judged. Each record counts as a few more. */
const SAMPLE = 1 << 18;
const BATCH = 1000;

/** Reads the records of JSON, a table or Parquet: as facts if that is what they are, or else for their text. */
export async function* readRecords(source: RecordSource, records: AsyncIterable<unknown[]>): AsyncIterable<Item[]> {
  const sample: unknown[] = [];
  let room = SAMPLE;
  const [, batches] = await peek(records, (batch) =>
    batch.some((record) => {
      sample.push(record);
      visitStrings(source.name, record, (text) => (room -= Math.min(text.length, 500)));
      return (room -= 4) <= 0;
    }),
  );
  try {
    if (sample.length === 0) return;
    const read = (source.options.field ? undefined : factReader(source, sample)) ?? textReader(source, sample);
    for await (const batch of batches) {
      for (let start = 0; start < batch.length; start += BATCH) {
        const items: Item[] = [];
        for (const record of batch.slice(start, start + BATCH)) read(record, items);
        yield await fieldParagraphs(source, items);
      }
    }
  } finally {
    await batches.return?.();
  }
}
