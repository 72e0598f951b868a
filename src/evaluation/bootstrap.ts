/** A score and its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const RESAMPLES = 500;

/** Whole numbers below `limit`, the same ones on every run (Park and Miller's generator). */
export function seededRandom(): (limit: number) => number {
  let state = 20_130_312;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * limit);
  };
}

/** A statistic of the items, with the percentile interval of its values on samples drawn with replacement. */
export function bootstrap<Item>(items: readonly Item[], statistic: (sample: readonly Item[]) => number): Estimate {
  const random = seededRandom();
  const resampled = Array.from({ length: RESAMPLES }, () => statistic(items.map(() => items[random(items.length)])))
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const percentile = (share: number) => resampled[Math.round(share * (resampled.length - 1))] ?? NaN;
  return { value: statistic(items), low: percentile(0.025), high: percentile(0.975) };
}
