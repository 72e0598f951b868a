import { kanjiOf } from '../../scoring/predicate-spelling.js';
import type { Lexicon } from '../lexicon.js';
import { byFrequency } from '../spelling.js';

const WORDS_PER_KANJI = 10;

const indexes = new WeakMap<Lexicon, Map<string, number[]>>();

export function kanjiIndexOf(lexicon: Lexicon): Map<string, number[]> {
  let index = indexes.get(lexicon);
  if (index) return index;
  indexes.set(lexicon, (index = new Map()));
  for (const { id, lemma } of lexicon.words.toSorted(byFrequency)) {
    for (const kanji of kanjiOf(lemma)) {
      const words = index.get(kanji) ?? [];
      if (words.length < WORDS_PER_KANJI) index.set(kanji, [...words, id]);
    }
  }
  return index;
}

/** The commonest words with each kanji of a text, which hint at its meaning even if it is unknown: 絶食 is like 食べる. */
export function kanjiRelatives(lexicon: Lexicon, text: string): [word: number, weight: number][] {
  const index = kanjiIndexOf(lexicon);
  return kanjiOf(text).flatMap((kanji) =>
    (index.get(kanji) ?? []).map((id, _, all): [number, number] => [id, 1 / Math.sqrt(all.length)]),
  );
}
