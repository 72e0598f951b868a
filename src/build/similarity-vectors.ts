import { embed } from '../scoring/embed.js';
import type { DenseMatrix } from '../scoring/factorize.js';
import {
  forEachCell,
  mapCells,
  margins,
  pmi,
  smooth,
  sparseMatrix,
  type SparseMatrix,
} from '../scoring/sparse-matrix.js';
import { rankDescending } from '../scoring/top-k.js';
import { LINK_KINDS, type LinkTally } from './tally.js';
import type { Vocabulary } from './vocabulary.js';

export const SIMILARITY = { dimensions: 160, core: 15_000, features: 40_000, smoothing: 0.75, power: 1 };

/** Nouns by their slots, and by the nouns that they are linked with, in either direction. */
export function nounVectors(facts: SparseMatrix, links: LinkTally, { nounOf, nounCount }: Vocabulary): DenseMatrix {
  const and = LINK_KINDS.indexOf('and');
  const linkColumn = (side: number, noun: number) => (noun < 0 ? -1 : facts.columns + side * nounCount + noun);
  const counts = sparseMatrix(nounCount, facts.columns + 2 * LINK_KINDS.length * nounCount, (add) => {
    forEachCell(facts, add);
    links.kind.forEach((kind, row) => {
      const [a, b] = [nounOf[links.a[row]], nounOf[links.b[row]]];
      add(a, linkColumn(2 * kind, b), links.weight[row]);
      add(b, linkColumn(2 * kind + Number(kind !== and), a), links.weight[row]);
    });
  });
  return embedCounts(counts);
}

export function embedCounts(counts: SparseMatrix, power = SIMILARITY.power): DenseMatrix {
  const sums = margins(counts);
  const smoothed = smooth(sums, SIMILARITY.smoothing);
  const place = new Int32Array(counts.columns).fill(-1);
  const features = rankDescending(sums.column).subarray(0, SIMILARITY.features);
  features.forEach((column, index) => (place[column] = index));
  const weights = mapCells(counts, (row, column, count) => Math.max(0, pmi(smoothed, row, column, count)));
  const common = sparseMatrix(counts.rows, features.length, (add) =>
    forEachCell(weights, (row, column, weight) => add(row, place[column], weight)),
  );
  return embed(common, { ...SIMILARITY, power, core: rankDescending(sums.row).subarray(0, SIMILARITY.core) });
}
