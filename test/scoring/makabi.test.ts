import {
  deletedSlots,
  fitPowerLaw,
  generalSlots,
  PAPER_CURVE,
  slotsInSparseTail,
} from '../../src/scoring/general-slots.js';
import { applyMethod, compareRows, harmanTf } from '../../src/scoring/methods.js';
import { Overlap } from '../../src/scoring/overlap.js';
import { secondOrder } from '../../src/scoring/second-order.js';
import { matrixOf } from './matrix-of.js';

describe('the overlap of two nouns', () => {
  // They share the first two slots. The rarest of those is seen 4 times with the first noun, and twice with the second.
  const matrix = matrixOf([
    [8, 4, 5, 1, 0, 0, 0],
    [2, 6, 0, 0, 3, 2, 1],
  ]);
  test.each([
    ['jaccard', false, 2 / 7],
    ['simpson', false, 2 / 4],
    ['weighted-jaccard', false, (2 + 4) / (8 + 6 + 5 + 1 + 3 + 2 + 1)],
    ['jaccard', true, 2 / 5],
    ['simpson', true, 2 / 3],
    ['weighted-jaccard', true, (2 + 4) / (8 + 6 + 5 + 3 + 2)],
  ])('%s, cutting rare slots: %s', (measure, cutRare, expected) => {
    const overlap = new Overlap(matrix, matrix, { measure, cutRare });
    for (const row of [0, 1]) {
      const found = [];
      overlap.compare(row, (other, score) => (found[other] = score));
      expect(found[row]).toBe(1);
      expect(found[1 - row]).toBeCloseTo(expected);
    }
  });
});

describe('the deletion of general slots', () => {
  test.each([
    [1, 234],
    [1000, 234],
    [5000, 91],
    [20_000, 40],
    [70_000, 40],
  ])("the paper's noun of rank %d loses %d", (rank, slots) => {
    expect(deletedSlots(PAPER_CURVE, rank)).toBe(slots);
  });

  test('a noun with many slots loses more of the slots that most nouns take', () => {
    const counts = matrixOf([
      [0, 0, 9],
      [1, 1, 1],
      [0, 1, 1],
    ]);
    const isGeneral = generalSlots(counts, { scale: 2, exponent: -1, from: 1, to: 3 });
    const deleted = [0, 1, 2].map((noun) => [0, 1, 2].filter((slot) => isGeneral(noun, slot)));
    expect(deleted).toEqual([[], [1, 2], [2]]);
  });

  test('the sparse tail starts at the first empty bin', () => {
    expect(slotsInSparseTail(Int32Array.of(0, 1, 1, 1, 2, 2, 3, 5, 9, 9))).toBe(3);
  });

  test('the fitted curve passes through points of a power law', () => {
    const { scale, exponent } = fitPowerLaw([
      [100, 60],
      [400, 30],
      [900, 20],
    ]);
    expect(scale).toBeCloseTo(600);
    expect(exponent).toBeCloseTo(-0.5);
  });
});

describe("a noun's row by each method", () => {
  const fact = (predicate, count, pmi, general) => ({
    case: 'GA',
    predicate,
    count,
    pmi,
    general,
    score: 0.5,
    exclusion: null,
  });
  const dog = [
    fact(1, 3, 4, false),
    fact(2, 15, 0, true),
    fact(3, 7, 1, true),
    fact(4, 1, -1, false),
    fact(5, 0, 0, false),
  ];
  const cat = [fact(1, 2, 1, false), fact(2, 9, 1, true), fact(6, 5, 2, false)];

  test("Harman's TF", () => expect(harmanTf(7, 4)).toBe(1.5));

  test.each([
    ['TF', [2, 3, 1, 4], 2 / 5],
    ['PMI', [3, 1], 1 / 4],
    ['MAKABI', [1, 4], 1 / 2],
  ])('%s keeps %j', (method, predicates, similarity) => {
    const kept = applyMethod(dog, method).filter(({ exclusion }) => !exclusion);
    expect(kept.map(({ predicate }) => predicate)).toEqual(predicates);
    expect(compareRows(dog, cat, method)).toBe(similarity);
  });
});

test('second-order similarity correlates the similarities to the other nouns only', () => {
  // Without the first two: 1, 2, 3 against 1, 3, 2, whose covariance is half their variance.
  expect(secondOrder(Float32Array.of(9, 0, 1, 2, 3), Float32Array.of(0, 9, 1, 3, 2), 0, 1)).toBeCloseTo(0.5);
});
