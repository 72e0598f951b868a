import { Overlap, type OverlapOptions } from './overlap.js';
import type { SparseMatrix } from './sparse-matrix.js';

/** Each row's first-order similarity to every landmark. */
export function similarityProfiles(
  matrix: SparseMatrix,
  landmarks: SparseMatrix,
  options: OverlapOptions,
): Float32Array[] {
  const overlap = new Overlap(matrix, landmarks, options);
  return Array.from({ length: matrix.rows }, (_, row) => {
    const profile = new Float32Array(landmarks.rows);
    overlap.compare(row, (landmark, similarity) => (profile[landmark] = similarity));
    return profile;
  });
}

/**
 * Makabi and Yamamoto's similarity: the correlation of two nouns' similarities to the other nouns. `selfA` and `selfB`
 * are the places of the two themselves among the landmarks, or -1; they are not "other" nouns.
 */
export function secondOrder(a: Float32Array, b: Float32Array, selfA: number, selfB: number): number {
  let [n, sumA, sumB, squaresA, squaresB, product] = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < a.length; i++) {
    if (i === selfA || i === selfB) continue;
    n++;
    sumA += a[i];
    sumB += b[i];
    squaresA += a[i] * a[i];
    squaresB += b[i] * b[i];
    product += a[i] * b[i];
  }
  const spread = (n * squaresA - sumA * sumA) * (n * squaresB - sumB * sumB);
  return spread > 1e-12 ? (n * product - sumA * sumB) / Math.sqrt(spread) : 0;
}
