import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { serverAudits } from 'graphql-http';
import { startServer } from '../../src/graphql/http/start-server.js';
import { StoreError } from '../../src/store/store-error.js';
import { smallStore } from '../small-tables.js';
import { storeWith } from './store-with.js';

const FACTS = '{ noun(text: "犬") { commonSense(first: 1) { slot } } }';
const ANSWER = { data: { noun: { commonSense: [{ slot: 'が吠える' }] } } };

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

async function start(options = {}, store = smallStore()) {
  const log = [];
  const logStream = { write: (line) => log.push(JSON.parse(line)) };
  const server = await startServer(store, { host: '127.0.0.1', port: 0, logLevel: 'debug', logStream, ...options });
  servers.push(server);
  const url = `http://127.0.0.1:${new URL(server.url).port}`;

  /** Not `fetch`, which would not send another Host. */
  async function send(path, { body = undefined, ...init } = {}) {
    const [response] = await once(request(url + path, init).end(body), 'response');
    const reply = await text(response);
    const json = /json/.test(response.headers['content-type']) ? JSON.parse(reply) : undefined;
    const code = json?.errors?.[0].extensions.code;
    return { status: response.statusCode, headers: response.headers, text: reply, json, code };
  }
  const post = (body = JSON.stringify({ query: FACTS }), headers = {}) =>
    send('/graphql', { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } });
  return { server, url, log, send, post };
}

test('answers POST, and GET from a client that is not a plain link', async () => {
  const { post, send } = await start();
  const path = `/graphql?query=${encodeURIComponent(FACTS)}`;
  expect(await post()).toMatchObject({ status: 200, json: ANSWER });
  expect(await send(path, { headers: { 'content-type': 'application/json' } })).toMatchObject({ json: ANSWER });
  expect(await send(path)).toMatchObject({ status: 400, code: 'BAD_REQUEST' });
});

test('passes the MUST audits of GraphQL over HTTP', async () => {
  const { url } = await start();
  const audits = serverAudits({ url: `${url}/graphql` }).filter(({ name }) => name.startsWith('MUST'));
  const results = await Promise.all(audits.map((audit) => audit.fn()));
  expect(results.length).toBeGreaterThan(10);
  expect(results.filter(({ status }) => status !== 'ok')).toEqual([]);
});

test('a bad request gets a status, a code and no stack', async () => {
  const { post, send } = await start();
  const replies = [
    [await post('{"query": '), 400, 'BAD_REQUEST'],
    [await post('[]'), 400, 'BAD_REQUEST'],
    [await post(''), 400, 'BAD_REQUEST'],
    [await post('query=x', { 'content-type': 'application/x-www-form-urlencoded' }), 415, 'BAD_REQUEST'],
    [await post(JSON.stringify({ query: FACTS + ' '.repeat(300_000) })), 413, 'REQUEST_TOO_LARGE'],
    [await post(JSON.stringify({ query: '{ nope }' })), 400, 'GRAPHQL_VALIDATION_FAILED'],
    [await post(JSON.stringify({ query: `{ ${'__typename '.repeat(30)} }` })), 400, 'QUERY_TOO_COMPLEX'],
    [await post(JSON.stringify({ query: FACTS.replace('1', '0') })), 400, 'BAD_USER_INPUT'],
    [await send('/nope'), 404, 'NOT_FOUND'],
    [await send('/%zz'), 400, 'BAD_REQUEST'],
    [
      await send('/graphql', { method: 'PUT', body: '{}', headers: { 'content-type': 'application/json' } }),
      405,
      'BAD_REQUEST',
    ],
    [await send('/graphql', { headers: { accept: 'text/html' } }), 400, 'BAD_REQUEST'],
  ];
  expect(replies.map(([{ status, code }]) => [status, code])).toEqual(replies.map(([, ...expected]) => expected));
  for (const [reply] of replies) expect(reply.text).not.toMatch(/stack|node_modules|\.[jt]s:|https?:/);
});

test('a fault leaves no stack, path or password in the reply or the log', async () => {
  const fault = new Error("open '/srv/kb/facts.parquet' at bolt://neo4j:hunter2@db failed");
  const store = storeWith((name, call) => (name === 'facts' ? Promise.reject(fault) : call()));
  const { post, log } = await start({}, store);
  const reply = await post();
  expect(reply.code).toBe('INTERNAL_SERVER_ERROR');
  expect(log).toContainEqual(expect.objectContaining({ cause: 'Error: open [path] at [path] failed' }));
  expect(reply.text + JSON.stringify(log)).not.toMatch(/srv|hunter2|\.[jt]s:/);
});

describe('access', () => {
  const preflight = (origin) => ({ method: 'OPTIONS', headers: { origin, 'access-control-request-method': 'POST' } });
  const allowedOrigin = ({ headers }) => headers['access-control-allow-origin'];

  test('no other origin may read, until it is named', async () => {
    const origin = 'https://app.example';
    const closed = await start();
    expect(allowedOrigin(await closed.send('/graphql', preflight(origin)))).toBeUndefined();
    expect(allowedOrigin(await closed.post(undefined, { origin }))).toBeUndefined();
    expect(await closed.post(undefined, { origin, 'content-type': 'text/plain' })).toMatchObject({
      code: 'BAD_REQUEST',
    });

    const open = await start({ corsOrigins: [origin], token: 'secret' });
    expect(await open.send('/graphql', preflight(origin))).toMatchObject({ status: 204 });
    expect(allowedOrigin(await open.post(undefined, { origin }))).toBe(origin);
    expect(allowedOrigin(await open.post(undefined, { origin: 'https://other.example' }))).toBeUndefined();
  });

  test.each(['127.0.0.1', '0.0.0.0'])('on %s, loopback answers only to its own names', async (host) => {
    const { post, send } = await start({ host });
    for (const name of ['localhost:4000', 'LOCALHOST', '127.0.0.1:4000', '[::1]:4000']) {
      expect(await post(undefined, { host: name })).toMatchObject({ status: 200 });
    }
    for (const name of ['other.example', 'localhost.other.example', '127.0.0.1.other.example:4000']) {
      expect(await post(undefined, { host: name })).toMatchObject({ status: 403, code: 'FORBIDDEN' });
    }
    expect(await send('/metrics', { headers: { host: 'other.example' } })).toMatchObject({ status: 403 });
  });

  test("a proxy's name can be allowed, but not claimed by a forwarded header", async () => {
    const { post } = await start({ allowedHosts: ['api.example'], trustedProxies: ['127.0.0.1'] });
    expect(await post(undefined, { host: 'api.example' })).toMatchObject({ status: 200 });
    expect(await post(undefined, { host: 'other.example', 'x-forwarded-host': 'api.example' })).toMatchObject({
      status: 403,
    });
  });

  test('a token guards the API and the metrics, but not the probes', async () => {
    const { post, send, log } = await start({ token: 'open-sesame' });
    expect(await post()).toMatchObject({
      status: 401,
      code: 'UNAUTHENTICATED',
      headers: { 'www-authenticate': 'Bearer' },
    });
    expect(await post(undefined, { authorization: 'Bearer open' })).toMatchObject({ status: 401 });
    expect(await post(undefined, { authorization: 'Bearer open-sesame' })).toMatchObject({ json: ANSWER });
    const statuses = await Promise.all(
      ['/metrics', '/health', '/ready'].map(async (path) => (await send(path)).status),
    );
    expect(statuses).toEqual([401, 200, 200]);
    expect(JSON.stringify(log)).not.toContain('sesame');
  });

  test('there is a rate limit beyond loopback only', async () => {
    const limitOn = async (host) => (await (await start({ host })).post()).headers['x-ratelimit-limit'];
    expect([await limitOn('127.0.0.1'), await limitOn('0.0.0.0')]).toEqual([undefined, '3000']);
  });

  test('the rate limit counts wrong tokens, spares the probes, and believes only a trusted proxy', async () => {
    const direct = await start({ rateLimit: 2, token: 'secret' });
    const from = (server, client) => server.post(undefined, { 'x-forwarded-for': client });
    expect([(await from(direct, '192.0.2.1')).status, (await from(direct, '192.0.2.2')).status]).toEqual([401, 401]);
    const refused = await from(direct, '192.0.2.3');
    expect(refused).toMatchObject({
      status: 429,
      code: 'RATE_LIMITED',
      headers: { 'retry-after': expect.any(String) },
    });
    expect(await direct.send('/ready')).toMatchObject({ status: 200 });

    const proxied = await start({ rateLimit: 1, trustedProxies: ['127.0.0.1'] });
    const statuses = [];
    for (const client of ['192.0.2.1', '192.0.2.2', '192.0.2.1']) statuses.push((await from(proxied, client)).status);
    expect(statuses).toEqual([200, 200, 429]);
  });
});

describe('operation', () => {
  test('requests are logged and measured, without their text', async () => {
    const { post, send, log } = await start();
    await post();
    await send('/private?q=1');
    const metrics = (await send('/metrics')).text;
    expect(metrics).toContain('joshiki_http_request_duration_seconds_count{route="/graphql",status="200"} 1');
    expect(metrics).toContain('process_resident_memory_bytes');
    expect(log).toContainEqual(expect.objectContaining({ method: 'POST', route: '/graphql', status: 200 }));
    expect(metrics + JSON.stringify(log)).not.toMatch(/犬|private/);
  });

  test('while the store is down the server is live but not ready, and it recovers', async () => {
    let down = false;
    const store = storeWith((_, call) =>
      down ? Promise.reject(new StoreError('STORE_UNAVAILABLE', 'Down.')) : call(),
    );
    const { post, send } = await start({}, store);
    down = true;
    expect(await send('/health')).toMatchObject({ status: 200 });
    expect(await send('/ready')).toMatchObject({ status: 503, json: { code: 'STORE_UNAVAILABLE' } });
    expect(await post()).toMatchObject({ status: 503, code: 'STORE_UNAVAILABLE' });
    down = false;
    expect(await send('/ready')).toMatchObject({ status: 200 });
    expect(await post()).toMatchObject({ json: ANSWER });
  });

  test('closing answers the requests under way, and takes no more', async () => {
    let arrived, resume;
    const arrival = new Promise((resolve) => (arrived = resolve));
    const paused = new Promise((resolve) => (resume = resolve));
    const store = storeWith((name, call) => (name === 'facts' ? (arrived(), paused.then(call)) : call()));
    const { server, post, log } = await start({}, store);
    const reply = post();
    await arrival;
    const closed = server.close();
    await new Promise((resolve) => setTimeout(resolve, 50));
    await expect(post()).rejects.toMatchObject({ code: 'ECONNREFUSED' });
    resume();
    // A connection that was kept alive would hold the server open.
    expect(await reply).toMatchObject({ json: ANSWER, headers: { connection: 'close' } });
    await closed;
    expect(log.map(({ msg }) => msg)).toContain('draining');
  });

  test('a port in use is named', async () => {
    const port = Number(new URL((await start()).url).port);
    await expect(start({ port })).rejects.toThrow(`Cannot listen on 127.0.0.1:${port}: the port is in use.`);
  });
});
