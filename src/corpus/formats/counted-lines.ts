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

/** A line of an n-gram corpus: tokens with spaces between them, a tab, and a count. */
export function parseNgram(line: string): Item | undefined {
  const trimmed = line.trimEnd();
  const tab = trimmed.lastIndexOf('\t');
  const count = tab > 0 ? parseCount(trimmed.slice(tab + 1)) : undefined;
  if (count === undefined) return undefined;
  const text = trimmed
    .slice(0, tab)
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
      else if (hasBegun) throw refuse(count);
      else if (++titles > MAX_TITLE_ROWS) throw refuse(1);
      hasBegun ||= item !== undefined;
    }
    yield items;
  }
  if (titles > 0 && !hasBegun) throw refuse(1);
  if (titles > 0) skipped('title rows', titles);
}
