import type { ApolloServerPlugin } from '@apollo/server';
import type { GraphQLSchema } from 'graphql';
import { createQuery, type Query } from './graphql/create-query.js';
import { knowledgePlugin } from './graphql/knowledge-plugin.js';
import { schema } from './graphql/schema.js';
import { warmUp } from './queries/warm-up.js';
import { openStore, type StoreOptions } from './store/open-store.js';

export { UserError } from './common/user-error.js';
export type * as Schema from './graphql/generated/types.js';
export { StoreError } from './store/store-error.js';
export type { StoreOptions };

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
  const store = await openStore(options);
  try {
    await warmUp(store);
    return { query: await createQuery(store), schema, plugin: knowledgePlugin(store), close: () => store.close() };
  } catch (error) {
    await store.close();
    throw error;
  }
}
