import { CASES } from '../mining/case.js';

// A slot is a case and a predicate (が吠える). As one number, it is a column of the matrix of nouns.

export function slotOf(caseIndex: number, predicate: number): number {
  return predicate * CASES.length + caseIndex;
}

export function caseOfSlot(slot: number): number {
  return slot % CASES.length;
}

export function predicateOfSlot(slot: number): number {
  return Math.floor(slot / CASES.length);
}
