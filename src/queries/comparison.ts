import type { Word } from '../knowledge-base/tables.js';
import { compareRows, type Method } from '../scoring/methods.js';
import { wordSimilarity } from '../scoring/word-similarity.js';
import type { Fact } from '../store/store.js';
import { wholeRow } from './facts.js';
import type { Knowledge } from './knowledge.js';
import { paced } from './paced.js';
import { type Slot, slotKey } from './slot.js';

/** Two nouns, and the method that they are compared by. */
export interface Comparison {
  a: Word;
  b: Word;
  method: Method;
}

/** From 0 to 1. */
export async function similarityOf(knowledge: Knowledge, { a, b, method }: Comparison): Promise<number> {
  if (method === 'RECOMMENDED') {
    const vectors = await knowledge.graph.vectors([a.id, b.id]);
    return wordSimilarity(a, b, vectors[0].similarity, vectors[1].similarity);
  }
  const [rowA, rowB] = await Promise.all([a, b].map((noun) => wholeRow(knowledge, noun.id)));
  return paced(knowledge, () => compareRows(rowA, rowB, method));
}

/** The slots that are common sense about `a` and were never stated of `b`, best first. */
export async function slotsOfOne(knowledge: Knowledge, { a, b, method }: Comparison, first: number): Promise<Slot[]> {
  const [own, other] = await Promise.all([wholeRow(knowledge, a.id, method), wholeRow(knowledge, b.id)]);
  return paced(knowledge, () => {
    const stated = statedSlots(other);
    return own.filter((fact) => !fact.exclusion && !stated.has(slotKey(fact))).slice(0, first);
  });
}

/** The slots that both nouns fill: those that are common sense about both first, each by the lower of its scores. */
export async function sharedSlots(knowledge: Knowledge, { a, b, method }: Comparison, first: number): Promise<Slot[]> {
  if (method === 'RECOMMENDED') {
    // Alike nouns share their best facts, so the heads of the rows usually settle it: a slot that is missing from a
    // head scores no more than that head's last fact.
    const depth = Math.max(100, 10 * first);
    const heads = await knowledge.graph.facts([a, b].map(({ id }) => ({ word: id, first: depth, commonSense: true })));
    const bestUnread = Math.max(...heads.map((head) => head[depth - 1]?.score ?? -1));
    const shared = intersect(heads[0], heads[1]);
    if (shared.length >= first && shared[first - 1].score > bestUnread) return shared.slice(0, first);
  }
  const [rowA, rowB] = await Promise.all([a, b].map((noun) => wholeRow(knowledge, noun.id, method)));
  return paced(knowledge, () => intersect(rowA, rowB).slice(0, first));
}

/** A fact that was only ever denied fills no slot. */
function statedSlots(row: readonly Fact[]): Map<number, Fact> {
  const slots = new Map<number, Fact>();
  for (const fact of row) if (fact.count > 0) slots.set(slotKey(fact), fact);
  return slots;
}

function intersect(rowA: readonly Fact[], rowB: readonly Fact[]) {
  const [shorter, longer] = rowA.length < rowB.length ? [rowA, rowB] : [rowB, rowA];
  const slots = statedSlots(shorter);
  const shared = [];
  for (const fact of longer) {
    const other = fact.count > 0 && slots.get(slotKey(fact));
    if (!other) continue;
    const excluded = fact.exclusion || other.exclusion ? 1 : 0;
    shared.push({ case: fact.case, predicate: fact.predicate, excluded, score: Math.min(fact.score, other.score) });
  }
  return shared.sort((x, y) => x.excluded - y.excluded || y.score - x.score || slotKey(x) - slotKey(y));
}
