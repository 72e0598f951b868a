/** The sums over pairs of values that their correlation follows from. */
export interface Moments {
  n: number;
  x: number;
  y: number;
  xx: number;
  yy: number;
  xy: number;
}

/** Pearson's r. NaN when either side does not vary. */
export function correlation({ n, x, y, xx, yy, xy }: Moments): number {
  const [spreadX, spreadY] = [n * xx - x * x, n * yy - y * y];
  const varies = spreadX > 1e-12 * n * xx && spreadY > 1e-12 * n * yy;
  return varies ? (n * xy - x * y) / Math.sqrt(spreadX * spreadY) : NaN;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function pearson(xs: readonly number[], ys: readonly number[]): number {
  const dot = (a: readonly number[], b: readonly number[]) => sum(a.map((value, i) => value * b[i]));
  return correlation({ n: xs.length, x: sum(xs), y: sum(ys), xx: dot(xs, xs), yy: dot(ys, ys), xy: dot(xs, ys) });
}

/** From 1, for the least. Equal values share the mean of their ranks. */
export function ranks(values: readonly number[]): number[] {
  const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
  const result = new Array<number>(values.length);
  for (let from = 0, to = 1; from < order.length; from = to++) {
    while (to < order.length && values[order[to]] === values[order[from]]) to++;
    for (let i = from; i < to; i++) result[order[i]] = (from + 1 + to) / 2;
  }
  return result;
}

export function spearman(xs: readonly number[], ys: readonly number[]): number {
  return pearson(ranks(xs), ranks(ys));
}

/** The chance that a positive outscores a negative, a tie counting half. NaN when either kind is missing. */
export function auc(positives: readonly number[], negatives: readonly number[]): number {
  const n = positives.length;
  const rankSum = sum(ranks([...positives, ...negatives]).slice(0, n));
  return (rankSum - (n * (n + 1)) / 2) / (n * negatives.length);
}
