import type { Word } from '../knowledge-base/tables.js';
import { splitSentences } from '../language/split-sentences.js';
import { type Case, particleOf } from '../mining/case.js';
import type { Fact } from '../store/store.js';
import { analyzerOf } from './analyzer-of.js';
import { leadingCase, MAX_WORD_LENGTH, resolvePredicate } from './find-word.js';
import type { Knowledge } from './knowledge.js';
import type { Lexicon } from './lexicon.js';
import { paced } from './paced.js';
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
  const { lexicon } = knowledge;
  const [claims, { predicates, negated }] = await Promise.all([
    resolveStatement(knowledge, text),
    resolvePredicate(knowledge, text),
  ]);
  if (claims.at(-1)?.fact && !isBareSuru(claims, text)) return fromClaims(claims);
  // 役に立つ and でかける are predicates, though they can be divided at a particle.
  if (predicates.length > 0) return alone(predicates[0], predicates[0].lemma, negated);
  if (claims.length > 0 && !isBareSuru(claims, text)) return fromClaims(claims);
  return (claims.length === 0 && (await lastPredicate(knowledge, tidy(text)))) || asWritten(lexicon, tidy(text));
}

function alone(predicate: Word | null, lemma: string, negated = false): Expression {
  return { predicate, lemma: predicate?.lemma ?? lemma, negated, arguments: [], fact: null };
}

function fromClaims(claims: readonly Claim[]): Expression {
  const { predicate, lemmas, negated, fact } = claims[claims.length - 1];
  const own = claims.filter((claim) => claim.lemmas.predicate === lemmas.predicate);
  const nouns = own.map((claim) => ({ noun: claim.noun, lemma: claim.lemmas.noun, case: claim.case }));
  return { ...alone(predicate, lemmas.predicate, negated), arguments: nouns, fact };
}

/** The parser makes 体がする of 体がぶるぶるする, which leaves nothing of the meaning. */
function isBareSuru(claims: readonly Claim[], text: string): boolean {
  return claims.at(-1)?.lemmas.predicate === 'する' && /[^がをにでとはもへ\s]する$/.test(tidy(text));
}

/** For an unknown predicate by itself, or one after words that make no fact: これを出版する. */
async function lastPredicate(knowledge: Knowledge, typed: string): Promise<Expression | null> {
  const { lexicon } = knowledge;
  const analyze = await analyzerOf(lexicon);
  const word = await paced(knowledge, () =>
    splitSentences(typed)
      .flatMap((sentence) => analyze(sentence).words)
      .at(-1),
  );
  return word?.kind === 'predicate'
    ? alone(lexicon.predicates(word.lemma).at(0) ?? null, word.lemma, word.negated)
    : null;
}

const DICTIONARY_FORM = /^[\p{Script=Han}ぁ-ゖァ-ヶー]+[うくぐすつぬぶむるいだ]$/u;

/** For a word that the dictionary lacks or takes for a noun, such as 厚手だ: what follows a known noun and its particle. */
function asWritten(lexicon: Lexicon, typed: string): Expression | null {
  if (typed.length > MAX_WORD_LENGTH || lexicon.nouns(typed).length > 0) return null;
  for (let end = 1; end < typed.length; end++) {
    const [noun, marked] = [lexicon.nouns(typed.slice(0, end)).at(0), leadingCase(typed.slice(end))];
    if (!noun || !marked) continue;
    const rest = typed.slice(end + particleOf(marked).length);
    if (DICTIONARY_FORM.test(rest))
      return { ...alone(null, rest), arguments: [{ noun, lemma: noun.lemma, case: marked }] };
  }
  return DICTIONARY_FORM.test(typed) ? alone(null, typed) : null;
}
