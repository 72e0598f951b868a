import { forEachCell, rowSize, selectRows, type SparseMatrix } from './sparse-matrix.js';
import { rankDescending } from './top-k.js';

// Makabi and Yamamoto's section 4, on the matrix of nouns by slots.

/** A noun of rank r loses the `scale × r^exponent` most general slots, with r held between `from` and `to`. */
export interface DeletionCurve {
  scale: number;
  exponent: number;
  from: number;
  to: number;
}

export const PAPER_CURVE: DeletionCurve = { scale: 13135, exponent: -0.583, from: 1000, to: 20000 };
const FITTED_POINTS = 20;

export function deletedSlots({ scale, exponent, from, to }: DeletionCurve, rank: number): number {
  return Math.floor(scale * Math.min(Math.max(rank, from), to) ** exponent);
}

function nounsByRank(counts: SparseMatrix): Int32Array {
  return rankDescending(Array.from({ length: counts.rows }, (_, noun) => rowSize(counts, noun)));
}

export function nounsPerSlot(counts: SparseMatrix): Int32Array {
  const nouns = new Int32Array(counts.columns);
  forEachCell(counts, (_, slot) => nouns[slot]++);
  return nouns;
}

/** Whether the method deletes a slot for a noun. Nouns rank by their distinct slots, and slots by their nouns. */
export function generalSlots(counts: SparseMatrix, curve: DeletionCurve): (noun: number, slot: number) => boolean {
  const deleted = new Int32Array(counts.rows);
  nounsByRank(counts).forEach((noun, place) => (deleted[noun] = deletedSlots(curve, place + 1)));
  const generality = new Int32Array(counts.columns);
  rankDescending(nounsPerSlot(counts)).forEach((slot, place) => (generality[slot] = place));
  return (noun, slot) => generality[slot] < deleted[noun];
}

/** The slots in the sparse tail of the paper's figure 1, which we start at the histogram's first empty bin. */
export function slotsInSparseTail(nouns: Int32Array): number {
  const bins = new Set(nouns);
  let gap = 1;
  while (bins.has(gap)) gap++;
  return nouns.filter((count) => count > gap).length;
}

/** The power law through the sparse tails of the top N nouns, by least squares on logarithms. */
export function fitDeletionCurve(counts: SparseMatrix): DeletionCurve {
  const ranked = nounsByRank(counts).filter((noun) => rowSize(counts, noun) > 0);
  const to = Math.max(1, Math.min(PAPER_CURVE.to, ranked.length));
  const sizes = Array.from({ length: FITTED_POINTS }, (_, step) => Math.ceil(((step + 1) * to) / FITTED_POINTS));
  const points = sizes
    .map((size) => [size, slotsInSparseTail(nounsPerSlot(selectRows(counts, ranked.subarray(0, size))))])
    .filter(([, slots]) => slots > 0);
  return { ...fitPowerLaw(points), from: sizes[0], to };
}

export function fitPowerLaw(points: number[][]): Pick<DeletionCurve, 'scale' | 'exponent'> {
  if (points.length === 0) return { scale: 0, exponent: 0 };
  const mean = (of: (x: number, y: number) => number) =>
    points.reduce((sum, [x, y]) => sum + of(Math.log(x), Math.log(y)), 0) / points.length;
  const [meanX, meanY] = [mean((x) => x), mean((_, y) => y)];
  const variance = mean((x) => (x - meanX) ** 2);
  const exponent = variance < 1e-12 ? 0 : mean((x, y) => (x - meanX) * (y - meanY)) / variance;
  return { scale: Math.exp(meanY - exponent * meanX), exponent };
}
