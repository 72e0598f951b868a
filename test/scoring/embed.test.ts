import fc from 'fast-check';
import { embed, normalize, quantize, rowOf } from '../../src/scoring/embed.js';
import { factorize } from '../../src/scoring/factorize.js';
import { NeighbourIndex } from '../../src/scoring/neighbour-index.js';
import { cosine } from '../../src/scoring/vectors.js';
import { matrixOf } from './matrix-of.js';

test('finds the singular values, and zeros past the rank', () => {
  // Its Gram matrix is [[25, 20], [20, 25]], with eigenvalues 45 and 5.
  const { singularValues } = factorize(
    matrixOf([
      [3, 0],
      [4, 5],
    ]),
    4,
  );
  expect(singularValues.map((value) => Number((value ** 2).toFixed(3)))).toEqual([45, 5, 0, 0]);
});

test("with enough dimensions, vectors keep the rows' cosines, also as int8", () => {
  const rows = [
    [1, 2, 0, 0, 1],
    [2, 1, 0, 1, 0],
    [0, 0, 3, 1, 0],
    [1, 0, 1, 1, 1],
    [0, 0, 0, 0, 0],
  ];
  const vectors = embed(matrixOf(rows), { dimensions: 64, core: [0, 1, 2, 3, 4], power: 1 });
  const stored = quantize(vectors);
  for (const [a, b] of [
    [0, 1],
    [0, 2],
    [2, 3],
    [0, 4],
  ]) {
    const expected = cosine(rows[a], rows[b]);
    expect(cosine(rowOf(vectors, a), rowOf(vectors, b))).toBeCloseTo(expected, 4);
    expect(cosine(...[a, b].map((row) => stored.subarray(row * 64, (row + 1) * 64)))).toBeCloseTo(expected, 1);
  }
});

test('the index finds nearly all of the true neighbours', () => {
  const [rows, width] = [3000, 8];
  const value = Float32Array.from(
    fc.sample(fc.noBias(fc.integer({ min: -999, max: 999 })), { seed: 1, numRuns: rows * width }),
  );
  const vectors = { rows, width, value };
  const all = [...Array(rows).keys()];
  all.forEach((row) => normalize(rowOf(vectors, row)));
  const index = new NeighbourIndex(vectors, all);
  const found = all.slice(0, 20).flatMap((row) => {
    const cosines = all.map((other) => cosine(rowOf(vectors, row), rowOf(vectors, other)));
    const truth = all.toSorted((a, b) => cosines[b] - cosines[a]).slice(1, 11);
    return index.nearest(row, 10).filter(({ id }) => truth.includes(id));
  });
  expect(found.length).toBeGreaterThan(190);
});
