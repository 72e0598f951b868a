import type { Word } from '../knowledge-base/tables.js';
import type { Case } from '../mining/case.js';
import { applyMethod, type Method } from '../scoring/methods.js';
import type { Fact } from '../store/store.js';
import type { Knowledge } from './knowledge.js';
import type { Paging } from './neighbours.js';
import { paced } from './paced.js';

export interface FactPaging extends Paging {
  case?: Case | null;
}

const rowsByRequest = new WeakMap<Knowledge, Map<number, Promise<Fact[][]>>>();

/** All of a noun's facts, as the method scores and ranks them. A request reads each row once. */
export async function wholeRow(knowledge: Knowledge, noun: number, method?: Method | null): Promise<readonly Fact[]> {
  const rows = rowsByRequest.get(knowledge) ?? new Map<number, Promise<Fact[][]>>();
  const reading = rows.get(noun) ?? knowledge.graph.facts([{ word: noun }]);
  rowsByRequest.set(knowledge, rows.set(noun, reading));
  const [row] = await reading;
  return method ? paced(knowledge, () => applyMethod(row, method)) : row;
}

/** A noun's facts that the method does not exclude, best first. */
export async function commonSense(
  knowledge: Knowledge,
  noun: Word,
  { first, offset, case: only, method }: FactPaging & { method?: Method | null },
): Promise<Fact[]> {
  const page = { word: noun.id, first, offset: offset ?? 0, case: only ?? undefined, commonSense: true };
  if (!method || method === 'RECOMMENDED') return (await knowledge.graph.facts([page]))[0];
  const row = await wholeRow(knowledge, noun.id, method);
  return row.filter((fact) => !fact.exclusion && (!only || fact.case === only)).slice(page.offset, page.offset + first);
}

/** The facts of a predicate, best first. */
export async function caseFrame({ graph }: Knowledge, predicate: Word, paging: FactPaging): Promise<Fact[]> {
  const { first, offset, case: only } = paging;
  return (await graph.facts([{ word: predicate.id, first, offset: offset ?? 0, case: only ?? undefined }]))[0];
}

/** The fact with the score and exclusion that the method gives it. */
export async function rescore(knowledge: Knowledge, fact: Fact, method?: Method | null): Promise<Fact> {
  if (!method || method === 'RECOMMENDED') return fact;
  return (await wholeRow(knowledge, fact.noun, method)).find(({ id }) => id === fact.id) ?? fact;
}
