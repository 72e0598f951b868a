import type { Word } from '../knowledge-base/tables.js';
import type { Edge, Fact } from '../store/store.js';
import type { Lexicon } from './lexicon.js';

/** An edge of any kind between two words: a step of a path, or a reason for an answer. */
export interface Link {
  from: Word;
  to: Word;
  kind: 'FACT' | 'SIMILAR' | 'ASSOCIATED' | 'HYPERNYM' | 'ANTONYM' | 'TOPIC';
  score: number;
  fact: Fact | null;
}

export function edgeLink({ words }: Lexicon, kind: Link['kind'], { source, target, score }: Edge): Link {
  return { from: words[source], to: words[target], kind, score, fact: null };
}

/** From the fact's noun to its predicate. */
export function factLink({ words }: Lexicon, fact: Fact): Link {
  return { from: words[fact.noun], to: words[fact.predicate], kind: 'FACT', score: fact.score, fact };
}

export function reversed(link: Link): Link {
  return { ...link, from: link.to, to: link.from };
}

/** Whether a fact may be given as a reason. ペンギンが飛ぶ may not, if the corpus mostly denies it. */
export function isAffirmed(fact: Fact): boolean {
  return fact.count > 0 && fact.count >= fact.negatedCount;
}
