import { batchPassages, type Tally } from './batch-passages.js';
import { decode } from './bytes/decode.js';
import { type UnpackedFile, unpack } from './bytes/unpack.js';
import { withPath } from './bytes/with-path.js';
import { detectFormat, HEAD } from './detect-format.js';
import type { Item, Reader } from './formats/reader.js';
import { NotCorpusError } from './input-error.js';
import type { Input } from './list-inputs.js';
import type { Passage } from './passage.js';
import { atLeast, peek } from './peek.js';
import type { Format, ReadOptions, ReadReport } from './read-options.js';

const table = async () => (await import('./formats/table.js')).readDelimited;
const treebank = (format: 'cabocha' | 'knp' | 'conllu') => async () =>
  (await import('./formats/treebank.js')).readTreebank.bind(null, format);

/** Each is loaded when it is first needed. */
const READERS: Record<Format, () => Promise<Reader>> = {
  text: async () => (await import('./formats/text.js')).readPlainText,
  lines: async () => (await import('./formats/text.js')).readEachLine,
  aozora: async () => (await import('./formats/aozora.js')).readAozora,
  html: async () => (await import('./formats/html.js')).readHtml,
  mediawiki: async () => (await import('./formats/mediawiki.js')).readMediaWiki,
  wikiextractor: async () => (await import('./formats/wikiextractor.js')).readWikiExtractor,
  json: async () => (await import('./formats/json.js')).readJson,
  jsonl: async () => (await import('./formats/json-lines.js')).readJsonLines,
  csv: table,
  tsv: table,
  cabocha: treebank('cabocha'),
  knp: treebank('knp'),
  conllu: treebank('conllu'),
  mecab: async () => (await import('./formats/treebank.js')).readMecab,
  ngram: async () => (await import('./formats/counted-lines.js')).readNgrams,
  observations: async () => (await import('./formats/counted-lines.js')).readObservations,
};

type Skipped = ReadReport['skipped'];

/** An input's passages, streamed in batches. Whatever is left out is told to `report`. */
export async function* readInput(input: Input, options: ReadOptions, report?: ReadReport): AsyncIterable<Passage[]> {
  const skipped: Skipped = (reason, n = 1) => report?.skipped(reason, n);
  let isEmpty = true;
  let firstRefusal: NotCorpusError | undefined;
  try {
    for await (const file of unpack(input, report)) {
      try {
        for await (const passages of readFile(file, options, skipped)) {
          isEmpty = false;
          yield passages;
        }
      } catch (error) {
        if (!(error instanceof NotCorpusError) || file.name === input.name) throw error;
        firstRefusal ??= error;
        skipped(error.message);
      }
    }
    if (isEmpty && firstRefusal && !input.inFolder) throw firstRefusal;
  } catch (error) {
    if (!(error instanceof NotCorpusError && input.inFolder)) throw error;
    skipped(error.message);
  }
}

async function* readFile(file: UnpackedFile, options: ReadOptions, skipped: Skipped): AsyncIterable<Passage[]> {
  // Such a pipe may be one of many, and stay open for long: it is answered as it comes, and may hold no Japanese.
  const isPipeOfLines = options.format === 'lines';
  const tally: Tally = { kept: 0, foreign: 0 };
  yield* batchPassages(readItems(file, options, skipped), tally, isPipeOfLines);
  if (tally.kept === 0 && tally.foreign > 0 && !isPipeOfLines) {
    throw new NotCorpusError(file.name, 'it is not Japanese text: no line of it has any kana');
  }
  if (tally.foreign > 0) skipped('lines that are not Japanese sentences', tally.foreign);
  else if (tally.kept === 0 && !isPipeOfLines) skipped('files with no text');
}

async function* readItems(file: UnpackedFile, options: ReadOptions, skipped: Skipped): AsyncIterable<Item[]> {
  const { name } = file;
  // The magic number is followed by a page header, never by text.
  if (file.head.toString('latin1', 0, 4) === 'PAR1' && file.head[4] < 0x20) {
    const { readParquet } = await import('./formats/parquet.js');
    return yield* withPath(file, (path) => readParquet({ name, options, skipped }, path));
  }
  const decoded = decode(name, file.bytes, { encoding: options.encoding, skipped });
  const [start, text] = await peek(decoded, atLeast(options.format === 'lines' ? 0 : HEAD));
  const head = start.join('').slice(0, HEAD);
  const read = await READERS[options.format ?? (await detectFormat(name, head, options.field))]();
  yield* read({ name, head, text, options, skipped });
}
