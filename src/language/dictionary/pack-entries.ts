import { hashText } from '../hash.js';
import { type Entries, ENTRY_LAYOUT } from './dictionary.js';

const { ENTRY_SIZE } = ENTRY_LAYOUT;

/** A line of a MeCab dictionary. */
export interface Word {
  surface: string;
  leftId: number;
  rightId: number;
  cost: number;
  tag: string;
  lemma: string;
  reading: string;
  pronunciation: string;
}

export function bySurface(a: Word, b: Word): number {
  return a.surface < b.surface ? -1 : Number(a.surface > b.surface);
}

/** Lays the words out as entries, in their order. `tags` must hold every word's tag. */
export function packEntries(words: Word[], tags: string[]): Entries {
  const tagIds = new Map(tags.map((tag, id) => [tag, id]));
  const entries = new Int16Array(words.length * ENTRY_SIZE);
  words.forEach(({ leftId, rightId, cost, tag }, i) =>
    entries.set([leftId, rightId, cost, tagIds.get(tag) ?? 0], i * ENTRY_SIZE),
  );
  const spellings = words.map(({ lemma, reading, pronunciation }) =>
    (pronunciation === reading ? [lemma, reading] : [lemma, reading, pronunciation]).join('\t'),
  );
  const joined = spellings.join('');
  let end = 0;
  return {
    entries,
    lemmaHashes: Int32Array.from(words, ({ lemma }) => hashText(lemma)),
    spellings: new Uint16Array(joined.length).map((_, i) => joined.charCodeAt(i)),
    spellingEnds: Int32Array.from(spellings, ({ length }) => (end += length)),
  };
}
