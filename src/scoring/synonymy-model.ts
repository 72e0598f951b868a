/** What is known of two predicates, with their nouns. docs/synonymy.md defines each. */
export interface Signals {
  /** The constant term. */
  one: 1;
  use: number;
  kanji: number;
  sounds: number;
  unlikeKinds: number;
  lightVerb: number;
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

/** As `joshiki eval synonymy` fits them on the pairs that docs/synonymy.md names. */
export const SYNONYMY_MODEL: SynonymyModel = {
  other: { one: -1.5, use: 3, kanji: 1.3, sounds: 3.4, unlikeKinds: -3 },
  antonym: { one: 2.5, kanji: 1.3, cooccurrence: -6.3, kanjiCooccurrence: -5, minimalPair: -2.7 },
};

export const SYNONYMOUS_FROM = 0.35;
/** A light verb's vectors say little of what it means with one noun, so it has a way of its own to be related. */
const LIGHT_VERB_CHANCE = 0.7;

function oddsAgainst(weights: Weights, signals: Signals): number {
  return Math.exp(
    -Object.entries(weights).reduce((sum, [name, weight]) => sum + weight * signals[name as keyof Signals], 0),
  );
}

/** The chance of a synonym, when the pair can only be that, unrelated or antonymous. */
export function synonymChance(signals: Signals, { other, antonym } = SYNONYMY_MODEL): number {
  const oddsOfOther = Math.min(oddsAgainst(other, signals), 1 / (LIGHT_VERB_CHANCE * signals.lightVerb) - 1);
  return 1 / (1 + oddsOfOther + oddsAgainst(antonym, signals));
}
