import type { Manifest } from '../knowledge-base/manifest.js';
import type { CONTEXT_KINDS, EXCLUSIONS, Relation, Word } from '../knowledge-base/tables.js';
import type { Case } from '../mining/case.js';

/** A row of the fact table, whose columns are described in knowledge-base/tables.ts. Words are given by id. */
export interface Fact {
  id: number;
  noun: number;
  case: Case;
  predicate: number;
  count: number;
  negatedCount: number;
  score: number;
  exclusion: (typeof EXCLUSIONS)[number];
  pmi: number;
  argumentPmi: number;
  general: boolean;
}

export interface Edge {
  source: number;
  target: number;
  score: number;
}

export interface Vectors {
  similarity: Int8Array;
  topic: Int8Array;
}

export interface Context {
  kind: (typeof CONTEXT_KINDS)[number];
  feature: number;
  sets: number;
  score: number;
}

export interface Example {
  text: string;
  source: string;
}

/** What is read whole, once for each knowledge base. */
export interface Vocabulary {
  /** Indexed by id. */
  words: Word[];
  functionWords: string[];
  userDictionary: string[];
}

/** A part of one word's ranked list. Without `first`, all the rest of it. */
export interface Page {
  word: number;
  offset?: number;
  first?: number;
}

/** The filters apply before the offset. */
export interface FactPage extends Page {
  case?: Case;
  /** Leave out the facts that have an exclusion. */
  commonSense?: boolean;
}

/** Every pair of a source and a target. For facts, the sources are nouns and the targets predicates. */
export interface Between {
  sources: readonly number[];
  targets: readonly number[];
}

export type FactKey = Pick<Fact, 'id' | 'noun' | 'predicate'>;

/**
 * One knowledge base, unchanging for as long as it is held. Every method is a batch: one round trip, and one result
 * for each request in the order given. Results may be shared, so callers never modify them.
 */
export interface Graph {
  readonly manifest: Manifest;
  readonly store: 'EMBEDDED' | 'NEO4J';
  vocabulary(): Promise<Vocabulary>;
  vectors(words: readonly number[]): Promise<Vectors[]>;
  /** A noun's facts in id order, or a predicate's by score (best first), then noun, then case. */
  facts(pages: readonly FactPage[]): Promise<Fact[][]>;
  /** In id order. */
  factsBetween(requests: readonly Between[]): Promise<Fact[][]>;
  /** Best first. */
  edges(relation: Relation, pages: readonly Page[]): Promise<Edge[][]>;
  /** By source, then best first. */
  edgesBetween(relation: Relation, requests: readonly Between[]): Promise<Edge[][]>;
  contexts(facts: readonly FactKey[]): Promise<Context[][]>;
  examples(facts: readonly FactKey[]): Promise<Example[][]>;
}

export interface Store {
  /**
   * Runs `work` on the live knowledge base, which stays whole until it settles, and is the same Graph until another is
   * published. Should one be deleted from under it all the same, `work` is run again on the new one.
   */
  read<T>(work: (graph: Graph) => Promise<T>): Promise<T>;
  /** Resolves when requests can be answered without further loading, and rejects with the reason when they cannot. */
  ready(): Promise<void>;
  close(): Promise<void>;
}
