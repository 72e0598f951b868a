/** What is known of two predicates, with their nouns. docs/synonymy.md defines each. */
export interface Signals {
  /** The constant term. */
  one: 1;
  arguments: number;
  topic: number;
  contexts: number;
  kanji: number;
  sounds: number;
  unlikeKinds: number;
  unknown: number;
  cooccurrence: number;
  kanjiCooccurrence: number;
  minimalPair: number;
}

export type Weights = Partial<Record<keyof Signals, number>>;

/** The log odds of a synonym against an unrelated predicate, and against an antonym. */
export interface SynonymyModel {
  other: Weights;
  antonym: Weights;
}

/** As `joshiki eval synonymy` fits them. */
export const SYNONYMY_MODEL: SynonymyModel = {
  other: { one: -2, arguments: 7, topic: 0, contexts: 0, kanji: 2, sounds: 4, unlikeKinds: -3, unknown: 1.5 },
  antonym: { one: 2, kanji: 2.4, cooccurrence: -8, kanjiCooccurrence: -7, minimalPair: -2.6 },
};

export const SYNONYMOUS_FROM = 0.5;

function logOdds(weights: Weights, signals: Signals): number {
  return Object.entries(weights).reduce((sum, [name, weight]) => sum + weight * signals[name as keyof Signals], 0);
}

/** The chance of a synonym, when the pair can only be that, unrelated or antonymous. */
export function synonymChance(signals: Signals, { other, antonym } = SYNONYMY_MODEL): number {
  return 1 / (1 + Math.exp(-logOdds(other, signals)) + Math.exp(-logOdds(antonym, signals)));
}
