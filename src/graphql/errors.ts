import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { UserError } from '../common/user-error.js';
import { StoreError } from '../store/store-error.js';

/** The codes that this server adds to Apollo's and the stores'. Clients rely on them; docs/api.md lists them all. */
export type ErrorCode =
  | 'BAD_REQUEST'
  | 'BAD_USER_INPUT'
  | 'FORBIDDEN'
  | 'GRAPHQL_VALIDATION_FAILED'
  | 'INTERNAL_SERVER_ERROR'
  | 'NOT_FOUND'
  | 'QUERY_TOO_COMPLEX'
  | 'RATE_LIMITED'
  | 'REQUEST_TOO_LARGE'
  | 'UNAUTHENTICATED';

/** Turns a request away before it runs. */
export function refusal(code: ErrorCode, message: string, cause?: Pick<GraphQLError, 'nodes'>): GraphQLError {
  return new GraphQLError(message, { nodes: cause?.nodes, extensions: { code, http: { status: 400 } } });
}

/** Throws a store's failure as the reply to a whole request, and any other error as it is. */
export function failRequest(error: unknown): never {
  if (!(error instanceof StoreError)) throw error;
  throw new GraphQLError(error.message, { extensions: { code: error.code, http: { status: 503 } } });
}

export const INTERNAL_ERROR = { message: 'Internal server error.', extensions: { code: 'INTERNAL_SERVER_ERROR' } };

/** What was thrown in the first place, under the errors that GraphQL wraps it in. */
export function causeOf(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? causeOf(error.originalError) : error;
}

/** Gives an error its stable code. One that was not written for clients to read is replaced. */
export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  if (formatted.extensions?.code !== 'INTERNAL_SERVER_ERROR') return formatted;
  const shown = causeOf(error) instanceof UserError ? { extensions: { code: 'BAD_USER_INPUT' } } : INTERNAL_ERROR;
  return { ...formatted, ...shown };
}
