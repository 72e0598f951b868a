import { lookup } from 'node:dns/promises';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import fastifyStatic from '@fastify/static';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { packagePath } from '../../common/package-path.js';
import { UserError } from '../../common/user-error.js';
import { warmUp } from '../../queries/warm-up.js';
import { StoreError } from '../../store/store-error.js';
import type { Store } from '../../store/store.js';
import { createApollo } from '../create-apollo.js';
import { LIMITS } from '../limits/limits.js';
import { type AccessOptions, guardApi, guardOrigins, isLoopback } from './access.js';
import { HttpError, sendError } from './http-error.js';
import { logFault, monitorRequests } from './monitoring.js';

export interface ServerOptions extends AccessOptions {
  host: string;
  port: number;
  /** The addresses or ranges of the proxies whose `X-Forwarded-For` names the client. */
  trustedProxies?: string[];
  logLevel: string;
  /** Standard error by default. */
  logStream?: { write(line: string): void };
}

export interface Server {
  /** Without a path: `http://127.0.0.1:4000`. */
  url: string;
  /** Stops listening, and resolves once the requests under way have been answered. */
  close(): Promise<void>;
}

const PUBLIC_RATE_LIMIT = 3000;
const DRAIN_TIMEOUT = 10_000;
const REQUEST_TIMEOUT = 30_000;

const SECURITY_HEADERS = {
  'content-security-policy': "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
};

// npm gives the files of every release one date, so validators made from it would keep an old explorer in browsers.
const EXPLORER = { root: packagePath('dist/explorer'), preCompressed: true, etag: false, lastModified: false };

async function createApp(store: Store, options: ServerOptions): Promise<FastifyInstance> {
  const app = Fastify({
    logger: { level: options.logLevel, stream: options.logStream ?? process.stderr },
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: REQUEST_TIMEOUT,
    trustProxy: options.trustedProxies ?? false,
    frameworkErrors: sendError,
    // A request that arrives on an open connection while the server drains is answered like any other.
    return503OnClosing: false,
  });
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => {
    throw new HttpError(404, 'NOT_FOUND', 'There is nothing here. The API is at /graphql.');
  });
  app.addHook('onSend', (_, reply, __, done) => {
    reply.headers(SECURITY_HEADERS);
    // While draining, a connection that was kept alive would hold the server open.
    if (!app.server.listening) reply.header('connection', 'close');
    done();
  });
  const metrics = monitorRequests(app);
  await guardOrigins(app, options);

  // These routes need no token.
  await app.register(fastifyStatic, EXPLORER);
  app.get('/health', () => ({ status: 'live' }));
  app.get('/ready', async (_, reply) => {
    try {
      await store.ready();
      return { status: 'ready' };
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      return reply.code(503).send({ status: 'not ready', code: error.code });
    }
  });

  const apollo = await createApollo(store, (fault) => logFault(app.log, fault));
  await app.register(async (api) => {
    await guardApi(api, options);
    api.all('/graphql', fastifyApolloHandler(apollo));
    api.get('/metrics', async (_, reply) => reply.type(metrics.contentType).send(await metrics.metrics()));
  });
  app.addHook('onClose', () => apollo.stop());
  return app;
}

const LISTEN_FAULTS: Record<string, string> = {
  EACCES: 'this user may not use that port',
  EADDRINUSE: 'the port is in use. Choose another with --port',
  EADDRNOTAVAIL: 'this machine does not have that address',
  EAI_AGAIN: 'there is no such host',
  ENOTFOUND: 'there is no such host',
};

/** Loads the store, and serves it until closed. Closing the store is left to the caller. */
export async function startServer(store: Store, options: ServerOptions): Promise<Server> {
  const { host, port } = options;
  const cannotListen = ({ code = '', message }: NodeJS.ErrnoException): never => {
    throw new UserError(`Cannot listen on ${host}:${port}: ${LISTEN_FAULTS[code] ?? message}.`);
  };
  const { address } = await lookup(host).catch(cannotListen);
  const rateLimit = options.rateLimit ?? (isLoopback(address) ? 0 : PUBLIC_RATE_LIMIT);

  await warmUp(store);
  const app = await createApp(store, { ...options, rateLimit });
  const url = await app.listen({ host, port }).catch(cannotListen);
  return {
    url,
    async close() {
      app.log.info('draining');
      const deadline = setTimeout(() => app.server.closeAllConnections(), DRAIN_TIMEOUT);
      await app.close();
      clearTimeout(deadline);
    },
  };
}
