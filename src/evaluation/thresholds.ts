/** A pair that is or is not synonymous, and its score by each of some measures. */
export interface Example {
  positive: boolean;
  scores: readonly number[];
}

export interface Decision {
  positive: boolean;
  accepted: boolean;
}

/** The thresholds that Nakamura et al. try. */
export const PAPER_GRID = [0.01, 0.03, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35];

/** The OR of thresholds as one number, which is over 1 when any score is over its threshold. */
export function excess(scores: readonly number[], thresholds: readonly number[]): number {
  return Math.max(...scores.map((score, measure) => score / thresholds[measure]));
}

/** Precision, recall and their harmonic mean. NaN where nothing is divided by. */
export function confusion(decisions: readonly Decision[]) {
  let [right, accepted, positives] = [0, 0, 0];
  for (const decision of decisions) {
    if (decision.accepted) accepted++;
    if (decision.positive) positives++;
    if (decision.accepted && decision.positive) right++;
  }
  return { precision: right / accepted, recall: right / positives, f: (2 * right) / (accepted + positives) };
}

/** Of all the combinations of a threshold for each measure, the first with the best F. */
export function gridSearch(examples: readonly Example[], measures: number, grid: readonly number[]): number[] {
  let combinations: number[][] = [[]];
  for (let measure = 0; measure < measures; measure++) {
    combinations = combinations.flatMap((earlier) => grid.map((threshold) => [...earlier, threshold]));
  }
  const fs = combinations.map((thresholds) => {
    const accepts = (score: number, measure: number) => score > thresholds[measure];
    return confusion(examples.map(({ positive, scores }) => ({ positive, accepted: scores.some(accepts) }))).f || 0;
  });
  return combinations[fs.indexOf(Math.max(...fs))];
}
