import { InputError } from '../input-error.js';
import { MAX_TITLE_ROWS } from '../limits.js';
import { parseCount } from '../parse-count.js';
import { splitLines } from '../split-lines.js';
import type { Document, Item } from './reader.js';

/** How many fields each kind of line that `joshiki extract` prints has, its kind included. */
const OBSERVATION_FIELDS = new Map(
  Object.entries({ fact: 4, negated: 4, of: 3, and: 3, kind: 3, context: 5, words: 3 }),
);
const MARKS: Record<string, string> = { '<S>': '', '</S>': '。', '<UNK>': '〓' };

/** What follows an n-gram's tokens: a tab, or a spreadsheet's separator, and the count. */
const NGRAM_COUNT = /(?:\t([^\t]{1,30})|[,;] ?("[\d,]{1,30}"|\d{1,30}))$/;

/** An n-gram's tokens, with spaces between them, and its count as typed. */
export function splitNgram(line: string): [string, string] | undefined {
  const trimmed = line.trim();
  const match = NGRAM_COUNT.exec(trimmed);
  if (!match) return undefined;
  const unquote = (cell: string) => /^"(?! )(.+)"$/.exec(cell)?.[1] ?? cell;
  return [unquote(trimmed.slice(0, match.index).trimEnd()), unquote(match[1] ?? match[2])];
}

function parseNgram(line: string): Item | undefined {
  const [tokens, typedCount] = splitNgram(line) ?? ['', ''];
  const count = parseCount(typedCount);
  if (count === undefined) return undefined;
  const text = tokens
    .replace(/<(\/?S|UNK)>/gi, (mark) => MARKS[mark.toUpperCase()])
    .replace(/(?<![A-Za-z])\s|\s(?![A-Za-z])/g, '');
  return { kind: 'ngram', text: text.replace(/。。$/, '。'), count };
}

/** A line that `joshiki extract` printed, perhaps followed by a tab and how often it was seen. */
export function parseObservation(line: string): Item | undefined {
  const fields = line.split('\t');
  const length = OBSERVATION_FIELDS.get(fields[0]);
  // An editor may have trimmed an empty list of predicates.
  if (fields[0] === 'words' && fields.length === 2) fields.push('');
  if (length === undefined || fields.length < length || fields.length > length + 1) return undefined;
  const count = fields.length > length ? parseCount(fields.pop() || '1') : 1;
  if (count === undefined || (fields[0] !== 'words' && fields.includes(''))) return undefined;
  return { kind: 'observation', fields: fields.map((field) => field.trim()), count };
}

export function readNgrams(document: Document): AsyncIterable<Item[]> {
  return readEach(document, parseNgram, 'an n-gram, a tab and a count');
}

export function readObservations(document: Document): AsyncIterable<Item[]> {
  return readEach(document, parseObservation, 'an observation as `joshiki extract` prints it');
}

async function* readEach({ name, text, skipped }: Document, parse: typeof parseNgram, expected: string) {
  let count = 0;
  let titles = 0;
  let hasBegun = false;
  const refuse = (line: number) => new InputError(name, `line ${line} is truncated, or is not ${expected}`);
  for await (const lines of splitLines(name, text)) {
    const items: Item[] = [];
    for (const line of lines) {
      count++;
      if (line.trim() === '') continue;
      const item = parse(line);
      if (item) items.push(item);
      else if (hasBegun || /\t[\d.,]+$/.test(line)) throw refuse(count);
      else if (++titles > MAX_TITLE_ROWS) throw refuse(1);
      hasBegun ||= item !== undefined;
    }
    yield items;
  }
  if (titles > 0 && !hasBegun) throw refuse(1);
  if (titles > 0) skipped('title rows', titles);
}
