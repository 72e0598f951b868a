import { type DenseMatrix, factorize, multiply } from './factorize.js';
import { normalizeRows, selectRows, type SparseMatrix } from './sparse-matrix.js';

export interface EmbeddingOptions {
  dimensions: number;
  /** The rows that are factorised. The others, too rare to shape the space, are projected into it. */
  core: ArrayLike<number>;
  /** Dimensions are weighted by their singular values to this power: 1 keeps the matrix's cosines, 2 is second-order. */
  power: number;
}

/** A short vector of length 1 for each row, or zeros for an empty row. */
export function embed(weights: SparseMatrix, { dimensions, core, power }: EmbeddingOptions): DenseMatrix {
  const { basis, singularValues } = factorize(normalizeRows(selectRows(weights, core)), dimensions);
  const vectors = multiply(weights, basis);
  const scales = singularValues.map((value) => (value === 0 ? 0 : value ** (power - 1)));
  for (let row = 0; row < vectors.rows; row++) {
    const vector = rowOf(vectors, row);
    for (let i = 0; i < dimensions; i++) vector[i] *= scales[i];
    normalize(vector);
  }
  return vectors;
}

export function rowOf({ width, value }: DenseMatrix, row: number): Float32Array {
  return value.subarray(row * width, (row + 1) * width);
}

export function normalize(vector: Float32Array): void {
  let squares = 0;
  for (let i = 0; i < vector.length; i++) squares += vector[i] * vector[i];
  const length = Math.sqrt(squares);
  if (length > 0) for (let i = 0; i < vector.length; i++) vector[i] /= length;
}

/** Scales each row to length 1, in place. */
export function unitRows(matrix: DenseMatrix): DenseMatrix {
  for (let row = 0; row < matrix.rows; row++) normalize(rowOf(matrix, row));
  return matrix;
}

// At this many steps to a typical value, rounding costs a cosine about 1%, and a value compresses to under 4 bits.
const STEPS = 2.5;

export function quantize({ width, value }: DenseMatrix): Int8Array {
  const scale = Math.min(127, STEPS * Math.sqrt(width));
  return new Int8Array(value.length).map((_, i) => Math.round(value[i] * scale));
}
