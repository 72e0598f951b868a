import type { Case } from '../mining/case.js';
import { cosine } from '../scoring/vectors.js';
import type { Fact } from '../store/store.js';
import { compoundHead } from './compound-parts.js';
import type { Knowledge } from './knowledge.js';
import { type Analogy, type Precedents, readPrecedents, type Triple } from './precedents.js';
import type { Claim } from './statement.js';

/** How plausible it is that a claim holds, and how much the corpus says that it does not. Each is from 0 to 1. */
export interface Judgement {
  affirmed: number;
  denied: number;
  /** Best first. */
  evidence: Fact[];
}

/** What a rare passive takes of its active form's score. */
const BY_ACTIVE = 0.8;
/** What each signal adds to the log-odds. docs/answering.md describes them. */
const WEIGHT = { bias: -2.3, seen: 3, likeNouns: 1.5, likePredicates: 5.5, typical: 2.5, topic: 3, oddCase: -1.2 };
/** How fast analogies lose their weight as the fact's absence becomes surprising. */
const DOUBT = 0.2;
/** A fact of another predicate is shown as evidence only when it supports the claim this much. */
const TELLING = 0.3;

/** Null when the knowledge base has no word that can stand for the claim's noun, or for its predicate. */
export async function judgeClaim(knowledge: Knowledge, claim: Claim): Promise<Judgement | null> {
  const { lexicon } = knowledge;
  const head = compoundHead(lexicon, claim.lemmas.noun);
  const noun = claim.noun ?? head;
  if (!noun) return null;
  const active = activeSlot(knowledge, claim);
  const slots = [claim.predicate && { case: claim.case, predicate: claim.predicate }, active].filter((slot) => !!slot);
  if (slots.length === 0) return null;
  // The active form speaks for a passive that is too rare to speak for itself.
  const [own, other] = await Promise.all(slots.map((slot) => judge(knowledge, { noun, head, ...slot })));
  return !other || own.affirmed >= BY_ACTIVE * other.affirmed
    ? own
    : { ...other, affirmed: BY_ACTIVE * other.affirmed };
}

const PASSIVE_ENDINGS =
  'される:する される:す られる:る かれる:く がれる:ぐ たれる:つ なれる:ぬ ばれる:ぶ まれる:む われる:う'
    .split(' ')
    .map((pair) => pair.split(':'));
const ACTIVE_CASES: Partial<Record<Case, Case>> = { GA: 'WO', NI: 'GA' };

/** What a passive slot says in the active voice: に噛まれる is が噛む, and が噛まれる is を噛む. */
function activeSlot({ lexicon }: Knowledge, claim: Claim): Pick<Triple, 'case' | 'predicate'> | null {
  if (claim.predicate && claim.predicate.voice !== 'PASSIVE') return null;
  const passive = claim.lemmas.predicate;
  const [predicate] = PASSIVE_ENDINGS.filter(([ending]) => passive.endsWith(ending)).flatMap(([ending, plain]) =>
    lexicon.predicates(passive.slice(0, -ending.length) + plain),
  );
  return predicate ? { case: ACTIVE_CASES[claim.case] ?? claim.case, predicate } : null;
}

async function judge(knowledge: Knowledge, triple: Triple): Promise<Judgement> {
  const { noun, predicate } = triple;
  const precedents = await readPrecedents(knowledge, triple);
  const { own, likeNouns, likePredicates, frame, vectorsOf, centroid } = precedents;
  const typical = centroid(
    'similarity',
    frame.map((fact) => [fact.noun, fact.score]),
  );
  // Adjectives that take the same nouns are as often opposites: 雪が白い is no reason for 雪が黒い.
  const kinship = predicate.kind.startsWith('ADJ') ? 0.5 : 1;
  const inferred =
    WEIGHT.likeNouns * supportOf(likeNouns) +
    WEIGHT.likePredicates * supportOf(likePredicates) * kinship +
    WEIGHT.typical * cosine(typical, vectorsOf(noun.id).similarity) +
    WEIGHT.topic * cosine(vectorsOf(noun.id).topic, vectorsOf(predicate.id).topic);
  const logOdds =
    WEIGHT.bias +
    WEIGHT.seen * (own?.score ?? 0) +
    WEIGHT.oddCase * oddnessOfCase(triple, precedents) +
    inferred / (1 + DOUBT * surpriseAtAbsence(knowledge, triple, precedents));
  const score = 1 / (1 + Math.exp(-logOdds));

  const denial = own ? own.negatedCount / (own.count + own.negatedCount + 1) : 0;
  const reasons = [...likeNouns.slice(0, 3), ...likePredicates.filter(({ support }) => support >= TELLING)];
  return {
    affirmed: score * Math.min(1, 2 * (1 - denial)),
    denied: score * Math.min(1, 2 * denial),
    evidence: [...(own ? [own] : []), ...reasons.map(({ fact }) => fact)],
  };
}

/** Half of the best one's support, a quarter of the next one's, and so on. */
function supportOf(analogies: Analogy[]): number {
  return analogies.reduce((sum, { support }, rank) => sum + support / 2 ** (rank + 1), 0);
}

/** 0 when the predicate often gives this case to such nouns, and more the more it prefers another: 犬を吠える. */
function oddnessOfCase(triple: Triple, { cases }: Precedents): number {
  const share = ((cases.get(triple.case) ?? 0) + 0.05) / (Math.max(0, ...cases.values()) + 0.05);
  return Math.max(0, -Math.log(4 * share));
}

/** How much more often the corpus would have had the fact, if the noun were like its peers: 帽子を履く, by 靴を履く. */
function surpriseAtAbsence({ lexicon }: Knowledge, { noun }: Triple, { own, likeNouns }: Precedents): number {
  const rates = likeNouns.map(({ fact }) => fact.count / lexicon.words[fact.noun].count).sort((a, b) => a - b);
  const expected = noun.count * (rates[rates.length >> 1] ?? 0);
  return Math.log1p(expected / (2 + 4 * (own?.count ?? 0)));
}
