import { embed } from './embed.js';
import type { DenseMatrix } from './factorize.js';
import { forEachCell, margins, pmi, smooth, sparseMatrix, type SparseMatrix } from './sparse-matrix.js';
import { rankDescending } from './top-k.js';

export interface SpaceOptions {
  dimensions: number;
  /** How many of the commonest rows are factorised, and how many of the commonest columns are used. */
  core: number;
  features: number;
  power: number;
}

const SMOOTHING = 0.75;
/** Past this count a cell gains no more, or one idiom would decide a word: 電話 would be like 迷惑, by をかける. */
const TRUSTED = 30;

/** A vector for each row, from its smoothed positive PMI with the columns. A cell seen more often is trusted more. */
export function embedCounts(counts: SparseMatrix, options: SpaceOptions): DenseMatrix {
  const sums = margins(counts);
  const smoothed = smooth(sums, SMOOTHING);
  const features = rankDescending(sums.column)
    .subarray(0, options.features)
    .filter((column) => sums.column[column] > 0);
  const place = new Int32Array(counts.columns).fill(-1);
  features.forEach((column, index) => (place[column] = index));
  const weights = sparseMatrix(counts.rows, features.length, (add) =>
    forEachCell(counts, (row, column, count) => {
      const association = place[column] < 0 ? 0 : pmi(smoothed, row, column, count);
      if (association > 0) add(row, place[column], association * Math.log1p(Math.sqrt(Math.min(count, TRUSTED))));
    }),
  );
  return embed(weights, { ...options, core: rankDescending(sums.row).subarray(0, options.core) });
}
