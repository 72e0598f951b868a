import { ApolloServer, type ApolloServerOptionsWithGateway, type BaseContext } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import { InMemoryLRUCache } from '@apollo/utils.keyvaluecache';
import { type DocumentNode, execute } from 'graphql';
import type { Store } from '../store/store.js';
import { causeOf, formatError, INTERNAL_ERROR } from './errors.js';
import { executeOperation } from './executor.js';
import { LIMITS } from './limits/limits.js';
import { schema } from './schema.js';

/** Characters of query text. Parsed and compiled, each takes some hundreds of bytes. */
const DOCUMENT_CACHE_SIZE = 200_000;

/** Apollo takes another executor only as a gateway. */
function gatewayTo(store: Store): ApolloServerOptionsWithGateway<BaseContext>['gateway'] {
  return {
    onSchemaLoadOrUpdate(callback) {
      callback({ apiSchema: schema, coreSupergraphSdl: '' });
      return () => {};
    },
    load: async () => ({
      executor: async ({ document, operation, request: { operationName, variables } }) =>
        operation
          ? executeOperation(store, { document, operation, variables })
          : // This runs nothing, and says why no operation could be chosen.
            execute({ schema, document, operationName }),
    }),
    stop: async () => {},
  };
}

/** The one pipeline that answers queries, over HTTP and in-process. `onFault` is told what clients are not. */
export async function createApollo(store: Store, onFault: (fault: unknown) => void): Promise<ApolloServer> {
  const apollo = new ApolloServer({
    gateway: gatewayTo(store),
    // The executor validates, once it knows that the document is small enough for that.
    dangerouslyDisableValidation: true,
    parseOptions: { maxTokens: LIMITS.tokens },
    documentStore: new InMemoryLRUCache<DocumentNode>({
      maxSize: DOCUMENT_CACHE_SIZE,
      sizeCalculation: (document) => document.loc?.source.body.length ?? 1,
    }),
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    formatError(formatted, error) {
      const shown = formatError(formatted, error);
      if (shown.message === INTERNAL_ERROR.message) onFault(causeOf(error));
      return shown;
    },
    logger: { debug() {}, info() {}, warn() {}, error: onFault },
    stopOnTerminationSignals: false,
    plugins: [
      disabled.ApolloServerPluginCacheControlDisabled(),
      disabled.ApolloServerPluginInlineTraceDisabled(),
      disabled.ApolloServerPluginLandingPageDisabled(),
      disabled.ApolloServerPluginSchemaReportingDisabled(),
      disabled.ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
