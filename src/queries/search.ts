import { distance } from 'fastest-levenshtein';
import type { Word } from '../knowledge-base/tables.js';
import { findPredicates } from './find-word.js';
import type { Knowledge } from './knowledge.js';
import type { Lexicon } from './lexicon.js';
import { paced } from './paced.js';
import { byFrequency, fold, keysOf, tidy } from './spelling.js';

interface Entry {
  key: string;
  word: Word;
}

/** Every spelling and reading under its first character and under its last, the more frequent words first. */
interface SearchIndex {
  byFirst: Map<string, Entry[]>;
  byLast: Map<string, Entry[]>;
}

const indexes = new WeakMap<Lexicon, SearchIndex>();

function indexOf(lexicon: Lexicon): SearchIndex {
  let index = indexes.get(lexicon);
  if (index) return index;
  index = { byFirst: new Map(), byLast: new Map() };
  const add = (map: Map<string, Entry[]>, character: string, entry: Entry) =>
    map.get(character)?.push(entry) ?? map.set(character, [entry]);
  for (const word of lexicon.words.toSorted(byFrequency)) {
    for (const key of keysOf(word)) {
      const entry = { key, word };
      add(index.byFirst, key[0], entry);
      add(index.byLast, key[key.length - 1], entry);
    }
  }
  indexes.set(lexicon, index);
  return index;
}

/** The words that are one slip of the hand from the key, or two from a long one. A slip leaves one end as it was. */
function nearMisses({ byFirst, byLast }: SearchIndex, key: string): Word[] {
  if (key.length < 2) return [];
  const slips = key.length < 7 ? 1 : 2;
  return [byFirst.get(key[0]) ?? [], byLast.get(key[key.length - 1]) ?? []]
    .flatMap((entries) =>
      entries.filter((entry) => Math.abs(entry.key.length - key.length) <= slips && distance(entry.key, key) <= slips),
    )
    .sort((a, b) => distance(a.key, key) - distance(b.key, key) || byFrequency(a.word, b.word))
    .map(({ word }) => word);
}

/** The words that the text stands for, then those that begin with it, then near misses. */
export async function search(knowledge: Knowledge, text: string, first: number): Promise<Word[]> {
  const { lexicon } = knowledge;
  const key = fold(tidy(text));
  const index = indexOf(lexicon);
  const found = new Set(lexicon.find(text));
  for (const entry of index.byFirst.get(key[0]) ?? []) {
    if (found.size >= first) break;
    if (entry.key.startsWith(key)) found.add(entry.word);
  }
  if (found.size === 0) for (const word of await findPredicates(knowledge, text)) found.add(word);
  if (found.size < first) for (const word of await paced(knowledge, () => nearMisses(index, key))) found.add(word);
  return [...found].slice(0, first);
}
