import type { EdgeTable } from '../knowledge-base/tables.js';
import { countTimesPmi } from '../scoring/common-sense.js';
import { mapCells, margins, pmi, sparseMatrix, type SparseMatrix, transpose } from '../scoring/sparse-matrix.js';
import { TopK } from '../scoring/top-k.js';
import { edgeTable } from './edge-table.js';
import { LINK_KINDS, type LinkTally } from './tally.js';
import type { Vocabulary } from './vocabulary.js';

const HYPERNYMS = 10;
const HYPONYMS = 100;

/** What kind of thing each noun is, from patterns such as 犬などの動物. */
export function kindEdges(
  links: LinkTally,
  { nounOf, nounCount }: Vocabulary,
): Record<'hypernym' | 'hyponym', EdgeTable> {
  const counts = sparseMatrix(nounCount, nounCount, (add) =>
    links.kind.forEach((kind, row) => {
      const [a, b] = [nounOf[links.a[row]], nounOf[links.b[row]]];
      if (LINK_KINDS[kind] === 'kind' && a !== b) add(a, b, links.weight[row]);
    }),
  );
  const sums = margins(counts);
  const scores = mapCells(counts, (a, b, weight) => countTimesPmi(weight, pmi(sums, a, b, weight)));
  return { hypernym: bestOfRows(scores, HYPERNYMS), hyponym: bestOfRows(transpose(scores), HYPONYMS) };
}

function bestOfRows({ rows, start, column, value }: SparseMatrix, k: number): EdgeTable {
  return edgeTable(rows, (row) => {
    const top = new TopK(k);
    for (let cell = start[row]; cell < start[row + 1]; cell++) top.offer(column[cell], value[cell]);
    return top.best();
  });
}
