import { answer } from '../queries/answering/answer.js';
import { WEIGHTS } from '../queries/answering/weights.js';
import { findNoun } from '../queries/find-word.js';
import type { Knowledge } from '../queries/knowledge.js';
import { bootstrap } from './bootstrap.js';
import type { GoldOptions } from './read-gold.js';
import { fingerprint, type GoldQuestion, isHeldOut, readQuestions } from './read-questions.js';
import { type Report, share } from './report.js';
import { mean } from './statistics.js';
import type { Subject } from './subject.js';

const FIRST = 10;

/** How often `answer` puts the right choice first, and how often it finds that choice without being given any. */
export async function evaluateQuestions(
  { knowledge }: Subject,
  path: string,
  options?: GoldOptions,
): Promise<Report[]> {
  const all = await readQuestions(path, options);
  const wasFitted = fingerprint(all) === WEIGHTS.fittedOn;
  const questions = wasFitted ? all.filter(isHeldOut) : all;
  const outcomes = [];
  for (const question of questions) outcomes.push(await ask(knowledge, question));

  const ranks = outcomes.flatMap(({ openRank }) => openRank ?? []);
  const row = (task: string, hits: number[]) => ({
    task,
    questions: share(hits.length, questions.length),
    accuracy: bootstrap(hits, mean),
  });
  const notes = [
    wasFitted
      ? `The weights were fitted on this file, so only the ${share(questions.length, all.length)} that were held out are scored.`
      : 'This is not the file that the weights were fitted on, so every question is scored.',
    'Without choices, a question is scored if its answer is a known noun, and only that noun is right.',
  ];
  const rows = [
    row(
      'with choices',
      outcomes.map(({ credit }) => credit),
    ),
    row(
      'with choices, by chance',
      questions.map(({ choices }) => 1 / choices.length),
    ),
    row(
      'without choices, first',
      ranks.map((rank) => Number(rank === 0)),
    ),
    row(
      `without choices, in the first ${FIRST}`,
      ranks.map((rank) => Number(rank >= 0)),
    ),
  ];
  return [{ title: 'Questions', notes, rows }];
}

async function ask(knowledge: Knowledge, { question, choices, label }: GoldQuestion) {
  const ranked = await answer(knowledge, { question, choices, first: choices.length });
  // A tie for first place earns its share.
  const best = ranked.filter(({ score }) => score === ranked[0].score);
  const credit = best.filter(({ text }) => text === choices[label]).length / best.length;
  const right = await findNoun(knowledge, choices[label]);
  const found = right && (await answer(knowledge, { question, first: FIRST }));
  return { credit, openRank: found?.findIndex(({ noun }) => noun === right) };
}
