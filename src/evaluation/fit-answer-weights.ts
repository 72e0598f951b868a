import { UserError } from '../common/user-error.js';
import { weighChoices } from '../queries/answering/answer.js';
import type { Signals } from '../queries/answering/signals.js';
import type { AnswerWeights } from '../queries/answering/weights.js';
import { findNoun } from '../queries/find-word.js';
import type { Knowledge } from '../queries/knowledge.js';
import { fitSoftmax } from './fit-softmax.js';
import { fingerprint, type GoldQuestion, isHeldOut } from './read-questions.js';

interface Weighed {
  signals: Signals[];
  label: number;
}

/** Fits both sets of weights on the questions that are not held out. */
export async function fitAnswerWeights(knowledge: Knowledge, questions: GoldQuestion[]): Promise<AnswerWeights> {
  const [given, found]: Weighed[][] = [[], []];
  for (const { question, choices, label } of questions.filter((question) => !isHeldOut(question))) {
    given.push({ signals: (await weighChoices(knowledge, { question, choices, first: 1 })).signals, label });
    // A question teaches the open weights only if its answer is among the nouns that were found.
    const right = await findNoun(knowledge, choices[label]);
    const open = right && (await weighChoices(knowledge, { question, first: 1 }));
    const place = open?.choices.findIndex(({ word }) => word === right) ?? -1;
    if (open && place >= 0) found.push({ signals: open.signals, label: place });
  }
  if (found.length === 0) throw new UserError('The knowledge base finds the answer to none of the questions.');
  return { fittedOn: fingerprint(questions), choices: fit(given), open: fit(found) };
}

function fit(examples: Weighed[]): Signals {
  const names = Object.keys(examples[0].signals[0]);
  const weights = fitSoftmax(examples.map(({ signals, label }) => ({ choices: signals.map(Object.values), label })));
  return Object.fromEntries(names.map((name, i) => [name, Number(weights[i].toFixed(2))])) as Signals;
}
