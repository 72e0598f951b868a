import type { Case } from '../mining/case.js';
import { wordSimilarity } from '../scoring/word-similarity.js';
import type { Argument, Expression, ExpressionPair } from './expression.js';
import type { Knowledge } from './knowledge.js';

/** Low enough that a pair with any such difference is never synonymous, and yet is ranked by the rest. */
const DIFFERENT = 0.3;
/** Two predicates may mark one role differently: 友達に会う, 友達を訪ねる. */
const OTHER_MARKING = 0.9;

/** Cases that mark the same role: 駅に行く and 駅へ行く; 電車を降りる and 電車から降りる. */
const INTERCHANGEABLE: Case[][] = [
  ['NI', 'HE', 'MADE'],
  ['WO', 'KARA'],
  ['KARA', 'YORI'],
];
/** 本が出版される has the role of 本を出版する, and 犬に噛まれる of 犬が噛む. */
const ACTIVE_CASE: Partial<Record<Case, Case>> = { GA: 'WO', NI: 'GA' };

const isPassive = ({ predicate }: Expression) => predicate?.voice?.endsWith('PASSIVE') ?? false;
const isCausative = ({ predicate }: Expression) => predicate?.voice?.startsWith('CAUSATIVE') ?? false;

/** From 0 to 1: whether two expressions have the same nouns in the same roles. What only one mentions is no difference. */
export async function frameAgreement(knowledge: Knowledge, pair: ExpressionPair): Promise<number> {
  const [a, b] = pair.a.arguments.length <= pair.b.arguments.length ? [pair.a, pair.b] : [pair.b, pair.a];
  const unlikeVoices = isCausative(a) !== isCausative(b) || (a.arguments.length === 0 && isPassive(a) !== isPassive(b));
  const matches = a.arguments.map(async (own) => {
    const scores = b.arguments.map(async (theirs) => {
      return roleAgreement(a, own.case, b, theirs.case) * (await nounAgreement(knowledge, own, theirs));
    });
    return Math.max(...(await Promise.all(scores)));
  });
  return Math.min(unlikeVoices ? DIFFERENT : 1, ...(await Promise.all(matches)));
}

function roleAgreement(a: Expression, caseA: Case, b: Expression, caseB: Case): number {
  const roleOf = (expression: Expression, marked: Case) => (isPassive(expression) && ACTIVE_CASE[marked]) || marked;
  const roles = [roleOf(a, caseA), roleOf(b, caseB)];
  // 金を盗まれる has the role of 金を盗む, but is told of someone else.
  if (caseA === caseB && isPassive(a) !== isPassive(b)) return DIFFERENT;
  if (roles[0] === roles[1] || INTERCHANGEABLE.some((cases) => roles.every((role) => cases.includes(role)))) return 1;
  return a.lemma === b.lemma || roles.includes('GA') ? DIFFERENT : OTHER_MARKING;
}

/** Similar nouns are as often of one kind (犬, 猫) as one thing (医者, 医師). */
async function nounAgreement({ graph }: Knowledge, a: Argument, b: Argument): Promise<number> {
  if (a.lemma === b.lemma) return 1;
  if (!a.noun || !b.noun) return 0;
  const [own, theirs] = await graph.vectors([a.noun.id, b.noun.id]);
  return DIFFERENT * wordSimilarity(a.noun, b.noun, own.similarity, theirs.similarity);
}
