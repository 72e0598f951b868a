import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { type ErrorCode, INTERNAL_ERROR } from '../errors.js';
import { figure, LIMITS } from '../limits/limits.js';
import { logFault } from './monitoring.js';

/** A refusal that comes before GraphQL. */
export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

function toHttpError(error: FastifyError): HttpError {
  if (error instanceof HttpError) return error;
  const { statusCode = 500, message } = error;
  if (statusCode === 413) {
    return new HttpError(413, 'REQUEST_TOO_LARGE', `The body has more than ${figure(LIMITS.bodyBytes)} bytes.`);
  }
  if (statusCode === 415) return new HttpError(415, 'BAD_REQUEST', 'Send the body as "application/json".');
  if (statusCode < 500) return new HttpError(statusCode, 'BAD_REQUEST', message);
  return new HttpError(500, 'INTERNAL_SERVER_ERROR', INTERNAL_ERROR.message);
}

/** Replies in the shape of a GraphQL error, so that clients have one kind to handle. */
export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { statusCode, code, message } = toHttpError(error);
  if (statusCode === 500) logFault(request.log, error);
  void reply.code(statusCode).send({ errors: [{ message, extensions: { code } }] });
}
