import type { KnowledgeBase } from '../knowledge-base/tables.js';
import { type Knowledge, withKnowledge } from '../queries/knowledge.js';
import { EmbeddedStore } from '../store/embedded/embedded-store.js';

/** What is scored. Whatever users can ask is asked of `knowledge`; the tables are for what needs the whole matrix. */
export interface Subject {
  knowledge: Knowledge;
  knowledgeBase: KnowledgeBase;
}

export function withSubject<T>(knowledgeBase: KnowledgeBase, work: (subject: Subject) => Promise<T>): Promise<T> {
  return withKnowledge(new EmbeddedStore(knowledgeBase), (knowledge) => work({ knowledge, knowledgeBase }));
}
