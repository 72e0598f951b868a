import { CASES } from '../mining/case.js';
import { slotOf } from '../scoring/slot.js';
import { mapCells, sparseMatrix, type SparseMatrix } from '../scoring/sparse-matrix.js';
import type { FactTally } from './tally.js';
import type { Vocabulary } from './vocabulary.js';

/** The matrix of nouns by slots, its values the weighted counts. A fact that was only denied has a cell of weight 0. */
export interface MergedFacts extends SparseMatrix {
  count: Float64Array;
  negatedCount: Float64Array;
  /** The cell that each of the tally's facts went to, or -1. */
  cellOfFact: Int32Array;
}

/** Adds up the facts of the spellings of one word. */
export function mergeFacts(facts: FactTally, { words, nounCount, nounOf, predicateOfFact }: Vocabulary): MergedFacts {
  const size = facts.noun.length;
  const rowsOfNoun = sparseMatrix(nounCount, size, (add) =>
    facts.noun.forEach((noun, row) => add(predicateOfFact[row] < 0 ? -1 : nounOf[noun], row, 1)),
  );
  const columns = words.length * CASES.length;
  const start = new Int32Array(nounCount + 1);
  const [column, value] = [new Int32Array(size), new Float32Array(size)];
  const [count, negatedCount] = [new Float64Array(size), new Float64Array(size)];
  const cellOfFact = new Int32Array(size).fill(-1);
  const cellOfSlot = new Int32Array(columns).fill(-1);
  let cells = 0;
  for (let noun = 0; noun < nounCount; noun++) {
    for (const row of rowsOfNoun.column.subarray(rowsOfNoun.start[noun], rowsOfNoun.start[noun + 1])) {
      const slot = slotOf(facts.case[row], predicateOfFact[row]);
      if (cellOfSlot[slot] < start[noun]) cellOfSlot[slot] = cells++;
      const cell = (cellOfFact[row] = cellOfSlot[slot]);
      column[cell] = slot;
      value[cell] += facts.weight[row];
      count[cell] += facts.count[row];
      negatedCount[cell] += facts.negated[row];
    }
    start[noun + 1] = cells;
  }
  return {
    rows: nounCount,
    columns,
    start,
    column: column.subarray(0, cells),
    value: value.subarray(0, cells),
    count: count.subarray(0, cells),
    negatedCount: negatedCount.subarray(0, cells),
    cellOfFact,
  };
}

/** The same matrix with unweighted counts, on which the papers take their statistics. */
export function seenFacts(merged: MergedFacts): SparseMatrix {
  const { rows, columns, start, column } = merged;
  return mapCells(
    { rows, columns, start, column, value: new Float32Array(merged.count) },
    (_noun, _slot, count) => count,
  );
}
