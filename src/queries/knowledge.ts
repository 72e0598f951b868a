import type { Graph, Store } from '../store/store.js';
import { BatchedGraph } from './batched-graph.js';
import { Lexicon } from './lexicon.js';

/** What one request reads. Every query takes it as its first argument. */
export interface Knowledge {
  /** Calls that run side by side reach the store as one. */
  readonly graph: Graph;
  /** The same object for as long as the knowledge base is, so a WeakMap can hang longer-lived things on it. */
  readonly lexicon: Lexicon;
}

const lexicons = new WeakMap<Graph, Lexicon>();

/** Runs `work` on the store's live knowledge base, which stays whole until it settles. */
export function withKnowledge<T>(store: Store, work: (knowledge: Knowledge) => Promise<T>): Promise<T> {
  return store.read(async (graph) => {
    const lexicon = lexicons.get(graph) ?? (await readLexicon(graph));
    return work({ graph: new BatchedGraph(graph), lexicon });
  });
}

async function readLexicon(graph: Graph): Promise<Lexicon> {
  const vocabulary = await graph.vocabulary();
  // Another request may have got here first.
  const lexicon = lexicons.get(graph) ?? new Lexicon(vocabulary);
  lexicons.set(graph, lexicon);
  return lexicon;
}
