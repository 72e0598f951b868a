import type { Analyzer } from '../language/analyzer.js';
import { findFacts } from './find-facts.js';
import { readPhrases } from './read-phrases.js';
import { Tokens } from './tokens.js';

export interface TextFact {
  noun: string;
  particle: string;
  predicate: string;
  negated: boolean;
}

export interface ContentWord {
  kind: 'noun' | 'predicate';
  lemma: string;
  /** Where the word is in the text, without its particles and auxiliaries. */
  start: number;
  end: number;
  /** The case particle after a noun (or は, も); '' when there is none. */
  particle: string;
  negated: boolean;
  /** する, ある, いる and the like, which association ignores. */
  light: boolean;
  /** The index of the word that it depends on, or -1. */
  head: number;
}

const tokensOf = new WeakMap<Analyzer, Tokens>();

/** The facts and content words that extraction finds in one normalised sentence, or a part of one such as 吠えた. */
export function analyzeText(analyzer: Analyzer, text: string): { facts: TextFact[]; words: ContentWord[] } {
  const tokens = tokensOf.get(analyzer) ?? new Tokens(analyzer);
  tokensOf.set(analyzer, tokens);
  const phrases = readPhrases(tokens, analyzer.parse(text));
  const named = phrases.filter(({ lemma }) => lemma !== '');
  return {
    facts: findFacts(phrases, tokens).map((fact) => ({
      ...fact,
      noun: fact.noun.lemma,
      predicate: fact.predicate.lemma,
    })),
    words: named.map((phrase) => ({
      kind: phrase.isPredicate ? 'predicate' : 'noun',
      lemma: phrase.lemma,
      start: tokens.starts[phrase.start],
      end: tokens.starts[phrase.wordEnd],
      particle: phrase.particle,
      negated: phrase.negated,
      light: !phrase.isContentWord,
      head: phrase.head === null ? -1 : named.indexOf(phrase.head),
    })),
  };
}
