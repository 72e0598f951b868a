import type { Fact } from '../store/store.js';
import { contextsOf } from './contexts.js';
import type { ExpressionPair } from './expression.js';
import type { Knowledge } from './knowledge.js';

/** Verbs that can have their meaning from their object: ブレーキをかける, 責任を取る. */
const LIGHT_VERB =
  /^(する|やる|行う|かける|掛ける|つく|付く|つける|付ける|とる|取る|出す|入れる|打つ|引く|立てる|上げる)$/;
const PROMINENT = 5;

/** From 0 to 1. A light verb stands for what is most done with its object, so it is 1 for the noun's first two facts. */
export async function lightVerbSignal(knowledge: Knowledge, pair: ExpressionPair): Promise<number> {
  const [a, b] = [pair.a.fact, pair.b.fact];
  if (a?.case !== 'WO' || b?.case !== 'WO' || a.noun !== b.noun) return 0;
  if (!LIGHT_VERB.test(pair.a.lemma) && !LIGHT_VERB.test(pair.b.lemma)) return 0;
  const [best] = await knowledge.graph.facts([{ word: a.noun, case: 'WO', first: PROMINENT }]);
  const [rankA, rankB] = [a, b].map((fact) => best.findIndex(({ id }) => id === fact.id) + 1);
  if (rankA === 0 || rankB === 0) return 0;
  const inSequence = await Promise.all([adjoins(knowledge, a, b), adjoins(knowledge, b, a)]);
  return inSequence.includes(true) ? 0 : Math.min(1, 2 / (rankA * rankB));
}

/** What comes before or after an act is another act: 電話をかけて、切る. */
async function adjoins(knowledge: Knowledge, fact: Fact, other: Fact): Promise<boolean> {
  const contexts = await contextsOf(knowledge, fact);
  return contexts.some(({ kind, feature }) => kind !== 'FUNCTION_WORD' && feature === other.predicate);
}
