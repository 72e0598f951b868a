import { rowOf } from '../scoring/embed.js';
import type { DenseMatrix } from '../scoring/factorize.js';
import { NeighbourIndex } from '../scoring/neighbour-index.js';
import type { Scored } from '../scoring/top-k.js';
import { similarity } from '../scoring/vectors.js';

export const NEIGHBOURS = 20;
/** A rare word has neighbours but is nobody's: its vector is too unsure to stand in a list. */
const MAX_CANDIDATES = 30_000;

/**
 * Finds a word's neighbours among the rows of one space. `firstId` is the id of its first row, `byWeight` its rows with
 * the commonest first, and `stored` all words' vectors as they are kept, by which the edges are scored.
 */
export function similarWords(
  space: DenseMatrix,
  firstId: number,
  byWeight: Int32Array,
  stored: Int8Array,
): (id: number) => Scored[] {
  const isKnown = (row: number) => rowOf(space, row).some((x) => x !== 0);
  const index = new NeighbourIndex(space, [...byWeight].filter(isKnown).slice(0, MAX_CANDIDATES));
  const vector = (id: number) => stored.subarray(id * space.width, (id + 1) * space.width);
  return (id) =>
    isKnown(id - firstId)
      ? index
          .nearest(id - firstId, NEIGHBOURS)
          .map((row) => ({ id: row.id + firstId, score: similarity(vector(id), vector(row.id + firstId)) }))
      : [];
}
