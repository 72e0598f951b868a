import { dotProducts } from '../scoring/factorize.js';
import { bootstrap, type Estimate } from './bootstrap.js';
import { correlation, type Moments } from './statistics.js';

/** A symmetric score for every two of `size` words, row by row. A word's score with itself is 0, and is never used. */
export interface AllPairs {
  size: number;
  value: Float32Array;
}

export function allPairs(size: number, score: (a: number, b: number) => number): AllPairs {
  const value = new Float32Array(size * size);
  for (let a = 0; a < size; a++) {
    for (let b = 0; b < a; b++) value[a * size + b] = value[b * size + a] = score(a, b);
  }
  return { size, value };
}

/** The same as `secondOrder` on each pair, with the sums that pairs share taken once. */
export function allSecondOrder({ size, value }: AllPairs): AllPairs {
  const products = new Float32Array(value.length);
  const [sums, squares] = [new Float64Array(size), new Float64Array(size)];
  for (let a = 0; a < size; a++) {
    dotProducts(value, a, value, 0, a, size, products, a * size);
    for (const score of value.subarray(a * size, (a + 1) * size)) {
      sums[a] += score;
      squares[a] += score * score;
    }
  }
  return allPairs(size, (a, b) => {
    const own = value[a * size + b];
    const [x, y, xx, yy] = [sums[a] - own, sums[b] - own, squares[a] - own * own, squares[b] - own * own];
    return correlation({ n: size - 2, x, y, xx, yy, xy: products[a * size + b] }) || 0;
  });
}

/** Pearson's r over all the pairs. Pairs that share a word are not independent, so the interval resamples words. */
export function correlateAllPairs(scores: AllPairs, gold: AllPairs): Estimate {
  const { size } = scores;
  const byWord = Array.from({ length: size }, (_, a) => {
    const sums = { n: size - 1, x: 0, y: 0, xx: 0, yy: 0, xy: 0 };
    for (let cell = a * size; cell < (a + 1) * size; cell++) {
      const [x, y] = [scores.value[cell], gold.value[cell]];
      sums.x += x;
      sums.y += y;
      sums.xx += x * x;
      sums.yy += y * y;
      sums.xy += x * y;
    }
    return sums;
  });
  // Words drawn u and v times make their pair count u × v times. Its linear part, u + v - 1, needs only these sums.
  const whole = addUp(byWord, 1);
  return bootstrap(byWord, (sample) => correlation(addUp([addUp(sample, 2), addUp([whole], -1)], 1)));
}

function addUp(parts: readonly Moments[], times: number): Moments {
  const total = { n: 0, x: 0, y: 0, xx: 0, yy: 0, xy: 0 };
  for (const { n, x, y, xx, yy, xy } of parts) {
    total.n += times * n;
    total.x += times * x;
    total.y += times * y;
    total.xx += times * xx;
    total.yy += times * yy;
    total.xy += times * xy;
  }
  return total;
}
