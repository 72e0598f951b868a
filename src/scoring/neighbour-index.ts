import { normalize, rowOf } from './embed.js';
import { type DenseMatrix, dotProducts } from './factorize.js';
import { type Scored, TopK } from './top-k.js';

const PROBES = 10;
const ITERATIONS = 3;
const SAMPLES_PER_CELL = 30;

/**
 * An inverted-file index over vectors of length 1. They are grouped into about √n cells by k-means, and a search reads
 * only the few cells nearest to it, so finding every word's neighbours does not try every pair.
 */
export class NeighbourIndex {
  private readonly centres: DenseMatrix;
  private readonly members: number[][];
  /** Each cell's vectors side by side, so that a search reads memory in order. */
  private readonly cells: Float32Array[];
  private readonly products: Float32Array;

  constructor(
    private readonly vectors: DenseMatrix,
    candidates: readonly number[],
  ) {
    const { width } = vectors;
    const rows = Math.ceil(2 * Math.sqrt(candidates.length));
    const count = candidates.length < 2000 ? Math.min(1, rows) : rows;
    this.products = new Float32Array(candidates.length);
    this.centres = { rows: count, width, value: this.gather(spread(candidates, count)) };
    const sample = spread(candidates, count * SAMPLES_PER_CELL);
    for (let step = 0; step < ITERATIONS; step++) {
      this.assign(sample).forEach((members, cell) => {
        const centre = rowOf(this.centres, cell).fill(0);
        for (const member of members) rowOf(vectors, member).forEach((x, i) => (centre[i] += x));
        normalize(centre);
      });
    }
    this.members = this.assign(candidates);
    this.cells = this.members.map((members) => this.gather(members));
  }

  /** The candidates with the greatest cosines to a row, without the row itself. */
  nearest(row: number, k: number): Scored[] {
    const { vectors, products } = this;
    const top = new TopK(k);
    for (const cell of this.nearestCells(row, PROBES)) {
      const members = this.members[cell];
      dotProducts(vectors.value, row, this.cells[cell], 0, members.length, vectors.width, products, 0);
      for (let i = 0; i < members.length; i++) if (members[i] !== row) top.offer(members[i], products[i]);
    }
    return top.best();
  }

  private nearestCells(row: number, count: number): number[] {
    const { vectors, centres, products } = this;
    dotProducts(vectors.value, row, centres.value, 0, centres.rows, vectors.width, products, 0);
    const top = new TopK(count);
    // The shift keeps a negative cosine in the running.
    for (let cell = 0; cell < centres.rows; cell++) top.offer(cell, products[cell] + 2);
    return top.best().map(({ id }) => id);
  }

  private assign(rows: readonly number[]): number[][] {
    const members = Array.from({ length: this.centres.rows }, (): number[] => []);
    for (const row of rows) members[this.nearestCells(row, 1)[0]].push(row);
    return members;
  }

  private gather(rows: readonly number[]): Float32Array {
    const packed = new Float32Array(rows.length * this.vectors.width);
    rows.forEach((row, place) => packed.set(rowOf(this.vectors, row), place * this.vectors.width));
    return packed;
  }
}

/** Up to `count` items, evenly spaced. */
function spread(items: readonly number[], count: number): number[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, i) => items[Math.floor((i * items.length) / length)]);
}
