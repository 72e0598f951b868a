import { type SparseMatrix, transpose } from './sparse-matrix.js';

export const MEASURES = ['jaccard', 'simpson', 'weighted-jaccard'] as const;
export type Measure = (typeof MEASURES)[number];

export function jaccard(shared: number, sizeA: number, sizeB: number): number {
  return shared === 0 ? 0 : shared / (sizeA + sizeB - shared);
}

export function simpson(shared: number, sizeA: number, sizeB: number): number {
  return shared === 0 ? 0 : shared / Math.min(sizeA, sizeB);
}

export interface OverlapOptions {
  measure: Measure;
  /** Makabi and Yamamoto's section 5: each side of a pair drops what is rarer for it than the rarest thing they share. */
  cutRare: boolean;
}

/** Compares a row of `matrix` with the rows of `others` that share a column with it, through their inverted index. */
export class Overlap {
  private readonly index: SparseMatrix;
  private readonly own: SortedRows;
  private readonly theirs: SortedRows;
  private readonly shared: Float64Array;
  private readonly rarestOwn: Float32Array;
  private readonly rarestTheirs: Float32Array;

  constructor(
    private readonly matrix: SparseMatrix,
    others: SparseMatrix,
    private readonly options: OverlapOptions,
  ) {
    this.index = transpose(others);
    this.own = new SortedRows(matrix, options.measure);
    this.theirs = new SortedRows(others, options.measure);
    this.shared = new Float64Array(others.rows);
    this.rarestOwn = new Float32Array(others.rows);
    this.rarestTheirs = new Float32Array(others.rows);
  }

  compare(row: number, visit: (other: number, similarity: number) => void): void {
    const { matrix, index, shared, rarestOwn, rarestTheirs } = this;
    const { measure, cutRare } = this.options;
    const met: number[] = [];
    for (let cell = matrix.start[row]; cell < matrix.start[row + 1]; cell++) {
      const [column, own] = [matrix.column[cell], matrix.value[cell]];
      for (let posting = index.start[column]; posting < index.start[column + 1]; posting++) {
        const other = index.column[posting];
        const theirs = index.value[posting];
        const first = shared[other] === 0;
        if (first) met.push(other);
        shared[other] += measure === 'weighted-jaccard' ? Math.min(own, theirs) : 1;
        if (first || own < rarestOwn[other]) rarestOwn[other] = own;
        if (first || theirs < rarestTheirs[other]) rarestTheirs[other] = theirs;
      }
    }
    // Σ max = Σ own + Σ theirs - Σ min, so weighted Jaccard is Jaccard over weights.
    const formula = measure === 'simpson' ? simpson : jaccard;
    for (const other of met) {
      const ownSize = this.own.sizeFrom(row, cutRare ? rarestOwn[other] : 0);
      const theirSize = this.theirs.sizeFrom(other, cutRare ? rarestTheirs[other] : 0);
      visit(other, formula(shared[other], ownSize, theirSize));
      shared[other] = 0;
    }
  }
}

/** Tells how much of a row is left once its values under some least one are cut. */
class SortedRows {
  private readonly start: Int32Array;
  private readonly value: Float32Array;
  /** The size, or the weight, of a cell and those after it in its row. */
  private readonly rest: Float64Array;

  constructor({ rows, start, value }: SparseMatrix, measure: Measure) {
    this.start = start;
    this.value = value.slice();
    this.rest = new Float64Array(value.length);
    for (let row = 0; row < rows; row++) {
      this.value.subarray(start[row], start[row + 1]).sort();
      for (let cell = start[row + 1] - 1, sum = 0; cell >= start[row]; cell--) {
        this.rest[cell] = sum += measure === 'weighted-jaccard' ? this.value[cell] : 1;
      }
    }
  }

  sizeFrom(row: number, least: number): number {
    let low = this.start[row];
    let high = this.start[row + 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.value[middle] < least) low = middle + 1;
      else high = middle;
    }
    return this.rest[low];
  }
}
