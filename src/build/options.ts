import type { PaperMethod } from '../scoring/methods.js';
import type { Measure } from '../scoring/overlap.js';

/** What shapes a knowledge base, given its counts. */
export interface ModelOptions {
  /** Globs over source names, each with its weight. The last that matches holds; the rest weigh 1. */
  weights: [pattern: string, weight: number][];
  maxNouns: number;
  maxPredicates: number;
  /** The nouns that Makabi and Yamamoto's method is limited to. */
  concrete?: string[];
  antonyms: [string, string][];
  deletionCurve: 'paper' | 'fitted';
  /** Makes the nouns' similarity edges by one of the paper's methods instead of the recommended one. */
  edges?: { method: PaperMethod; measure: Measure; secondOrder: boolean };
}

export const DEFAULT_MAX_NOUNS = 75_000;
export const DEFAULT_MAX_PREDICATES = 20_000;
