import type { Word } from '../knowledge-base/tables.js';
import { kanjiOf } from '../scoring/predicate-spelling.js';
import type { Lexicon } from './lexicon.js';
import { byFrequency } from './spelling.js';

const WORDS_PER_KANJI = 10;

const indexes = new WeakMap<Lexicon, Map<string, Word[]>>();

/** The words that are written with each kanji, the commonest first. */
export function kanjiIndexOf(lexicon: Lexicon): Map<string, Word[]> {
  let index = indexes.get(lexicon);
  if (index) return index;
  indexes.set(lexicon, (index = new Map()));
  for (const word of lexicon.words.toSorted(byFrequency)) {
    for (const kanji of kanjiOf(word.lemma)) {
      if (!index.get(kanji)?.push(word)) index.set(kanji, [word]);
    }
  }
  return index;
}

/** The ids of the commonest predicates that are written with a kanji, which stand for its meaning. */
export function predicatesWithKanji(lexicon: Lexicon, kanji: string, first: number): number[] {
  const predicates = (kanjiIndexOf(lexicon).get(kanji) ?? []).filter(({ voice }) => voice === 'ACTIVE');
  return predicates.slice(0, first).map(({ id }) => id);
}

/** The commonest words with each kanji of a text, which hint at its meaning even if it is unknown: 絶食 is like 食べる. */
export function kanjiRelatives(lexicon: Lexicon, text: string): [word: number, weight: number][] {
  return kanjiOf(text).flatMap((kanji) => {
    const words = (kanjiIndexOf(lexicon).get(kanji) ?? []).slice(0, WORDS_PER_KANJI);
    return words.map(({ id }): [number, number] => [id, 1 / Math.sqrt(words.length)]);
  });
}
