import type { Passage } from '../passage.js';
import type { ReadOptions } from '../read-options.js';

/** A decoded file, as the reader of its format is given it. */
export interface Document {
  name: string;
  /** The start of the text, to look at. */
  head: string;
  /** All of the text, in chunks. */
  text: AsyncIterable<string>;
  options: ReadOptions;
  skipped(reason: string, n?: number): void;
}

/** A string is a paragraph. */
export type Item = string | Exclude<Passage, { kind: 'text' }>;

export type Reader = (document: Document) => AsyncIterable<Item[]>;
