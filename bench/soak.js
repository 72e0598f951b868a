// `npm run soak [-- --kb DIR --minutes N]`: mixed load on both stores at once, with Neo4j killed and restarted in the
// middle. Fails on a wrong answer, a failure outside the outage, a crash, or memory that keeps growing.
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { drawWords } from './draw-words.js';
import { loadedNeo4j } from './loaded-neo4j.js';
import { QUERIES } from './queries.js';
import { post, serve } from './serving.js';

const CLIENTS = 8;
const SAMPLES = 20;
/** Of the last quarter's memory over the second's. The first quarter fills the caches. */
const MOST_GROWTH = 1.25;
const RECOVERY_SECONDS = 30;

const { values } = parseArgs({
  options: { kb: { type: 'string', default: 'seed' }, minutes: { type: 'string', default: '10' } },
});
const duration = Number(values.minutes) * 60_000;
if (!(duration > 0)) throw new Error('--minutes takes a number above 0.');

const draw = await drawWords(values.kb);
const neo4j = await loadedNeo4j(values.kb);
const embedded = await serve(['--kb', values.kb]);
// It would log every request that the outage fails.
const remote = await serve(['--neo4j', neo4j.uri, '--log-level', 'silent'], neo4j.env);
const tally = { equal: 0, unavailable: 0 };
const faults = [];
let [running, outage] = [true, false];

/** Each query goes to both stores, so that each store's answer checks the other's. */
async function client(turn) {
  while (running) {
    const { name, query, variables } = QUERIES[turn++ % QUERIES.length];
    const given = variables(draw);
    const beganInOutage = outage;
    const [expected, actual] = await Promise.all([embedded, remote].map(({ url }) => post(url, query, given)));
    const unavailable = actual.errors?.every(({ extensions }) => extensions.code === 'STORE_UNAVAILABLE');
    if (!expected.errors && isDeepStrictEqual(actual, expected)) tally.equal++;
    else if (!expected.errors && unavailable && (beganInOutage || outage)) tally.unavailable++;
    else faults.push(`${name} ${JSON.stringify(given)}: ${JSON.stringify(expected.errors ?? actual).slice(0, 300)}`);
  }
}

async function killAndRestart() {
  await delay(duration / 2);
  outage = true;
  await neo4j.stop('SIGKILL');
  await delay(duration / 60);
  await neo4j.start();
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  while (!(await fetch(new URL('/ready', remote.url))).ok && seconds() < RECOVERY_SECONDS) await delay(100);
  console.log(`Neo4j was killed and restarted; the server waited ${seconds().toFixed(1)} s more.`);
  outage = false;
}

async function watchMemory() {
  const samples = [];
  while (samples.length < SAMPLES) {
    await delay(duration / SAMPLES);
    samples.push({ 'embedded MB': await embedded.megabytes(), 'Neo4j store MB': await remote.megabytes(), ...tally });
    console.error(`${samples.length}/${SAMPLES}: ${tally.equal} equal answers, ${faults.length} faults`);
  }
  console.table(samples);
  for (const store of ['embedded MB', 'Neo4j store MB']) {
    const peak = (quarter) =>
      Math.max(...samples.slice((quarter * SAMPLES) / 4, ((quarter + 1) * SAMPLES) / 4).map((row) => row[store]));
    if (peak(3) > peak(1) * MOST_GROWTH) faults.push(`${store} grew from ${peak(1)} to ${peak(3)}`);
  }
}

try {
  // A server that crashes fails its clients' requests, which ends the run.
  await Promise.all([
    Promise.all([watchMemory(), killAndRestart().then(() => delay(duration / 10))]).then(() => (running = false)),
    ...Array.from({ length: CLIENTS }, (_, index) => client(3 * index)),
  ]);
} finally {
  await Promise.all([embedded.stop(), remote.stop(), neo4j.stop()]);
}
console.log(`${tally.equal} equal answers, ${tally.unavailable} refused during the outage, ${faults.length} faults`);
for (const fault of faults.slice(0, 10)) console.log(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
