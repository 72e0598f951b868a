import type { FactTable, Word } from '../knowledge-base/tables.js';
import { overlapOptions } from '../scoring/methods.js';
import { methodMatrix } from '../scoring/method-matrix.js';
import { Overlap } from '../scoring/overlap.js';
import { secondOrder, similarityProfiles } from '../scoring/second-order.js';
import { selectRows } from '../scoring/sparse-matrix.js';
import { rankDescending, type Scored, TopK } from '../scoring/top-k.js';
import type { ModelOptions } from './options.js';
import { NEIGHBOURS } from './similar-words.js';

/** Second-order similarity is taken over as many frequent nouns as the paper's evaluation had. */
const LANDMARKS = 1617;
/** It re-ranks this many first-order neighbours, so that no pair without a shared slot is ever tried. */
const CANDIDATES = 100;

/** Neighbours as Makabi and Yamamoto or their baselines find them, among the concrete nouns if those were listed. */
export function paperNeighbours(
  facts: FactTable,
  words: readonly Word[],
  edges: NonNullable<ModelOptions['edges']>,
): (id: number) => Scored[] {
  const nouns = words.filter((word) => word.kind === 'NOUN' && word.concrete !== false);
  const rowOf = new Map(nouns.map((noun, row) => [noun.id, row]));
  const matrix = selectRows(methodMatrix(facts, words.length, edges.method), [...rowOf.keys()]);
  const options = overlapOptions(edges.method, edges.measure);
  const overlap = new Overlap(matrix, matrix, options);
  const landmarks = rankDescending(nouns.map((noun) => noun.count)).subarray(0, LANDMARKS);
  const landmarkOf = new Int32Array(nouns.length).fill(-1);
  landmarks.forEach((row, place) => (landmarkOf[row] = place));
  const profiles = edges.secondOrder && similarityProfiles(matrix, selectRows(matrix, landmarks), options);

  return (id) => {
    const row = rowOf.get(id);
    if (row === undefined) return [];
    let top = new TopK(profiles ? CANDIDATES : NEIGHBOURS);
    overlap.compare(row, (other, score) => top.offer(other, other === row ? 0 : score));
    if (profiles) {
      const candidates = top.best();
      top = new TopK(NEIGHBOURS);
      for (const { id: other } of candidates) {
        top.offer(other, secondOrder(profiles[row], profiles[other], landmarkOf[row], landmarkOf[other]));
      }
    }
    return top.best().map(({ id: other, score }) => ({ id: nouns[other].id, score }));
  };
}
