import type { KnowledgeBase } from '../../knowledge-base/tables.js';
import type { Graph, Store } from '../store.js';
import { EmbeddedGraph } from './embedded-graph.js';

/** Serves one knowledge base from this process's memory. */
export class EmbeddedStore implements Store {
  private readonly graph: EmbeddedGraph;

  constructor(knowledgeBase: KnowledgeBase) {
    this.graph = new EmbeddedGraph(knowledgeBase);
  }

  read<T>(work: (graph: Graph) => Promise<T>): Promise<T> {
    return work(this.graph);
  }

  ready(): Promise<void> {
    return this.graph.loadAll();
  }

  /** A table's file is open only while it is read, so there is nothing to release. */
  async close(): Promise<void> {}
}
