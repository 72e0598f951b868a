import type { Word } from '../knowledge-base/tables.js';
import type { Case } from '../mining/case.js';
import { cosine } from '../scoring/vectors.js';
import type { Fact } from '../store/store.js';
import { compoundHead } from './compound-parts.js';
import type { Knowledge } from './knowledge.js';
import { isAffirmed } from './link.js';
import type { Claim } from './statement.js';
import { centroid, readVectors } from './word-vectors.js';

/** How plausible it is that a claim holds, and how much the corpus says that it does not. Each is from 0 to 1. */
export interface Judgement {
  affirmed: number;
  denied: number;
  /** Best first. */
  evidence: Fact[];
}

interface Triple {
  noun: Word;
  case: Case;
  predicate: Word;
}

/** How many of the slot's nouns, of the noun's predicates and of the slot's likenesses are read. */
const DEPTH = { nouns: 60, predicates: 60, similar: 10 };
/** The log-odds are the sum of these times the signals of the same names. */
export const PW = { bias: -3.5, seen: 3, nouns: 3, typical: 2, predicates: 2, both: 2, topic: 3, case: 1 };

/** Null when the knowledge base has no word that can stand for the claim's noun, or for its predicate. */
export async function judgeClaim(knowledge: Knowledge, claim: Claim): Promise<Judgement | null> {
  const { lexicon } = knowledge;
  const head = compoundHead(lexicon, claim.lemmas.noun);
  const noun = claim.noun ?? head;
  if (!noun) return null;
  const active = activeSlot(knowledge, claim);
  const slots = [claim.predicate && { case: claim.case, predicate: claim.predicate }, active].filter((slot) => !!slot);
  const judgements = await Promise.all(slots.map((slot) => judge(knowledge, { noun, ...slot }, claim.noun ? head : null)));
  if (judgements.length === 0) return null;
  // The active form speaks for a passive that is too rare to speak for itself.
  const [own, other] = judgements;
  return !other || own.affirmed >= 0.8 * other.affirmed ? own : { ...other, affirmed: 0.8 * other.affirmed };
}

const PASSIVE_ENDINGS = 'される:する される:す られる:る かれる:く がれる:ぐ たれる:つ なれる:ぬ ばれる:ぶ まれる:む われる:う'
  .split(' ')
  .map((pair) => pair.split(':'));
const ACTIVE_CASES: Partial<Record<Case, Case>> = { GA: 'WO', NI: 'GA' };

/** What a passive slot says in the active voice: に噛まれる is が噛む, and が噛まれる is を噛む. */
function activeSlot({ lexicon }: Knowledge, claim: Claim): Omit<Triple, 'noun'> | null {
  if (claim.predicate && claim.predicate.voice !== 'PASSIVE') return null;
  const passive = claim.lemmas.predicate;
  const [predicate] = PASSIVE_ENDINGS.filter(([ending]) => passive.endsWith(ending)).flatMap(([ending, plain]) =>
    lexicon.predicates(passive.slice(0, -ending.length) + plain),
  );
  return predicate ? { case: ACTIVE_CASES[claim.case] ?? claim.case, predicate } : null;
}

async function judge(knowledge: Knowledge, triple: Triple, head: Word | null): Promise<Judgement> {
  const { graph } = knowledge;
  const { noun, predicate } = triple;
  const [[frame, row, anyCase], [likeNouns, likePredicates]] = await Promise.all([
    graph.facts([
      { word: predicate.id, case: triple.case, first: DEPTH.nouns },
      { word: noun.id, case: triple.case, first: DEPTH.predicates },
      { word: predicate.id, first: DEPTH.nouns },
    ]),
    graph.edges('similar', [noun, predicate].map(({ id }) => ({ word: id, first: DEPTH.similar }))),
  ]);
  const sources = [noun.id, ...(head ? [head.id] : []), ...likeNouns.map(({ target }) => target)];
  const targets = [predicate.id, ...likePredicates.map(({ target }) => target)];
  const [[near], vectorsOf] = await Promise.all([
    graph.factsBetween([{ sources, targets }]),
    readVectors(knowledge, [...sources, ...targets, ...frame.map((fact) => fact.noun), ...row.map((fact) => fact.predicate)]),
  ]);

  const alike = (a: number, b: number) => (a === b ? 1 : Math.max(0, cosine(vectorsOf(a).similarity, vectorsOf(b).similarity)));
  const nounLikeness = (other: number) => (other === head?.id ? (1 + alike(noun.id, other)) / 2 : alike(noun.id, other));
  const own = near.find((fact) => fact.noun === noun.id && fact.predicate === predicate.id && fact.case === triple.case);
  const analogies = [...new Map([...frame, ...row, ...near].map((fact) => [fact.id, fact])).values()]
    .filter((fact) => fact.case === triple.case && fact.id !== own?.id && isAffirmed(fact))
    .map((fact) => ({ fact, support: Math.sqrt(fact.score) * nounLikeness(fact.noun) * alike(predicate.id, fact.predicate) }))
    .sort((a, b) => b.support - a.support || a.fact.id - b.fact.id);
  const support = (sameNoun: boolean, samePredicate: boolean) =>
    analogies
      .filter(({ fact }) => (fact.noun === noun.id) === sameNoun && (fact.predicate === predicate.id) === samePredicate)
      .slice(0, 4)
      .reduce((sum, analogy, rank) => sum + analogy.support / 2 ** (rank + 1), 0);

  // Whether this is the case that the predicate gives to such nouns, and failing them to any: not 犬を吠える.
  const usage = [
    ...near.filter((fact) => fact.predicate === predicate.id).map((fact) => [fact, fact.count * nounLikeness(fact.noun) ** 2] as const),
    ...anyCase.map((fact) => [fact, 3 / anyCase.length] as const),
  ];
  const uses = new Map<Case, number>();
  for (const [fact, weight] of usage) uses.set(fact.case, (uses.get(fact.case) ?? 0) + weight);
  const caseShare = ((uses.get(triple.case) ?? 0) + 0.05) / (Math.max(0, ...uses.values()) + 0.05);

  const signals = {
    seen: own?.score ?? 0,
    nouns: support(false, true),
    typical: cosine(centroid(frame.map((fact) => [vectorsOf(fact.noun).similarity, fact.score])), vectorsOf(noun.id).similarity),
    predicates: support(true, false),
    both: support(false, false),
    topic: cosine(vectorsOf(noun.id).topic, vectorsOf(predicate.id).topic),
    case: Math.log(Math.min(1, 4 * caseShare)),
  };
  const logOdds = Object.entries(signals).reduce((sum, [name, value]) => sum + PW[name as keyof typeof signals] * value, PW.bias);
  const score = 1 / (1 + Math.exp(-logOdds));
  const denial = own ? own.negatedCount / (own.count + own.negatedCount + 1) : 0;
  return {
    affirmed: score * Math.min(1, 2 * (1 - denial)),
    denied: score * Math.min(1, 2 * denial),
    evidence: [...(own ? [own] : []), ...analogies.filter(({ support }) => support >= 0.15).map(({ fact }) => fact)],
  };
}
