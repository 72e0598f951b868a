import { EXCLUSIONS, type FactTable } from '../knowledge-base/tables.js';
import { PARTICLES } from '../mining/case.js';
import { factExclusion, factScore } from '../scoring/common-sense.js';
import { type DeletionCurve, generalSlots, nounsPerSlot } from '../scoring/general-slots.js';
import { caseOfSlot, predicateOfSlot, slotOf } from '../scoring/slot.js';
import { forEachCell, type Margins, margins, pmi, type SparseMatrix } from '../scoring/sparse-matrix.js';
import type { MergedFacts } from './merge-facts.js';

/** A fact is kept when it was seen twice, or is among its noun's best. So a small corpus keeps nearly all. */
const BEST_OF_NOUN = 20;
/** Below this many distinct facts there is no need to save room. */
const KEEP_ALL = 500_000;

const SORTED_PARTICLES: string[] = PARTICLES.toSorted();
const PARTICLE_ORDER = PARTICLES.map((particle) => SORTED_PARTICLES.indexOf(particle));

export interface RankedFacts {
  table: FactTable;
  /** The fact that each cell of the merged facts became, or -1. */
  factOfCell: Int32Array;
}

/** `seen` is the matrix of the unweighted counts, on which the papers' statistics are taken. */
export function rankFacts(merged: MergedFacts, seen: SparseMatrix, curve: DeletionCurve): RankedFacts {
  const { start, column, count, negatedCount } = merged;
  const plain = margins(seen);
  const { scores, exclusions, nounOfCell } = scoreCells(merged, plain, nounsPerSlot(seen));

  const kept: number[] = [];
  const byRank = (a: number, b: number) =>
    scores[b] - scores[a] ||
    PARTICLE_ORDER[caseOfSlot(column[a])] - PARTICLE_ORDER[caseOfSlot(column[b])] ||
    column[a] - column[b];
  for (let noun = 0; noun < merged.rows; noun++) {
    const cells = Array.from({ length: start[noun + 1] - start[noun] }, (_, index) => start[noun] + index);
    cells.sort(byRank).forEach((cell, rank) => {
      if (rank < BEST_OF_NOUN || count[cell] + negatedCount[cell] >= 2 || column.length <= KEEP_ALL) kept.push(cell);
    });
  }

  const isGeneral = generalSlots(seen, curve);
  const byArgument = argumentMargins(seen);
  const cells = Int32Array.from(kept);
  const association = (of: (cell: number) => number) =>
    Float32Array.from(cells, (cell) => (count[cell] === 0 ? 0 : coarse(of(cell))));
  const table: FactTable = {
    noun: cells.map((cell) => nounOfCell[cell]),
    case: Uint8Array.from(cells, (cell) => caseOfSlot(column[cell])),
    predicate: cells.map((cell) => predicateOfSlot(column[cell])),
    count: Float64Array.from(cells, (cell) => count[cell]),
    negatedCount: Float64Array.from(cells, (cell) => negatedCount[cell]),
    score: Float32Array.from(cells, (cell) => scores[cell]),
    exclusion: Uint8Array.from(cells, (cell) => exclusions[cell]),
    pmi: association((cell) => pmi(plain, nounOfCell[cell], column[cell], count[cell])),
    argumentPmi: association((cell) => {
      const argument = slotOf(caseOfSlot(column[cell]), nounOfCell[cell]);
      return pmi(byArgument, predicateOfSlot(column[cell]), argument, count[cell]);
    }),
    general: Uint8Array.from(cells, (cell) => Number(isGeneral(nounOfCell[cell], column[cell]))),
  };
  const factOfCell = new Int32Array(column.length).fill(-1);
  cells.forEach((cell, fact) => (factOfCell[cell] = fact));
  return { table, factOfCell };
}

function scoreCells(merged: MergedFacts, plain: Margins, slotNouns: Int32Array) {
  const weighted = margins(merged);
  const size = merged.column.length;
  const [scores, exclusions, nounOfCell] = [new Float32Array(size), new Uint8Array(size), new Int32Array(size)];
  let cell = 0;
  forEachCell(merged, (noun, slot, weight) => {
    const evidence = {
      count: merged.count[cell],
      weight,
      pmi: pmi(weighted, noun, slot, weight),
      nounCount: plain.row[noun],
      slotNouns: slotNouns[slot],
      slotShare: weighted.column[slot] / weighted.total,
    };
    scores[cell] = factScore(evidence);
    exclusions[cell] = EXCLUSIONS.indexOf(factExclusion(evidence));
    nounOfCell[cell++] = noun;
  });
  return { scores, exclusions, nounOfCell };
}

/** The same counts, as predicates by their arguments: 吠える by 犬が. */
function argumentMargins(seen: SparseMatrix): Margins {
  const sums = { row: new Float64Array(seen.columns), column: new Float64Array(seen.columns), total: 0 };
  forEachCell(seen, (noun, slot, count) => {
    sums.row[predicateOfSlot(slot)] += count;
    sums.column[slotOf(caseOfSlot(slot), noun)] += count;
    sums.total += count;
  });
  return sums;
}

/** Up to the next quarter, which compresses well and keeps PMI > 0 as true as it was. */
function coarse(value: number): number {
  return Math.ceil(value * 4 - 1e-9) / 4 + 0;
}
