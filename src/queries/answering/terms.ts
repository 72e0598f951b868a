import type { Word } from '../../knowledge-base/tables.js';
import { compoundParts } from '../compound-parts.js';
import type { Lexicon } from '../lexicon.js';

/** A known word, and how much it counts. */
export interface Term {
  word: Word;
  weight: number;
}

export const T = { twin: 0.6, trust: 40, part: 0.8, kanji: 0.6, rar: 1, kind: 1 };

/**
 * The words that stand for one word of a text, the one that names it first: itself, its twin (散歩 and 散歩する), and its
 * parts, which count for more the rarer it is.
 */
export function termsOf(lexicon: Lexicon, lemma: string, word?: Word): Term[] {
  const stem = (word?.lemma ?? lemma).replace(/(?<=..)(する|される|させる|だ)$/, '');
  const twin = lexicon.find(stem).find((other) => other !== word && other.lemma.startsWith(stem));
  const whole = [word, twin].filter((known) => known !== undefined);
  const doubt = T.trust / (T.trust + whole.reduce((sum, { count }) => sum + count, 0));
  const parts = doubt < 0.1 ? [] : compoundParts(lexicon, stem).reverse();
  return [
    ...whole.map((word, i) => ({ word, weight: i === 0 ? 1 : T.twin })),
    ...parts.map(({ word, start, end }) => ({ word, weight: doubt * (end - start > 1 ? T.part : T.kanji) })),
  ];
}

/** Each word once, where it first came, with its greatest weight. */
export function distinctTerms(terms: Term[]): Term[] {
  const weights = new Map<Word, number>();
  for (const { word, weight } of terms) weights.set(word, Math.max(weight, weights.get(word) ?? 0));
  return [...weights].map(([word, weight]) => ({ word, weight }));
}
