import type { Vectors } from '../store/store.js';
import type { Knowledge } from './knowledge.js';

/** The vectors of a word that was asked for. */
export type VectorsOf = (word: number) => Vectors;

export async function readVectors({ graph }: Knowledge, words: Iterable<number>): Promise<VectorsOf> {
  const ids = [...new Set(words)];
  const vectors = await graph.vectors(ids);
  const places = new Map(ids.map((id, place) => [id, place]));
  return (word) => vectors[places.get(word) ?? -1];
}

/** The weighted sum of vectors. That of none is empty, and its cosine with anything is 0. */
export function centroid(parts: readonly (readonly [vector: Int8Array, weight: number])[]): Float32Array {
  const sum = new Float32Array(parts[0]?.[0].length ?? 0);
  for (const [vector, weight] of parts) for (let i = 0; i < sum.length; i++) sum[i] += weight * vector[i];
  return sum;
}
