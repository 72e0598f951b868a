import { UserError } from '../common/user-error.js';
import type { Fact } from '../store/store.js';
import { judgeClaim, type Judgement } from './judge-claim.js';
import type { Knowledge } from './knowledge.js';
import { resolveStatement } from './statement.js';

export interface Plausibility {
  statement: string;
  /** From 0 to 1; null when a word is unknown. */
  score: number | null;
  basis: 'OBSERVED' | 'INFERRED' | 'UNKNOWN_WORD';
  evidence: Fact[];
}

const MAX_EVIDENCE = 5;
/** More than a sentence can say. */
const MAX_CLAIMS = 12;

/** How well a statement agrees with common sense. It is about as plausible as its least plausible part. */
export async function plausibility(knowledge: Knowledge, statement: string): Promise<Plausibility> {
  const claims = await resolveStatement(knowledge, statement);
  if (claims.length > MAX_CLAIMS) {
    throw new UserError(
      `"${statement.slice(0, 20)}…" makes ${claims.length} claims, and a statement may make ${MAX_CLAIMS}. Give one sentence at a time.`,
    );
  }
  const judged = await Promise.all(claims.map((claim) => judgeClaim(knowledge, claim)));
  const judgements = judged.filter((judgement) => judgement !== null);
  if (claims.length === 0 || judgements.length < claims.length) {
    return { statement, score: null, basis: 'UNKNOWN_WORD', evidence: [] };
  }

  const clauses = new Map<string, { negated: boolean; parts: Judgement[] }>();
  claims.forEach(({ lemmas, negated }, i) => {
    const key = `${lemmas.predicate} ${negated}`;
    clauses.set(key, { negated, parts: [...(clauses.get(key)?.parts ?? []), judgements[i]] });
  });
  const scores = [...clauses.values()].map(({ negated, parts }) => {
    const affirmed = harmonicMean(parts.map((part) => part.affirmed));
    // What cannot happen is rightly denied (冷蔵庫は吠えない), and so is what the corpus often denies.
    return negated ? Math.max(1 - affirmed, harmonicMean(parts.map((part) => part.denied))) : affirmed;
  });

  const isObserved = claims.every(({ fact, negated }) => fact && (negated ? fact.negatedCount : fact.count) > 0);
  // Each claim's best reason comes before any claim's second.
  const reasons = judgements.flatMap(({ evidence }) => evidence.map((fact, rank) => ({ fact, rank })));
  const evidence = new Map(reasons.sort((a, b) => a.rank - b.rank).map(({ fact }) => [fact.id, fact]));
  return {
    statement,
    score: Number(harmonicMean(scores).toPrecision(4)),
    basis: isObserved ? 'OBSERVED' : 'INFERRED',
    evidence: [...evidence.values()].slice(0, MAX_EVIDENCE),
  };
}

function harmonicMean(values: number[]): number {
  return values.length / values.reduce((sum, value) => sum + 1 / value, 0);
}
