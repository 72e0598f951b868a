import type { Word } from '../knowledge-base/tables.js';
import { rowOf } from '../scoring/embed.js';
import type { DenseMatrix } from '../scoring/factorize.js';
import { NeighbourIndex } from '../scoring/neighbour-index.js';
import { rankDescending, type Scored, TopK } from '../scoring/top-k.js';
import { isCompoundOf, wordSimilarity } from '../scoring/word-similarity.js';

export const NEIGHBOURS = 20;
/** The index proposes this many by cosine alone, and the full score picks among them. */
const PROPOSED = 60;
/** A rare word has neighbours but is nobody's: its vector is too unsure to stand in a list. */
const MAX_CANDIDATES = 15_000;
/** A word's own compounds (大雨, 小雨, 雷雨) would otherwise fill its list. */
const MAX_COMPOUNDS = 2;
/** Under this, a score is the noise of rounding the vectors. */
const MIN_SCORE = 0.1;

/** Finds neighbours within one space. Its rows are `words`, and `stored` has all words' vectors as they are kept. */
export function similarWords(
  space: DenseMatrix,
  words: readonly Word[],
  weights: Float64Array,
  stored: Int8Array,
): (id: number) => Scored[] {
  const isKnown = (row: number) => rowOf(space, row).some((x) => x !== 0);
  const commonest = rankDescending(words.map(({ id }) => weights[id]));
  const index = new NeighbourIndex(space, [...commonest].filter(isKnown).slice(0, MAX_CANDIDATES));
  const vector = ({ id }: Word) => stored.subarray(id * space.width, (id + 1) * space.width);
  return (id) => {
    const row = id - words[0].id;
    const top = new TopK(PROPOSED);
    for (const other of isKnown(row) ? index.nearest(row, PROPOSED) : []) {
      const [a, b] = [words[row], words[other.id]];
      const score = wordSimilarity(a, b, vector(a), vector(b));
      if (score >= MIN_SCORE) top.offer(b.id, score);
    }
    let compounds = 0;
    const wanted = (other: Scored) =>
      !isCompoundOf(words[other.id - words[0].id], words[row]) || compounds++ < MAX_COMPOUNDS;
    return top.best().filter(wanted).slice(0, NEIGHBOURS);
  };
}
