import { createHash, timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import ipaddr from 'ipaddr.js';
import { HttpError } from './http-error.js';

export interface AccessOptions {
  /** Names that the server is reached by, such as a reverse proxy's. Once there are any, no other name is answered. */
  allowedHosts?: string[];
  /** The origins whose pages may call the API, or `*`. */
  corsOrigins?: string[];
  /** Requests a minute from one address; 0 for no limit. */
  rateLimit?: number;
  /** What clients must send as `Authorization: Bearer`. */
  token?: string;
}

export function isLoopback(address: string): boolean {
  return address === '127.0.0.1' || (isIP(address) > 0 && ipaddr.process(address).range() === 'loopback');
}

/**
 * Guards every route against other sites' pages. Such a page can point its own name at 127.0.0.1 (DNS rebinding), and
 * the browser then lets it read the replies; but its requests still carry that name.
 */
export async function guardOrigins(app: FastifyInstance, { allowedHosts = [], corsOrigins = [] }: AccessOptions) {
  const names = new Set(['localhost', ...allowedHosts.map((name) => name.toLowerCase())]);
  app.addHook('onRequest', ({ headers, socket }, _, done) => {
    // Not Fastify's `hostname`, which behind a trusted proxy is a header that a page can set.
    const hostname = headers.host?.toLowerCase().replace(/:\d+$/, '') ?? '';
    const known = names.has(hostname) || isIP(hostname.replace(/^\[(.*)\]$/, '$1')) > 0;
    if (known || (allowedHosts.length === 0 && !isLoopback(socket.localAddress ?? ''))) return done();
    done(new HttpError(403, 'FORBIDDEN', 'The server does not answer to this host name. Add it with --allow-host.'));
  });
  if (corsOrigins.length > 0) {
    await app.register(cors, { origin: corsOrigins.includes('*') ? '*' : corsOrigins, methods: ['GET', 'POST'] });
  }
}

/** Guards the routes of one scope. The rate limit comes first, so that it also slows the guessing of tokens. */
export async function guardApi(api: FastifyInstance, { rateLimit: max, token }: AccessOptions) {
  if (max) {
    await api.register(rateLimit, {
      global: false,
      max,
      timeWindow: 60_000,
      errorResponseBuilder: (_, { after }) =>
        new HttpError(429, 'RATE_LIMITED', `The limit is ${max} requests a minute. Try again in ${after}.`),
    });
    api.addHook('onRequest', api.rateLimit());
  }
  if (token) {
    // Digests have one length, so comparing them takes the same time for every guess.
    const digest = (text: string) => createHash('sha256').update(text).digest();
    const expected = digest(token);
    api.addHook('onRequest', async ({ headers }, reply) => {
      const [, sent = ''] = /^Bearer +(.*)/i.exec(headers.authorization ?? '') ?? [];
      if (timingSafeEqual(digest(sent), expected)) return;
      reply.header('www-authenticate', 'Bearer');
      throw new HttpError(401, 'UNAUTHENTICATED', 'Send the token as "Authorization: Bearer TOKEN".');
    });
  }
}
