import { signal } from '@preact/signals';
import type { TypedDocumentString } from '../generated/operations.js';

export type Operation<Data, Variables> = TypedDocumentString<Data, Variables>;

/** A failed request, with the API's error code, or UNREACHABLE. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** What a server started with a token wants. It is kept until the tab is closed. */
export const token = signal(sessionStorage.getItem('joshiki.token') ?? '');
token.subscribe((value) => sessionStorage.setItem('joshiki.token', value));

/** Relative, so that the explorer also works under a reverse proxy's path. */
export const ENDPOINT = 'graphql';

export const authorization = (): Record<string, string> =>
  token.value ? { authorization: `Bearer ${token.value}` } : {};

interface Reply<Data> {
  data: Data;
  errors?: { message: string; extensions?: { code?: string } }[];
}

export async function request<Data, Variables>(query: Operation<Data, Variables>, variables: Variables): Promise<Data> {
  const { data, errors }: Reply<Data> = await fetch(ENDPOINT, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...authorization() },
    body: JSON.stringify({ query: query.toString(), variables }),
  })
    .then((response) => response.json())
    .catch((error: Error) => {
      throw new ApiError('UNREACHABLE', error.message);
    });
  if (errors) throw new ApiError(errors[0].extensions?.code ?? '', errors[0].message);
  return data;
}
