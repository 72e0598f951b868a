import type { FormattedExecutionResult, TypedQueryDocumentNode } from 'graphql';
import type { Store } from '../store/store.js';
import { createApollo } from './create-apollo.js';

type Variables = Record<string, unknown>;

/** Runs a query in this process, with the server's limits and error codes. A query that fails resolves with `errors`. */
export type Query = <Data = Record<string, unknown>, Given extends Variables = Variables>(
  query: string | TypedQueryDocumentNode<Data, Given>,
  variables?: Given,
  operationName?: string,
) => Promise<FormattedExecutionResult<Data>>;

export async function createQuery(store: Store, onFault: (fault: unknown) => void = console.error): Promise<Query> {
  const apollo = await createApollo(store, onFault);
  return async (query, variables, operationName) => {
    // As in JSON, a variable that is undefined is left out, and so takes its default.
    const given = Object.fromEntries(Object.entries(variables ?? {}).filter(([, value]) => value !== undefined));
    const { body } = await apollo.executeOperation({ query, variables: given as typeof variables, operationName });
    const { data, errors } = body.kind === 'single' ? body.singleResult : body.initialResult;
    return { ...(errors && { errors }), ...(data !== undefined && { data }) } as never;
  };
}
