export const FORMATS = [
  'text',
  'lines',
  'aozora',
  'html',
  'mediawiki',
  'wikiextractor',
  'json',
  'jsonl',
  'csv',
  'tsv',
  'cabocha',
  'knp',
  'conllu',
  'mecab',
  'ngram',
  'observations',
] as const;

export type Format = (typeof FORMATS)[number];

/** What the user says about the inputs. Whatever is left out is found from each file. */
export interface ReadOptions {
  encoding?: string;
  format?: Format;
  /** The fields or columns that hold the text. */
  field?: string[];
}

export interface ReadReport {
  /** `reason` reads well before a number: `hidden files`, `a.txt: it has no Japanese text`. */
  skipped(reason: string, n?: number): void;
  /** `n` more bytes of the input, as it is stored, have been read. */
  bytes(n: number): void;
}
