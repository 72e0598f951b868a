import { packagePath } from '../common/package-path.js';
import { UserError } from '../common/user-error.js';
import { EmbeddedStore } from './embedded/embedded-store.js';
import type { Neo4jStoreOptions } from './neo4j/options.js';
import type { Store } from './store.js';

export interface StoreOptions {
  /** A knowledge base's folder. The seed when neither this nor `neo4j` is given. */
  kb?: string;
  neo4j?: Neo4jStoreOptions;
}

/** Neo4j is first contacted by `ready` or `read`, so a server can start while it is down. */
export async function openStore({ kb, neo4j }: StoreOptions = {}): Promise<Store> {
  if (kb !== undefined && neo4j) throw new UserError('Give a knowledge base folder or a Neo4j server, not both.');
  if (neo4j) {
    const { Neo4jStore } = await import('./neo4j/neo4j-store.js');
    return new Neo4jStore(neo4j);
  }
  const { openKnowledgeBase } = await import('../knowledge-base/open-knowledge-base.js');
  return new EmbeddedStore(await openKnowledgeBase(kb ?? packagePath('seed')));
}
