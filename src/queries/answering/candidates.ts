import type { Lexicon } from '../lexicon.js';
import { fitOf } from '../nouns-with.js';
import { type Choice, choiceOf } from './choice.js';
import type { Leads } from './clues.js';
import type { Question } from './question.js';

/** How many nouns are weighed, unless more are asked for. */
const CANDIDATES = 60;
const MAX_CANDIDATES = 200;

/** The nouns that most of the question's leads point to, other than its own. */
export function findCandidates(lexicon: Lexicon, question: Question, leads: Leads, wanted: number): Choice[] {
  const votes = new Map<number, number>();
  const vote = (id: number, weight: number) => votes.set(id, (votes.get(id) ?? 0) + weight);
  for (const { word, weight } of question.cues) {
    for (const [id, score] of leads.companions.get(word.id) ?? []) vote(id, weight * score);
  }
  question.gaps.forEach(({ weight, negated }, i) => {
    for (const fact of leads.fillers[i]) vote(fact.noun, (weight * fitOf(fact, negated)) / 2);
  });
  for (const { target, score } of leads.hyponyms) vote(target, score / 3);
  const isOpposite = new Set(leads.antonyms.map(({ target }) => target));
  for (const id of isOpposite) vote(id, 1);

  return [...votes]
    .filter(([id, score]) => score > 0 && (lexicon.words[id].kind === 'NOUN' || isOpposite.has(id)))
    .filter(([id]) => !question.words.has(lexicon.words[id]))
    .sort((a, b) => b[1] - a[1] || a[0] - b[0])
    .slice(0, Math.min(MAX_CANDIDATES, Math.max(CANDIDATES, wanted)))
    .map(([id]) => choiceOf(lexicon, lexicon.words[id]));
}
