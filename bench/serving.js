// Starts servers and puts them under load.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import autocannon from 'autocannon';
import { packagePath } from '../dist/common/package-path.js';

const HEADERS = { 'content-type': 'application/json' };

/** Starts `joshiki serve` with the arguments, such as `['--kb', kb]` or `['--neo4j', uri]`. */
export function serve(args, env = {}) {
  return startServer([packagePath('dist/cli/main.js'), 'serve', '--port', '0', '--log-level', 'error', ...args], env);
}

/** Runs Node with the arguments, until it prints its URL. */
export async function startServer(command, env) {
  const child = spawn(process.execPath, command, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(child, 'exit');
  const [url] = String(await Promise.race([once(child.stdout, 'data'), exit])).match(/http:\S+/) ?? [];
  if (!url) throw new Error('The server did not start.');
  return {
    url,
    async megabytes() {
      const metrics = await (await fetch(new URL('/metrics', url))).text();
      return Math.round(metrics.match(/^process_resident_memory_bytes (\d+)/m)[1] / 1e6);
    },
    stop: () => (child.kill(), exit),
  };
}

export async function post(url, query, variables) {
  return (await fetch(url, { method: 'POST', headers: HEADERS, body: JSON.stringify({ query, variables }) })).json();
}

/** A row of a table: requests a second, and percentiles of the times in milliseconds. */
export function summarize(times, seconds) {
  const sorted = Float64Array.from(times).sort();
  const percentile = (share) => Number(sorted[Math.floor(share * sorted.length)]?.toFixed(2));
  return {
    'req/s': Math.round(times.length / seconds),
    p50: percentile(0.5),
    p95: percentile(0.95),
    p99: percentile(0.99),
  };
}

/** Sends one of queries.js to any GraphQL server, after a warm-up. Throws if a reply has errors. */
export async function load(url, { name, query, variables }, draw, { connections = 16, seconds = 2 } = {}) {
  async function run(duration) {
    const times = [];
    const start = performance.now();
    const { errors, mismatches } = await autocannon({
      url,
      connections,
      duration,
      sampleInt: 100,
      method: 'POST',
      headers: HEADERS,
      requests: [
        { setupRequest: (request) => ({ ...request, body: JSON.stringify({ query, variables: variables(draw) }) }) },
      ],
      verifyBody: (body) => body.startsWith('{"data":') && !body.includes('"errors":'),
    }).on('response', (_client, _status, _bytes, time) => times.push(time));
    if (errors + mismatches > 0) throw new Error(`${errors + mismatches} requests for "${name}" failed.`);
    return [times, (performance.now() - start) / 1000];
  }
  // Neo4j can spend the whole warm-up on planning the first query.
  await post(url, query, variables(draw));
  await run(seconds / 3);
  return summarize(...(await run(seconds)));
}
