import type { EdgeTable } from '../knowledge-base/tables.js';
import { countTimesPmi } from '../scoring/common-sense.js';
import { mapCells, margins, pmi, sparseMatrix, type SparseMatrix, transpose } from '../scoring/sparse-matrix.js';
import { TopK } from '../scoring/top-k.js';
import { cosine } from '../scoring/vectors.js';
import { edgeTable } from './edge-table.js';
import { LINK_KINDS, type LinkTally } from './tally.js';
import type { Vocabulary } from './vocabulary.js';

const HYPERNYMS = 10;
const HYPONYMS = 100;
/** A noun is used much as its kind is. Below the first cosine a pair is dropped, and from the second it counts in full. */
const [UNLIKE, ALIKE] = [0.15, 0.45];

/**
 * What kind of thing each noun is, from patterns such as 犬などの動物. They also catch similes (りんごのような頬) and
 * descriptions (電車は満員だ), which the words' `similarity` vectors tell apart.
 */
export function kindEdges(
  links: LinkTally,
  { words, nounOf, nounCount }: Vocabulary,
  similarity: Int8Array,
): Record<'hypernym' | 'hyponym', EdgeTable> {
  const counts = sparseMatrix(nounCount, nounCount, (add) =>
    links.kind.forEach((kind, row) => {
      const [a, b] = [nounOf[links.a[row]], nounOf[links.b[row]]];
      if (LINK_KINDS[kind] === 'kind' && a !== b) add(a, b, links.weight[row]);
    }),
  );
  const sums = margins(counts);
  const width = similarity.length / words.length;
  const vector = (id: number) => similarity.subarray(id * width, (id + 1) * width);
  // A noun that is more often the kind than the example is seldom a kind of one that is not: 動物 is no キリン.
  const breadth = (id: number) => (sums.column[id] + 1) / (sums.row[id] + sums.column[id] + 2);
  const scores = mapCells(counts, (a, b, weight) => {
    const likeness = Math.min(1, (cosine(vector(a), vector(b)) - UNLIKE) / (ALIKE - UNLIKE));
    if (likeness <= 0 || breadth(a) > breadth(b) + 0.2) return 0;
    return countTimesPmi(weight * likeness, pmi(sums, a, b, weight));
  });
  return { hypernym: bestOfRows(scores, HYPERNYMS), hyponym: bestOfRows(transpose(scores), HYPONYMS) };
}

function bestOfRows({ rows, start, column, value }: SparseMatrix, k: number): EdgeTable {
  return edgeTable(rows, (row) => {
    const top = new TopK(k);
    for (let cell = start[row]; cell < start[row + 1]; cell++) top.offer(column[cell], value[cell]);
    return top.best();
  });
}
