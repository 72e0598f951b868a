import { UserError } from '../../common/user-error.js';
import type { Word } from '../../knowledge-base/tables.js';
import type { Knowledge } from '../knowledge.js';
import type { Link } from '../link.js';
import { paced } from '../paced.js';
import { tidy } from '../spelling.js';
import { findCandidates } from './candidates.js';
import { readChoice } from './choice.js';
import { readClues, readLeads } from './clues.js';
import { evidenceOf } from './evidence.js';
import { readQuestion } from './question.js';
import { signalsOf } from './signals.js';
import { chancesOf, WEIGHTS } from './weights.js';

export interface Asking {
  question: string;
  /** Without any, nouns are found. */
  choices?: readonly string[] | null;
  first: number;
}

export interface Answer {
  text: string;
  /** From 0 to 1. Those of all the choices add up to 1. */
  score: number;
  noun: Word | null;
  /** Best first. */
  evidence(): Link[];
}

/** The choices of a question, given or found, with all that speaks for each. */
export async function weighChoices(knowledge: Knowledge, { question: text, choices: given, first }: Asking) {
  const { lexicon } = knowledge;
  if (!tidy(text)) throw new UserError('The question is empty.');
  const question = await readQuestion(knowledge, text);
  const leads = await readLeads(knowledge, question);
  const choices = given?.length
    ? await Promise.all(given.map((choice) => readChoice(knowledge, choice)))
    : await findCandidates(knowledge, question, leads, first);
  const clues = await readClues(knowledge, question, leads, choices);
  return {
    question,
    choices,
    clues,
    signals: await paced(knowledge, () => signalsOf(lexicon, question, clues, choices)),
  };
}

/** The likeliest answers first. */
export async function answer(knowledge: Knowledge, asking: Asking): Promise<Answer[]> {
  const { question, choices, clues, signals } = await weighChoices(knowledge, asking);
  const chances = chancesOf(signals, asking.choices?.length ? WEIGHTS.choices : WEIGHTS.open);
  return choices
    .map((choice, i) => ({
      text: choice.text,
      score: Number(chances[i].toPrecision(4)),
      noun: choice.word?.kind === 'NOUN' ? choice.word : null,
      evidence: () => evidenceOf(question, clues, choice),
    }))
    .sort((a, b) => b.score - a.score || Number(a.text > b.text) - Number(a.text < b.text))
    .slice(0, asking.first);
}
