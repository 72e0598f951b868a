// How a knowledge base lies in Neo4j. docs/neo4j.md draws it.
import type { Manifest } from '../../knowledge-base/manifest.js';
import type { Relation } from '../../knowledge-base/tables.js';

export const EDGE_TYPES: Record<Relation, string> = {
  similar: 'SIMILAR_TO',
  associated: 'ASSOCIATED_NOUN',
  associatedPredicate: 'ASSOCIATED_PREDICATE',
  hypernym: 'IS_A',
  hyponym: 'HAS_KIND',
  antonym: 'ANTONYM_OF',
};

export const RELATIONSHIP_TYPES = ['FACT', ...Object.values(EDGE_TYPES)];

/**
 * Knowledge bases lie side by side in one database while one replaces another. Each load takes the next block of this
 * many keys, and a word's or fact's key is the block's `base` plus its id.
 */
export const KEYS_PER_LOAD = 2 ** 32;

/** A load that was checked and published. Its node never changes, and is deleted before anything else of the load. */
export interface Release {
  base: number;
  manifest: Manifest;
}

/** The metadata of a transaction that reads a release, by which a load knows to wait for it. */
export const READER_TAG = 'joshikiBase';

/** In milliseconds: how often a store looks for a new release, and how long a read runs before it shows itself. */
export const POLL_INTERVAL = 1000;
