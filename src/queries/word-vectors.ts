import type { Vectors } from '../store/store.js';
import type { Knowledge } from './knowledge.js';

/** The vectors of the words that were asked for. */
export interface WordVectors {
  vectorsOf(word: number): Vectors;
  /** The weighted sum of words' vectors in one space. */
  centroid(space: keyof Vectors, words: readonly (readonly [word: number, weight: number])[]): Float32Array;
}

export async function readVectors({ graph }: Knowledge, words: Iterable<number>): Promise<WordVectors> {
  const ids = [...new Set(words)];
  const vectors = await graph.vectors(ids);
  const places = new Map(ids.map((id, place) => [id, place]));
  const vectorsOf = (word: number) => vectors[places.get(word) ?? -1];
  return {
    vectorsOf,
    centroid(space, weighted) {
      const sum = new Float32Array(graph.manifest.dimensions[space]);
      for (const [word, weight] of weighted) {
        const vector = vectorsOf(word)[space];
        for (let i = 0; i < sum.length; i++) sum[i] += weight * vector[i];
      }
      return sum;
    },
  };
}
