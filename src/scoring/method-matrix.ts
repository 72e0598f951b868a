import type { FactTable } from '../knowledge-base/tables.js';
import { CASES } from '../mining/case.js';
import { type PaperMethod, weightBy } from './methods.js';
import { slotOf } from './slot.js';
import { sparseMatrix, type SparseMatrix } from './sparse-matrix.js';

/** Words by slots, as one of the paper's methods weights and deletes them. Only the nouns' rows have cells. */
export function methodMatrix(facts: FactTable, words: number, method: PaperMethod): SparseMatrix {
  const slots = new Int32Array(words);
  facts.noun.forEach((noun, id) => (slots[noun] += Number(facts.count[id] > 0)));
  return sparseMatrix(words, words * CASES.length, (add) =>
    facts.noun.forEach((noun, id) => {
      const evidence = { count: facts.count[id], pmi: facts.pmi[id], general: facts.general[id] === 1 };
      add(noun, slotOf(facts.case[id], facts.predicate[id]), weightBy(method, evidence, slots[noun]));
    }),
  );
}
