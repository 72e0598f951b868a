import type { ApolloServerPlugin } from '@apollo/server';
import { UserError } from '../common/user-error.js';
import { type Knowledge, withKnowledge } from '../queries/knowledge.js';
import type { Store } from '../store/store.js';
import { causeOf, failRequest } from './errors.js';
import { checkCost } from './limits/check-cost.js';
import { checkSize } from './limits/check-size.js';

/** For an Apollo Server that is not ours: holds each operation to the limits, and gives it its `knowledge`. */
export function knowledgePlugin(store: Store): ApolloServerPlugin {
  return {
    async requestDidStart() {
      let release = () => {};
      return {
        async didResolveOperation({ schema, document, operation, request: { variables }, contextValue }) {
          if (!operation) return;
          checkSize(document);
          checkCost(schema, { document, operation, variables });
          // The store keeps a knowledge base whole until the work settles, so the work lasts until the reply.
          const released = new Promise<void>((resolve) => (release = resolve));
          const knowledge = await new Promise<Knowledge>((resolve, reject) => {
            withKnowledge(store, (held) => (resolve(held), released)).catch(reject);
          }).catch(failRequest);
          Object.assign(contextValue, { knowledge });
        },
        async didEncounterErrors({ errors }) {
          for (const error of errors) if (causeOf(error) instanceof UserError) error.extensions.code = 'BAD_USER_INPUT';
        },
        willSendResponse: async () => release(),
      };
    },
  };
}
