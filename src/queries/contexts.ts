import type { CONTEXT_KINDS } from '../knowledge-base/tables.js';
import type { Context, Fact } from '../store/store.js';
import type { Knowledge } from './knowledge.js';
import type { RankedWord } from './neighbours.js';

/** Something that a fact or its predicate is seen with. */
export interface Feature {
  text: string;
  kind: 'ARGUMENT' | (typeof CONTEXT_KINDS)[number];
  score: number;
}

const contextsByRequest = new WeakMap<Knowledge, Map<number, Promise<Context[][]>>>();

/** By kind, then best first. A request reads each fact's once. */
export async function contextsOf(knowledge: Knowledge, fact: Fact): Promise<readonly Context[]> {
  const contexts = contextsByRequest.get(knowledge) ?? new Map<number, Promise<Context[][]>>();
  const reading = contexts.get(fact.id) ?? knowledge.graph.contexts([fact]);
  contextsByRequest.set(knowledge, contexts.set(fact.id, reading));
  return (await reading)[0];
}

/** The predicates that lead to the fact, or that it leads to. Its own, which a list repeats, is no event. */
export async function events(
  knowledge: Knowledge,
  fact: Fact,
  kind: 'BEFORE' | 'AFTER',
  first: number,
): Promise<RankedWord[]> {
  const contexts = (await contextsOf(knowledge, fact))
    .filter((context) => context.kind === kind && context.feature !== fact.predicate)
    .slice(0, first);
  return contexts.map(({ feature, score }) => ({ word: knowledge.lexicon.words[feature], score }));
}

export async function functionWords(knowledge: Knowledge, fact: Fact, first: number): Promise<Feature[]> {
  const contexts = (await contextsOf(knowledge, fact)).filter(({ kind }) => kind === 'FUNCTION_WORD').slice(0, first);
  return contexts.map(({ kind, feature, score }) => ({
    text: knowledge.lexicon.vocabulary.functionWords[feature],
    kind,
    score,
  }));
}
