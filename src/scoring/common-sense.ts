import { type EXCLUSIONS, roundScore } from '../knowledge-base/tables.js';

export interface FactEvidence {
  count: number;
  /** The count, with each source weighted. */
  weight: number;
  /** Of the noun and the slot, from weighted counts. */
  pmi: number;
  /** How many facts the noun was seen in, repeats included. */
  nounCount: number;
  /** How many distinct nouns take the slot, and what share of all uses of slots it has. */
  slotNouns: number;
  slotShare: number;
}

/** A noun seen less often than this has too little else to say for a single sighting to be dismissed. */
const WELL_SEEN = 40;
/** A slot that fewer nouns take cannot be called general, whatever its share of a small corpus. */
const MANY_NOUNS = 30;

/** From 0 to 1, growing with count × PMI. log(1 + lift) is PMI where that is large, and stays positive where it is not. */
export function countTimesPmi(weight: number, pmi: number): number {
  const strength = weight === 0 ? 0 : weight * Math.log1p(Math.exp(pmi));
  return roundScore(1 - (1 + strength) ** -0.2);
}

/**
 * The commoner a slot, the more it must favour a noun to say anything of it: がある needs much, に乗る little.
 * PMI cannot pass -log(share), so the bar stays well under that; and it is low for a slot that few nouns take.
 */
function neededPmi({ slotShare, slotNouns }: FactEvidence): number {
  return Math.min(0.5 + Math.log1p(slotShare * 1000), -0.6 * Math.log(slotShare), Math.log1p(slotNouns / MANY_NOUNS));
}

export function factScore(fact: FactEvidence): number {
  return countTimesPmi(fact.weight, fact.pmi - neededPmi(fact));
}

export function factExclusion(fact: FactEvidence): (typeof EXCLUSIONS)[number] {
  if (fact.count === 0 || (fact.count < 2 && fact.nounCount >= WELL_SEEN)) return 'TOO_RARE';
  return fact.slotNouns >= MANY_NOUNS && fact.pmi < neededPmi(fact) ? 'TOO_GENERAL' : null;
}
