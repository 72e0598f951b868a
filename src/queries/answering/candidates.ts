import type { Knowledge } from '../knowledge.js';
import { isAffirmed } from '../link.js';
import { fitOf } from '../nouns-with.js';
import { type Choice, choiceOf } from './choice.js';
import type { Leads } from './clues.js';
import type { Gap, Question } from './question.js';

/** How many nouns are weighed, unless more are asked for. */
const CANDIDATES = 60;
const MAX_CANDIDATES = 100;
/** How many facts are read for each case of the gap. */
const FILLERS = 25;

/** The nouns that most of the question's words lead to, other than its own, and any opposite that it asks for. */
export async function findCandidates(
  knowledge: Knowledge,
  question: Question,
  leads: Leads,
  wanted: number,
): Promise<Choice[]> {
  const { graph, lexicon } = knowledge;
  const { cues, gaps, words } = question;
  const gap = gaps.find(({ asked }) => asked);
  const [associated, fillers] = await Promise.all([
    graph.edges(
      'associated',
      cues.map(({ word }) => ({ word: word.id })),
    ),
    gap ? graph.facts(gap.cases.map((name) => ({ word: gap.word.id, case: name, first: FILLERS }))) : [],
  ]);

  const votes = new Map<number, number>();
  const vote = (id: number, weight: number) => votes.set(id, (votes.get(id) ?? 0) + weight);
  cues.forEach(({ weight }, i) => {
    for (const { target, score } of associated[i]) vote(target, weight * score);
  });
  if (gap) for (const fact of fillers.flat()) vote(fact.noun, (gap.weight * fitOf(fact, gap.negated)) / 2);
  for (const { target, score } of leads.hyponyms) vote(target, score / 2);
  for (const { target } of leads.antonyms) vote(target, 1);

  const ranked = [...votes]
    .filter(([id, score]) => score > 0 && !words.has(lexicon.words[id]))
    .sort((a, b) => b[1] - a[1] || a[0] - b[0])
    .slice(0, MAX_CANDIDATES)
    .map(([id]) => id);
  return (gap?.marked || gap?.negated ? await thoseFitting(knowledge, gap, ranked) : ranked)
    .slice(0, Math.max(CANDIDATES, wanted))
    .map((id) => choiceOf(lexicon, lexicon.words[id].lemma, lexicon.words[id]));
}

/** 何を食べる needs a noun that is eaten, and 飛ばない鳥 one that is not said to fly. If none fits, all stay. */
async function thoseFitting({ graph }: Knowledge, gap: Gap, nouns: number[]): Promise<number[]> {
  const [facts] = await graph.factsBetween([
    { sources: nouns.filter((id) => id < graph.manifest.nouns), targets: [gap.word.id] },
  ]);
  const affirming = facts.filter((fact) => gap.cases.includes(fact.case) && isAffirmed(fact));
  const fillers = new Set(affirming.map(({ noun }) => noun));
  const fitting = nouns.filter((noun) => fillers.has(noun) !== gap.negated);
  return fitting.length > 0 ? fitting : nouns;
}
