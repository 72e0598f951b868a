import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Histogram, Registry } from 'prom-client';

/** Logs a fault without its stack, and without the paths and credentials that its message may hold. */
export function logFault(log: FastifyBaseLogger, fault: unknown): void {
  const cause = String(fault)
    .replace(/\n\s+at .*/g, '')
    .replace(/\S*[/\\]\S*/g, '[path]');
  log.error({ cause }, 'internal error');
}

/** Logs and measures every request. Neither holds what was asked, which is the client's own text. */
export function monitorRequests(app: FastifyInstance): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const durations = new Histogram({
    name: 'joshiki_http_request_duration_seconds',
    help: 'Time from a request to the end of its reply.',
    labelNames: ['route', 'status'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [registry],
  });
  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const route = request.routeOptions.url ?? 'unknown';
    durations.observe({ route, status }, elapsedTime / 1000);
    const line = { method: request.method, route, status, ms: Math.round(elapsedTime * 10) / 10, client: request.ip };
    app.log[status >= 500 ? 'error' : status >= 400 ? 'info' : 'debug'](line, 'request');
    done();
  });
  return registry;
}
