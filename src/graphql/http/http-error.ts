import type { ErrorCode } from '../errors.js';

/** A refusal that comes before GraphQL. Its reply has the shape of a GraphQL error all the same. */
export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }

  get body() {
    return { errors: [{ message: this.message, extensions: { code: this.code } }] };
  }
}
