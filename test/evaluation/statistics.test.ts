import { allPairs, allSecondOrder, correlateAllPairs } from '../../src/evaluation/all-pairs.js';
import { bootstrap, seededRandom } from '../../src/evaluation/bootstrap.js';
import { crossValidate } from '../../src/evaluation/cross-validate.js';
import { fitLogistic } from '../../src/evaluation/fit-logistic.js';
import { auc, mean, pearson, ranks, spearman } from '../../src/evaluation/statistics.js';
import { senseSimilarity, wuPalmer } from '../../src/evaluation/thesaurus.js';
import { confusion, excess, gridSearch, PAPER_GRID } from '../../src/evaluation/thresholds.js';
import { secondOrder } from '../../src/scoring/second-order.js';

test("Pearson's r", () => {
  // Deviations (-1, 0, 1) and (-1, 1, 0): 1 / (√2 × √2).
  expect(pearson([1, 2, 3], [1, 3, 2])).toBeCloseTo(0.5);
  expect(pearson([0.1, 0.1, 0.1], [1, 3, 2])).toBeNaN();
  expect(pearson([], [])).toBeNaN();
});

test("Spearman's correlation gives ties the mean of their ranks", () => {
  expect(ranks([30, 10, 30, 20])).toEqual([3.5, 1, 3.5, 2]);
  // 1 - 6 × (0 + 1 + 1 + 0) / (4 × 15).
  expect(spearman([1, 2, 3, 1000], [5, 7, 6, 8])).toBeCloseTo(0.8);
});

test('AUC is the share of pairs in the right order, a tie counting half', () => {
  // 3 beats both; 2 beats 1 and ties with 2; 0 beats neither.
  expect(auc([3, 2, 0], [2, 1])).toBeCloseTo(3.5 / 6);
  expect(auc([1], [])).toBeNaN();
});

test('Wu-Palmer similarity, averaged and at its best over the senses', () => {
  const [dog, spy, cat] = ['物/動物/犬', '物/人/間者/犬', '物/動物/猫'].map((path) => path.split('/'));
  expect(wuPalmer(dog, cat)).toBeCloseTo(4 / 6);
  expect(wuPalmer(dog, dog)).toBe(1);
  expect(senseSimilarity([dog, spy], [cat])).toEqual({ ave: expect.closeTo((4 / 6 + 2 / 7) / 2), max: 4 / 6 });
});

test('the bootstrap interval of a proportion is the binomial one, on every run', () => {
  const coins = Array.from({ length: 400 }, (_, i) => i % 2);
  const estimate = bootstrap(coins, mean);
  // 0.5 ± 1.96 × √(0.25 / 400).
  expect(estimate.value).toBe(0.5);
  expect(Math.abs(estimate.low - 0.451)).toBeLessThan(0.01);
  expect(Math.abs(estimate.high - 0.549)).toBeLessThan(0.01);
  expect(bootstrap(coins, mean)).toEqual(estimate);
});

describe('all pairs', () => {
  const random = seededRandom();
  const size = 41;
  const traits = Array.from({ length: size }, () => random(100) / 100);
  const gold = allPairs(size, (a, b) => traits[a] * traits[b]);
  const scores = allPairs(size, (a, b) => traits[a] * traits[b] + random(100) / 200);
  const row = (a) => scores.value.subarray(a * size, (a + 1) * size);
  const correlationOf = (words) => {
    const cells = words.flatMap((a) => words.filter((b) => a !== b).map((b) => a * size + b));
    return pearson(...[scores, gold].map(({ value }) => cells.map((cell) => value[cell])));
  };

  test('have the second-order similarity that the build gives each pair', () => {
    const expected = allPairs(size, (a, b) => secondOrder(row(a), row(b), a, b));
    allSecondOrder(scores).value.forEach((score, cell) => expect(score).toBeCloseTo(expected.value[cell], 4));
  });

  test('have the correlation and nearly the interval of resampling the words outright', () => {
    const outright = bootstrap([...traits.keys()], correlationOf);
    const { value, low, high } = correlateAllPairs(scores, gold);
    expect(value).toBeCloseTo(outright.value, 6);
    expect((high - low) / (outright.high - outright.low)).toBeGreaterThan(0.7);
    expect((high - low) / (outright.high - outright.low)).toBeLessThan(1.4);
  });
});

describe('thresholds', () => {
  test("give the paper's own precision, recall and F from its counts", () => {
    const some = (count, positive, accepted) => Array(count).fill({ positive, accepted });
    const last = confusion([
      ...some(548, true, true),
      ...some(817 - 548, false, true),
      ...some(597 - 548, true, false),
    ]);
    expect(Object.values(last).map((value) => value.toFixed(3))).toEqual(['0.671', '0.918', '0.775']);
  });

  test('are joined by OR', () => {
    expect(excess([0.02, 0.3], [0.05, 0.15])).toBe(2);
    expect(excess([0.02, 0.15], [0.05, 0.15])).toBe(1);
  });

  test('are searched in every combination, and must be exceeded', () => {
    const examples = [
      { positive: true, scores: [0.12, 0] },
      { positive: true, scores: [0, 0.32] },
      { positive: false, scores: [0.1, 0.27] },
    ];
    expect(gridSearch(examples, 2, PAPER_GRID)).toEqual([0.1, 0.3]);
  });
});

test('cross-validation keeps an item and its group out of the model that scores it', () => {
  const items = Array.from({ length: 30 }, (_, i) => ({ group: `group ${i % 10}` }));
  const seen = crossValidate(items, (training) => (item) => [
    training.length,
    training.some(({ group }) => group === item.group),
  ]);
  expect(seen).toEqual(Array(30).fill([24, false]));
});

test('logistic regression finds the log odds', () => {
  // 1 in 4 is positive without the signal, and 4 in 5 with it.
  const examples = [...'1000'].map((label) => [label, 0]).concat([...'11110'].map((label) => [label, 1]));
  const weights = fitLogistic(
    examples.map(([label, signal]) => ({ positive: label === '1', values: [1, signal] })),
    2,
    1e-9,
  );
  expect(weights).toEqual([expect.closeTo(Math.log(1 / 3)), expect.closeTo(Math.log(12))]);
});
