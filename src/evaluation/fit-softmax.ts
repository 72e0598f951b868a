import { Matrix, solve } from 'ml-matrix';
import { softmax } from '../queries/answering/weights.js';

/** Each choice's signals, and the index of the right choice. */
export interface Example {
  choices: number[][];
  label: number;
}

/** Keeps the weight of a signal that is seldom set, or that says what another does, near 0. */
const RIDGE = 0.3;
const STEPS = 12;

/** The weights under which the right choices are likeliest (a conditional logit model), by Newton's method. */
export function fitSoftmax(examples: readonly Example[]): number[] {
  const size = examples[0].choices[0].length;
  let weights = new Array<number>(size).fill(0);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => -RIDGE * weight);
    const curvature = Matrix.eye(size, size, RIDGE).to2DArray();
    for (const { choices, label } of examples) {
      const chances = softmax(choices.map((signals) => signals.reduce((sum, x, i) => sum + x * weights[i], 0)));
      const expected = weights.map((_, i) => choices.reduce((sum, signals, c) => sum + chances[c] * signals[i], 0));
      choices.forEach((signals, c) => {
        const excess = signals.map((x, i) => x - expected[i]);
        for (let i = 0; i < size; i++) {
          if (c === label) gradient[i] += excess[i];
          for (let j = 0; j < size; j++) curvature[i][j] += chances[c] * excess[i] * excess[j];
        }
      });
    }
    // The first steps are short, since whole ones can overshoot from so far away.
    const length = Math.min(1, (step + 1) / 5);
    const direction = solve(new Matrix(curvature), Matrix.columnVector(gradient));
    weights = weights.map((weight, i) => weight + length * direction.get(i, 0));
  }
  return weights;
}
