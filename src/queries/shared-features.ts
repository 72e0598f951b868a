import { CONTEXT_KINDS, roundScore, type Word } from '../knowledge-base/tables.js';
import { CASES, PARTICLES } from '../mining/case.js';
import {
  bitOf,
  type Features,
  featureSimilarity,
  type FeatureSet,
  featuresOf,
  forEachShared,
} from '../scoring/feature-sets.js';
import { caseOfSlot, predicateOfSlot, slotOf } from '../scoring/slot.js';
import { TopK } from '../scoring/top-k.js';
import type { Fact } from '../store/store.js';
import { contextsOf, type Feature } from './contexts.js';
import type { ExpressionPair } from './expression.js';
import type { Knowledge } from './knowledge.js';
import type { Lexicon } from './lexicon.js';

/** What Nakamura et al. compare: the predicates' arguments, which is their baseline, or a set of the facts' features. */
export type Comparand = 'predicate' | FeatureSet;

const NONE = featuresOf([]);

// A common predicate has tens of thousands of facts, so each is read once. All of them take 8 bytes a fact.
const argumentsByLexicon = new WeakMap<Lexicon, Map<number, Promise<Features>>>();

/** The nouns and cases that have MI > 0 with the predicate. */
export async function argumentsOf({ graph, lexicon }: Knowledge, predicate: Word | null): Promise<Features> {
  if (!predicate) return NONE;
  const cache = argumentsByLexicon.get(lexicon) ?? new Map<number, Promise<Features>>();
  const reading =
    cache.get(predicate.id) ?? graph.facts([{ word: predicate.id }]).then(([facts]) => toArguments(facts));
  argumentsByLexicon.set(lexicon, cache.set(predicate.id, reading));
  reading.catch(() => cache.delete(predicate.id));
  return reading;
}

function toArguments(facts: readonly Fact[]): Features {
  const kept = facts.filter((fact) => fact.argumentPmi > 0);
  return featuresOf(kept.map((fact) => ({ key: slotOf(CASES.indexOf(fact.case), fact.noun), score: fact.score })));
}

async function factFeatures(knowledge: Knowledge, fact: Fact | null, set: FeatureSet | 'all'): Promise<Features> {
  if (!fact) return NONE;
  const contexts = (await contextsOf(knowledge, fact)).filter(
    ({ kind, sets }) => set === 'all' || (set === 'content' ? kind !== 'FUNCTION_WORD' : sets & bitOf(set)),
  );
  return featuresOf(
    contexts.map(({ kind, feature, score }) => ({
      key: feature * CONTEXT_KINDS.length + CONTEXT_KINDS.indexOf(kind),
      score,
    })),
  );
}

function featuresOfBoth(knowledge: Knowledge, { a, b }: ExpressionPair, of: Comparand | 'all') {
  return Promise.all(
    [a, b].map(({ predicate, fact }) =>
      of === 'predicate' ? argumentsOf(knowledge, predicate) : factFeatures(knowledge, fact, of),
    ),
  );
}

/** One of Nakamura et al.'s similarities, from 0 to 1. Null when a side has no such features. */
export async function paperSimilarity(
  knowledge: Knowledge,
  pair: ExpressionPair,
  of: Comparand,
): Promise<number | null> {
  const [a, b] = await featuresOfBoth(knowledge, pair, of);
  const similarity = featureSimilarity(a, b);
  return similarity && roundScore(similarity);
}

/** The arguments of both predicates and the contexts of both facts, each by the lower of its two scores. */
export async function sharedFeatures(knowledge: Knowledge, pair: ExpressionPair, first: number): Promise<Feature[]> {
  const { words, functionWords } = knowledge.lexicon.vocabulary;
  const best = async (of: 'predicate' | 'all') => {
    const [a, b] = await featuresOfBoth(knowledge, pair, of);
    const top = new TopK(first);
    forEachShared(a, b, (key, score) => top.offer(key, roundScore(score)));
    return top.best();
  };
  const [sharedArguments, sharedContexts] = await Promise.all([best('predicate'), best('all')]);
  const features = [
    ...sharedArguments.map(({ id, score }): Feature => {
      return { text: words[predicateOfSlot(id)].lemma + PARTICLES[caseOfSlot(id)], kind: 'ARGUMENT', score };
    }),
    ...sharedContexts.map(({ id, score }): Feature => {
      const [kind, feature] = [CONTEXT_KINDS[id % CONTEXT_KINDS.length], Math.floor(id / CONTEXT_KINDS.length)];
      return { text: kind === 'FUNCTION_WORD' ? functionWords[feature] : words[feature].lemma, kind, score };
    }),
  ];
  return features
    .sort((x, y) => y.score - x.score || Number(x.text > y.text) - Number(x.text < y.text))
    .slice(0, first);
}
