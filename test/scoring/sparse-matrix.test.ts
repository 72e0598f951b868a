import fc from 'fast-check';
import { margins, pmi, smooth, sparseMatrix, transpose } from '../../src/scoring/sparse-matrix.js';
import { TopK } from '../../src/scoring/top-k.js';
import { matrixOf, rowsOf } from './matrix-of.js';

test('cells at one place add up, cells of no row or column are left out, and transposing keeps them all', () => {
  const cell = fc.tuple(fc.integer({ min: -1, max: 3 }), fc.integer({ min: -1, max: 4 }), fc.nat(3));
  const property = fc.property(fc.array(cell, { maxLength: 40 }), (cells) => {
    const expected = Array.from({ length: 4 }, () => Array(5).fill(0));
    for (const [row, column, value] of cells) if (row >= 0 && column >= 0) expected[row][column] += value;
    const matrix = sparseMatrix(4, 5, (add) => cells.forEach((one) => add(...one)));
    expect(rowsOf(matrix)).toEqual(expected);
    expect(matrix.value).toHaveLength(expected.flat().filter(Boolean).length);
    expect(rowsOf(transpose(matrix))).toEqual(expected[0].map((_, column) => expected.map((row) => row[column])));
  });
  fc.assert(property, { seed: 1 });
});

test('PMI, plain and smoothed', () => {
  const sums = margins(
    matrixOf([
      [3, 1],
      [1, 15],
    ]),
  );
  // 3/20 over 4/20 × 4/20.
  expect(pmi(sums, 0, 0, 3)).toBeCloseTo(Math.log(3.75));
  // The columns' square roots are 2 and 4, so P(column) is 1/3, against P(column | row) of 3/4.
  expect(pmi(smooth(sums, 0.5), 0, 0, 3)).toBeCloseTo(Math.log(2.25));
});

test('the top k are those that a full sort gives, ties to the lower id', () => {
  const property = fc.property(fc.array(fc.nat(5), { maxLength: 60 }), fc.integer({ min: 1, max: 8 }), (scores, k) => {
    const items = scores.map((score, id) => ({ id, score }));
    const top = new TopK(k);
    for (const { id, score } of items.toReversed()) top.offer(id, score);
    const sorted = items.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
    expect(top.best()).toEqual(sorted.slice(0, k));
  });
  fc.assert(property, { seed: 1 });
});
