import type { ApolloServerPlugin } from '@apollo/server';
import type { GraphQLSchema } from 'graphql';
import { UserError } from './common/user-error.js';
import { createQuery, type Query } from './graphql/create-query.js';
import { knowledgePlugin } from './graphql/knowledge-plugin.js';
import { schema } from './graphql/schema.js';
import { warmUp } from './queries/warm-up.js';
import { openStore, type StoreOptions } from './store/open-store.js';

export type * as Schema from './graphql/generated/types.js';
export { StoreError } from './store/store-error.js';
export { type StoreOptions, UserError };

/** An open knowledge base. */
export interface Joshiki {
  query: Query;
  /** Give this and `plugin` to an Apollo Server of your own. */
  schema: GraphQLSchema;
  /** Applies the cost limit, and sets `knowledge` in the context, which the schema's resolvers read. */
  plugin: ApolloServerPlugin;
  close(): Promise<void>;
}

/** Opens and loads a knowledge base: the seed, unless the options name a folder or a Neo4j server. */
export async function open(options: StoreOptions = {}): Promise<Joshiki> {
  // A mistyped option would quietly open the seed.
  if (Object.keys(options).some((key) => key !== 'kb' && key !== 'neo4j')) {
    throw new UserError("open takes { kb: 'DIR' } or { neo4j: { uri } }, and no other option.");
  }
  const store = await openStore(options);
  try {
    await warmUp(store);
    return { query: await createQuery(store), schema, plugin: knowledgePlugin(store), close: () => store.close() };
  } catch (error) {
    await store.close();
    throw error;
  }
}
