import { setImmediate } from 'node:timers/promises';
import DataLoader from 'dataloader';
import type { Relation } from '../knowledge-base/tables.js';
import type { Between, FactKey, FactPage, Graph, Page } from '../store/store.js';

type Batch<Request, Result> = (requests: readonly Request[]) => Promise<Result[]>;

/**
 * The embedded store answers at once, so a wide query would run to its end while other clients wait. Round trips to
 * it are free, so a level with this many calls is cut into batches, each of which waits for a turn of the event loop.
 */
const CALLS_PER_TURN = 16;

/** One request's view of a graph. Code that asks for one word at a time still makes one round trip for each level. */
export class BatchedGraph implements Graph {
  readonly manifest;
  readonly store;
  readonly #graph: Graph;
  readonly #loaders = new Map<string, unknown>();
  #lastTurn?: Promise<void>;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.manifest = graph.manifest;
    this.store = graph.store;
  }

  vocabulary() {
    return this.#graph.vocabulary();
  }

  vectors(words: readonly number[]) {
    return this.#join('vectors', words, (all) => this.#graph.vectors(all));
  }

  facts(pages: readonly FactPage[]) {
    return this.#join('facts', pages, (all) => this.#graph.facts(all));
  }

  factsBetween(requests: readonly Between[]) {
    return this.#join('factsBetween', requests, (all) => this.#graph.factsBetween(all));
  }

  edges(relation: Relation, pages: readonly Page[]) {
    return this.#join(relation, pages, (all) => this.#graph.edges(relation, all));
  }

  edgesBetween(relation: Relation, requests: readonly Between[]) {
    return this.#join(`${relation}Between`, requests, (all) => this.#graph.edgesBetween(relation, all));
  }

  contexts(facts: readonly FactKey[]) {
    return this.#join('contexts', facts, (all) => this.#graph.contexts(all));
  }

  examples(facts: readonly FactKey[]) {
    return this.#join('examples', facts, (all) => this.#graph.examples(all));
  }

  #join<Request, Result>(name: string, requests: readonly Request[], batch: Batch<Request, Result>) {
    if (!this.#loaders.has(name)) this.#loaders.set(name, this.#loader(batch));
    return (this.#loaders.get(name) as DataLoader<readonly Request[], Result[]>).load(requests);
  }

  /** Joins the calls that are made together into one, and hands each caller its part of the results. */
  #loader<Request, Result>(batch: Batch<Request, Result>) {
    const maxBatchSize = this.store === 'EMBEDDED' ? CALLS_PER_TURN : Infinity;
    return new DataLoader<readonly Request[], Result[]>(
      async (calls) => {
        if (calls.length === maxBatchSize || this.#lastTurn) {
          await (this.#lastTurn = Promise.resolve(this.#lastTurn).then(() => setImmediate()));
        }
        const results = await batch(calls.flat());
        let end = 0;
        return calls.map(({ length }) => results.slice(end, (end += length)));
      },
      { cache: false, maxBatchSize },
    );
  }
}
