import { type EXCLUSIONS, roundScore } from '../knowledge-base/tables.js';
import type { Case } from '../mining/case.js';
import { type Measure, Overlap, type OverlapOptions } from './overlap.js';
import { sparseMatrix } from './sparse-matrix.js';

/** Makabi and Yamamoto's method and its two baselines. */
export const PAPER_METHODS = ['MAKABI', 'TF', 'PMI'] as const;
export type PaperMethod = (typeof PAPER_METHODS)[number];
export type Method = 'RECOMMENDED' | PaperMethod;

/** The second baseline keeps a slot whose PMI with the noun is above this. */
const BETA = 0;

/** What the paper's methods need to know of a fact. */
export interface Evidence {
  count: number;
  pmi: number;
  general: boolean;
}

interface RankedFact extends Evidence {
  case: Case;
  predicate: number;
  score: number;
  exclusion: (typeof EXCLUSIONS)[number];
}

/** Harman's normalised term frequency, for a noun that takes `slots` distinct slots. */
export function harmanTf(count: number, slots: number): number {
  return Math.log2(count + 1) / Math.log2(Math.max(slots, 2));
}

function exclusionBy(method: PaperMethod, { count, pmi, general }: Evidence): RankedFact['exclusion'] {
  if (count === 0) return 'TOO_RARE';
  return (method === 'MAKABI' && general) || (method === 'PMI' && pmi <= BETA) ? 'TOO_GENERAL' : null;
}

/** A slot's weight when nouns are compared; 0 when the method deletes it. */
export function weightBy(method: PaperMethod, fact: Evidence, slots: number): number {
  if (exclusionBy(method, fact)) return 0;
  return method === 'TF' ? harmanTf(fact.count, slots) : fact.count;
}

export function overlapOptions(method: PaperMethod, measure: Measure): OverlapOptions {
  return { measure, cutRare: method === 'MAKABI' };
}

function slotsIn(row: readonly Evidence[]): number {
  return row.filter((fact) => fact.count > 0).length;
}

/** One noun's whole row as a method sees it. The paper's three all rank by frequency, and differ in what they delete. */
export function applyMethod<Fact extends RankedFact>(row: readonly Fact[], method: Method): readonly Fact[] {
  if (method === 'RECOMMENDED') return row;
  const slots = slotsIn(row);
  return row
    .map((fact) => ({ ...fact, score: roundScore(harmanTf(fact.count, slots)), exclusion: exclusionBy(method, fact) }))
    .sort((a, b) => b.score - a.score);
}

/** The first-order Jaccard coefficient of two nouns' whole rows, which was the paper's best measure. */
export function compareRows(a: readonly RankedFact[], b: readonly RankedFact[], method: PaperMethod): number {
  const slot = (fact: RankedFact) => fact.case + fact.predicate;
  const columns = new Map([...a, ...b].map((fact, column) => [slot(fact), column]));
  const [own, theirs] = [a, b].map((row) => {
    const slots = slotsIn(row);
    return sparseMatrix(1, a.length + b.length, (add) => {
      for (const fact of row) add(0, columns.get(slot(fact)) ?? -1, weightBy(method, fact, slots));
    });
  });
  let similarity = 0;
  new Overlap(own, theirs, overlapOptions(method, 'jaccard')).compare(0, (_, score) => (similarity = score));
  return roundScore(similarity);
}
