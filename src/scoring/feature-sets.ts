import { jaccard, simpson } from './overlap.js';

// Nakamura et al.'s features and measure.

/**
 * What each set of features holds, by the marks that mining gives them: the content words of their section 4.1, and the
 * function words of their table 2. `=` is in the predicate's bunsetsu, `-` in a dependent one, and D is B's adverbs.
 */
export const FEATURE_SETS = {
  F1: ['A=', 'B-', 'D-', 'C='],
  F2: ['A=', 'C='],
  F3: ['A=', 'A-', 'B-', 'D-', 'C=', 'C-'],
  F4: ['D-'],
  content: ['<', '>'],
};
export type FeatureSet = keyof typeof FEATURE_SETS;

export const FUNCTION_SETS = ['F1', 'F2', 'F3', 'F4'] as const;
export type FunctionSet = (typeof FUNCTION_SETS)[number];

/** The set's bit in a context's `sets`. Content words have none. */
export function bitOf(set: FeatureSet): number {
  return set === 'content' ? 0 : 1 << FUNCTION_SETS.indexOf(set);
}

/** The features that have MI > 0 with a predicate or a fact, in the order of their keys. */
export interface Features {
  key: Int32Array;
  score: Float32Array;
}

export function featuresOf(entries: { key: number; score: number }[]): Features {
  entries.sort((a, b) => a.key - b.key);
  return { key: Int32Array.from(entries, ({ key }) => key), score: Float32Array.from(entries, ({ score }) => score) };
}

/** Visits each feature that both have, with the lower of its scores. */
export function forEachShared(a: Features, b: Features, visit: (key: number, score: number) => void): void {
  for (let i = 0, j = 0; i < a.key.length && j < b.key.length;) {
    if (a.key[i] < b.key[j]) i++;
    else if (a.key[i] > b.key[j]) j++;
    else visit(a.key[i], Math.min(a.score[i++], b.score[j++]));
  }
}

/** Their equation 2: (Jaccard + Simpson) / 2. Null when a side has no features. */
export function featureSimilarity(a: Features, b: Features): number | null {
  const [sizeA, sizeB] = [a.key.length, b.key.length];
  if (sizeA === 0 || sizeB === 0) return null;
  let shared = 0;
  forEachShared(a, b, () => shared++);
  return (jaccard(shared, sizeA, sizeB) + simpson(shared, sizeA, sizeB)) / 2;
}
