import { CASES, particleOf } from '../mining/case.js';
import { slotOf } from '../scoring/slot.js';
import type { Fact } from '../store/store.js';
import type { Lexicon } from './lexicon.js';

/** A case and a predicate without their noun. Every fact is one. */
export type Slot = Pick<Fact, 'case' | 'predicate'>;

/** A number that two slots share when they are the same. */
export function slotKey(slot: Slot): number {
  return slotOf(CASES.indexOf(slot.case), slot.predicate);
}

/** が吠える. */
export function slotText({ words }: Lexicon, slot: Slot): string {
  return particleOf(slot.case) + words[slot.predicate].lemma;
}

/** 犬が吠える. */
export function factText(lexicon: Lexicon, fact: Fact): string {
  return lexicon.words[fact.noun].lemma + slotText(lexicon, fact);
}
