// Every query over HTTP and through the library; start-up and memory; what the limits refuse and what they allow.
import { open } from '../../dist/index.js';
import { DEAR_QUERIES } from '../dear-queries.js';
import { drawWords } from '../draw-words.js';
import { QUERIES } from '../queries.js';
import { load, post, serve, summarize } from '../serving.js';

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function timeLibrary(joshiki, { query, variables }, draw) {
  async function run(seconds) {
    const times = [];
    for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
      times.push(await milliseconds(() => joshiki.query(query, variables(draw))));
    }
    return summarize(times, seconds);
  }
  await run(0.2);
  return run(0.6);
}

/** The longest that another client waits while the query runs bounds the stall from above. */
async function stall(url, request) {
  let [running, longest] = [true, 0];
  const reply = post(url, ...request).finally(() => (running = false));
  while (running) longest = Math.max(longest, await milliseconds(() => post(url, '{ __typename }')));
  await reply;
  return longest;
}

async function timeLimits(url, joshiki, make, nouns) {
  let [allowed, refused] = [1, 1001];
  while (refused - allowed > 1) {
    const size = (allowed + refused) >> 1;
    if ((await joshiki.query(...make(size, nouns))).errors) refused = size;
    else allowed = size;
  }
  // It is run often enough to be compiled, which stalls too.
  const stalls = [];
  for (let run = 0; run < 5; run++) stalls.push(await stall(url, make(allowed, nouns)));
  const refusal = await milliseconds(() => post(url, ...make(refused, nouns)));
  return {
    'largest size': allowed,
    'longest stall': Math.round(Math.max(...stalls)),
    'refusal of the next': Math.round(refusal),
  };
}

async function printTable(title, entries, measure) {
  const rows = {};
  for (const [name, entry] of entries) rows[name] = await measure(entry);
  console.log(title);
  console.table(rows);
}

export default async function ({ kb }) {
  const draw = await drawWords(kb);
  const start = performance.now();
  const server = await serve(['--kb', kb]);
  try {
    await post(server.url, QUERIES[0].query, QUERIES[0].variables(draw));
    console.log(`First answer after ${Math.round(performance.now() - start)} ms, in ${await server.megabytes()} MB`);

    const queries = QUERIES.map((entry) => [entry.name, entry]);
    await printTable('HTTP, 16 connections (ms)', queries, (entry) => load(server.url, entry, draw));
    const joshiki = await open({ kb });
    await printTable('Library, one at a time (ms)', queries, (entry) => timeLibrary(joshiki, entry, draw));
    await printTable('The dearest queries allowed (ms)', Object.entries(DEAR_QUERIES), (make) =>
      timeLimits(server.url, joshiki, make, draw.commonestNouns),
    );
    await joshiki.close();
    console.log(`After all that, ${await server.megabytes()} MB`);
  } finally {
    await server.stop();
  }
}
