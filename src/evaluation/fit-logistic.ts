import { Matrix, solve } from 'ml-matrix';

const NEWTON_STEPS = 15;

/** The weights of a logistic regression. `ridge` × Σ weight² / 2 is added to the loss, which keeps them finite. */
export function fitLogistic(
  examples: readonly { positive: boolean; values: number[] }[],
  width: number,
  ridge: number,
): number[] {
  const weights = Matrix.zeros(width, 1);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const gradient = Matrix.mul(weights, ridge);
    const hessian = Matrix.eye(width, width, ridge);
    for (const { positive, values } of examples) {
      const x = Matrix.columnVector(values);
      const chance = 1 / (1 + Math.exp(-x.dot(weights)));
      gradient.add(Matrix.mul(x, chance - Number(positive)));
      hessian.add(x.mmul(x.transpose()).mul(chance * (1 - chance)));
    }
    weights.sub(solve(hessian, gradient));
  }
  return weights.to1DArray();
}
