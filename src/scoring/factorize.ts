import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { type SparseMatrix, transpose } from './sparse-matrix.js';

/** Row-major. */
export interface DenseMatrix {
  rows: number;
  width: number;
  value: Float32Array;
}

export interface Factors {
  /** The right singular vectors: a row for each column of the matrix, the strongest dimension first. */
  basis: DenseMatrix;
  singularValues: number[];
}

const POWER_ITERATIONS = 2;

/** A truncated singular value decomposition, by randomised subspace iteration (Halko, Martinsson and Tropp 2011). */
export function factorize(matrix: SparseMatrix, width: number): Factors {
  const transposed = transpose(matrix);
  let range = randomMatrix(matrix.rows, width);
  for (let step = 0; step < POWER_ITERATIONS; step++) {
    range = orthonormalize(multiply(matrix, multiply(transposed, range))).basis;
  }
  return orthonormalize(multiply(transposed, range));
}

export function multiply({ rows, start, column, value }: SparseMatrix, dense: DenseMatrix): DenseMatrix {
  const { width, value: right } = dense;
  const product = new Float32Array(rows * width);
  const sum = new Float64Array(width);
  for (let row = 0; row < rows; row++) {
    sum.fill(0);
    const end = start[row + 1];
    let cell = start[row];
    // Four cells a pass quarter the traffic to `sum`.
    for (; cell + 4 <= end; cell += 4) {
      const [a, b, c, d] = [value[cell], value[cell + 1], value[cell + 2], value[cell + 3]];
      const [p, q] = [column[cell] * width, column[cell + 1] * width];
      const [r, s] = [column[cell + 2] * width, column[cell + 3] * width];
      for (let i = 0; i < width; i++) {
        sum[i] += a * right[p + i] + b * right[q + i] + c * right[r + i] + d * right[s + i];
      }
    }
    for (; cell < end; cell++) {
      const from = column[cell] * width;
      for (let i = 0; i < width; i++) sum[i] += value[cell] * right[from + i];
    }
    product.set(sum, row * width);
  }
  return { rows, width, value: product };
}

/** The left singular vectors, through the small Gram matrix. Dimensions beyond the matrix's rank become zeros. */
function orthonormalize(dense: DenseMatrix): Factors {
  const { rows, width, value } = dense;
  const eigen = new EigenvalueDecomposition(gram(dense), { assumeSymmetric: true });
  const strengths = eigen.realEigenvalues.toReversed().map((square) => Math.sqrt(Math.max(square, 0)));
  const singularValues = strengths.map((strength) => (strength > strengths[0] * 1e-5 ? strength : 0));
  const rotation = new Float32Array(width * width);
  singularValues.forEach((strength, i) => {
    if (strength > 0)
      eigen.eigenvectorMatrix.getColumn(width - 1 - i).forEach((x, j) => (rotation[i * width + j] = x / strength));
  });
  const basis = new Float32Array(value.length);
  for (let row = 0; row < rows; row++) dotProducts(value, row, rotation, 0, width, width, basis, row * width);
  return { basis: { rows, width, value: basis }, singularValues };
}

function gram({ rows, width, value }: DenseMatrix): Matrix {
  const sums = Array.from({ length: width }, () => new Float64Array(width));
  const padded = new Float32Array(4 * width);
  for (let row = 0; row < rows; row += 4) {
    padded.fill(0).set(value.subarray(row * width, (row + 4) * width));
    const [q, r, s] = [width, 2 * width, 3 * width];
    for (let i = 0; i < width; i++) {
      const [sum, a, b, c, d] = [sums[i], padded[i], padded[q + i], padded[r + i], padded[s + i]];
      for (let j = 0; j <= i; j++) sum[j] += a * padded[j] + b * padded[q + j] + c * padded[r + j] + d * padded[s + j];
    }
  }
  return new Matrix(sums.map((sum, i) => Array.from(sum, (x, j) => (j <= i ? x : sums[j][i]))));
}

/** Writes the dot products of one row of `left` with the rows of `right` from `from` up to `to` into `out` at `at`. */
export function dotProducts(
  left: Float32Array,
  row: number,
  right: Float32Array,
  from: number,
  to: number,
  width: number,
  out: Float32Array,
  at: number,
): void {
  const own = row * width;
  for (let other = from; other < to; other += 4) {
    // Four sums at once keep the processor's pipeline full. Past the end, the last row stands in.
    const p = other * width;
    const q = Math.min(other + 1, to - 1) * width;
    const r = Math.min(other + 2, to - 1) * width;
    const s = Math.min(other + 3, to - 1) * width;
    let [a, b, c, d] = [0, 0, 0, 0];
    for (let i = 0; i < width; i++) {
      const x = left[own + i];
      a += x * right[p + i];
      b += x * right[q + i];
      c += x * right[r + i];
      d += x * right[s + i];
    }
    const place = at + other - from;
    out[place] = a;
    if (other + 1 < to) out[place + 1] = b;
    if (other + 2 < to) out[place + 2] = c;
    if (other + 3 < to) out[place + 3] = d;
  }
}

/** The same on every run, so that the same text gives the same knowledge base. */
function randomMatrix(rows: number, width: number): DenseMatrix {
  let state = 0x9e3779b9;
  const value = new Float32Array(rows * width).map(() => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  });
  return { rows, width, value };
}
