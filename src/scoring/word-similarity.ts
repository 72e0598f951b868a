import { roundScore, type Word } from '../knowledge-base/tables.js';
import { kanjiOf } from './predicate-spelling.js';
import { cosine } from './vectors.js';

/** Two words written with the same kanji close this share of their distance. */
const KANJI_WEIGHT = 0.45;
/** Kanji count in full from this cosine up, and not at all for words with no use in common (電車, 電話). */
const ALIKE = 0.2;

const kanjiOfWords = new WeakMap<Word, string[]>();

/** Those of a word's first spelling that has any. */
export function kanjiOfWord(word: Word): string[] {
  let kanji = kanjiOfWords.get(word);
  if (!kanji) {
    kanji = [word.lemma, ...word.variants].map(kanjiOf).find((found) => found.length > 0) ?? [];
    kanjiOfWords.set(word, kanji);
  }
  return kanji;
}

/** 露天風呂 is a kind of 風呂 rather than something like it. */
export function isCompoundOf(compound: Word, word: Word): boolean {
  return compound.lemma.includes(word.lemma);
}

/** The default similarity, from 0 to 1: the cosine of the words' vectors, raised where they share kanji (医者, 医師). */
export function wordSimilarity(a: Word, b: Word, vectorA: Int8Array, vectorB: Int8Array): number {
  const use = Math.max(0, cosine(vectorA, vectorB));
  const [own, theirs] = [kanjiOfWord(a), kanjiOfWord(b)];
  let shared = 0;
  for (const kanji of own) if (theirs.includes(kanji)) shared++;
  if (shared === 0 || isCompoundOf(a, b) || isCompoundOf(b, a)) return roundScore(use);
  const overlap = shared / Math.sqrt(own.length * theirs.length);
  return roundScore(use + (1 - use) * Math.min(1, use / ALIKE) * KANJI_WEIGHT * overlap);
}
