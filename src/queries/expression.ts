import type { Word } from '../knowledge-base/tables.js';
import type { Case } from '../mining/case.js';
import type { Fact } from '../store/store.js';
import { analyzerOf } from './analyzer-of.js';
import { resolvePredicate } from './find-word.js';
import type { Knowledge } from './knowledge.js';
import type { Lexicon } from './lexicon.js';
import { tidy } from './spelling.js';
import { type Claim, resolveStatement } from './statement.js';

/** A noun in a case. The noun is null when the knowledge base does not have it. */
export interface Argument {
  noun: Word | null;
  lemma: string;
  case: Case;
}

/** What synonymy compares: a predicate, by itself or with its nouns. */
export interface Expression {
  /** Null when the knowledge base does not have it. */
  predicate: Word | null;
  lemma: string;
  negated: boolean;
  arguments: Argument[];
  /** Of the last noun. Null when there is none, or it was never seen with the predicate. */
  fact: Fact | null;
}

export interface ExpressionPair {
  a: Expression;
  b: Expression;
}

export function expressionOf({ words }: Lexicon, fact: Fact): Expression {
  const [noun, predicate] = [words[fact.noun], words[fact.predicate]];
  return {
    predicate,
    lemma: predicate.lemma,
    negated: false,
    arguments: [{ noun, lemma: noun.lemma, case: fact.case }],
    fact,
  };
}

/** Reads 本を出した or 出版する. Of several clauses, the last is taken. Null when the text has no predicate. */
export async function resolveExpression(knowledge: Knowledge, text: string): Promise<Expression | null> {
  const [claims, { predicates, negated }] = await Promise.all([
    resolveStatement(knowledge, text),
    resolvePredicate(knowledge, text),
  ]);
  // 役に立つ and でかける are predicates, though they can be divided at a particle.
  if (predicates.length > 0 && !claims.at(-1)?.fact) {
    return { predicate: predicates[0], lemma: predicates[0].lemma, negated, arguments: [], fact: null };
  }
  return fromClaims(claims) ?? lastPredicate(knowledge, text);
}

function fromClaims(claims: readonly Claim[]): Expression | undefined {
  const last = claims.at(-1);
  if (!last) return undefined;
  const { predicate, lemmas, negated, fact } = last;
  const own = claims.filter((claim) => claim.lemmas.predicate === lemmas.predicate);
  const nouns = own.map((claim) => ({ noun: claim.noun, lemma: claim.lemmas.noun, case: claim.case }));
  return { predicate, lemma: lemmas.predicate, negated, arguments: nouns, fact };
}

/** For an unknown predicate, or one after words that make no fact: これを出版する. */
async function lastPredicate({ lexicon }: Knowledge, text: string): Promise<Expression | null> {
  const word = (await analyzerOf(lexicon))(tidy(text)).words.at(-1);
  if (word?.kind !== 'predicate') return null;
  const predicate = lexicon.predicates(word.lemma).at(0) ?? null;
  return { predicate, lemma: predicate?.lemma ?? word.lemma, negated: word.negated, arguments: [], fact: null };
}
