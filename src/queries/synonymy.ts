import { roundScore } from '../knowledge-base/tables.js';
import { differsByNegativePrefix, differsByUndoing } from '../scoring/predicate-spelling.js';
import { type Signals, synonymChance, SYNONYMOUS_FROM, SYNONYMY_MODEL } from '../scoring/synonymy-model.js';
import { type ExpressionPair, resolveExpression } from './expression.js';
import { frameAgreement } from './frame-agreement.js';
import type { Knowledge } from './knowledge.js';
import { signalsOf } from './synonymy-signals.js';

export interface Synonymy extends ExpressionPair {
  score: number;
  synonymous: boolean;
  antonymous: boolean;
}

/** All that a pair is judged by. */
export interface SynonymyEvidence {
  pair: ExpressionPair;
  signals: Signals;
  frames: number;
  /** Whether the antonym dictionary has the predicates. */
  listed: boolean;
}

export async function resolvePair(knowledge: Knowledge, textA: string, textB: string): Promise<ExpressionPair | null> {
  const [a, b] = await Promise.all([textA, textB].map((text) => resolveExpression(knowledge, text)));
  return a && b && { a, b };
}

export async function evidenceOf(knowledge: Knowledge, pair: ExpressionPair): Promise<SynonymyEvidence> {
  const [sources, targets] = [pair.a, pair.b].map(({ predicate }) => (predicate ? [predicate.id] : []));
  const [signals, frames, [antonyms]] = await Promise.all([
    signalsOf(knowledge, pair),
    frameAgreement(knowledge, pair),
    knowledge.graph.edgesBetween('antonym', [{ sources, targets }]),
  ]);
  return { pair, signals, frames, listed: antonyms.length > 0 };
}

export function judge({ pair, signals, frames, listed }: SynonymyEvidence, model = SYNONYMY_MODEL): Synonymy {
  const { a, b } = pair;
  const [isSame, oneIsNegated] = [a.lemma === b.lemma, a.negated !== b.negated];
  const areOpposites = listed || differsByNegativePrefix(a.lemma, b.lemma) || differsByUndoing(a.lemma, b.lemma);
  // To deny an opposite is not to assert the word: 高くない need not be 安い.
  const score = areOpposites || oneIsNegated ? 0 : roundScore(frames * (isSame ? 1 : synonymChance(signals, model)));
  return { a, b, score, synonymous: score >= SYNONYMOUS_FROM, antonymous: oneIsNegated ? isSame : areOpposites };
}

/** Null when either text has no predicate. */
export async function synonymy(knowledge: Knowledge, a: string, b: string): Promise<Synonymy | null> {
  const pair = await resolvePair(knowledge, a, b);
  return pair && judge(await evidenceOf(knowledge, pair));
}
