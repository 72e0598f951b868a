import { readFileSync } from 'node:fs';
import { packagePath } from '../../common/package-path.js';
import type { Signals } from './signals.js';

/** How much each signal counts. `npm run fit:answers` writes them. */
export interface AnswerWeights {
  /** A hash of the questions of the file that they were fitted on, by which an evaluation knows it again. */
  fittedOn: string;
  /** For ranking given choices, and for ranking the nouns found when there are none. */
  choices: Signals;
  open: Signals;
}

export const WEIGHTS_PATH = packagePath('model/answer-weights.json');
export const WEIGHTS = JSON.parse(readFileSync(WEIGHTS_PATH, 'utf8')) as AnswerWeights;

/** The chance of each choice, given that one of them is right: the softmax of their weighted signals. */
export function chancesOf(choices: readonly Signals[], weights: Signals): number[] {
  const names = Object.keys(weights) as (keyof Signals)[];
  return softmax(choices.map((signals) => names.reduce((sum, name) => sum + weights[name] * signals[name], 0)));
}

export function softmax(logits: readonly number[]): number[] {
  const greatest = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp(logit - greatest));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}
