import type { Word } from '../knowledge-base/tables.js';
import type { Lexicon } from './lexicon.js';

/** The share of the vocabulary that is hubs. */
const HUBS = 0.001;

const known = new WeakMap<Lexicon, { greatest: number; hub: number }>();

function countsOf(lexicon: Lexicon) {
  let counts = known.get(lexicon);
  if (!counts) {
    const sorted = Float64Array.from(lexicon.words, ({ count }) => count).sort();
    counts = { greatest: sorted[sorted.length - 1], hub: sorted[Math.floor(sorted.length * (1 - HUBS))] };
    known.set(lexicon, counts);
  }
  return counts;
}

/** Inverse document frequency, from near 0 for the commonest word to 1 for a word never seen. */
export function rarity(lexicon: Lexicon, word: Word): number {
  return 1 - Math.log1p(word.count) / Math.log1p(3 * countsOf(lexicon).greatest);
}

/** Whether the word is so common that it goes with anything: する, 人, 思う. */
export function isHub(lexicon: Lexicon, word: Word): boolean {
  return word.count > countsOf(lexicon).hub;
}
