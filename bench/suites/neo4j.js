// Loads Neo4j, races both stores against Apollo Server + @neo4j/graphql on that graph, and times every query on Neo4j.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { packagePath } from '../../dist/common/package-path.js';
import { drawWords } from '../draw-words.js';
import { loadedNeo4j } from '../loaded-neo4j.js';
import { QUERIES } from '../queries.js';
import { load, post, serve, startServer } from '../serving.js';

const PEER = packagePath('bench/peer');
const RACE_SECONDS = 6;

const FACTS = 'commonSense { case count score predicate { lemma } }';
const ours = (selection) => `query ($text: String!) { noun(text: $text) { ${selection} } }`;

// The peer is asked in two ways, and the faster counts: as its manual pages a list, and with the help of our ranks.
const WAYS = { paged: '', 'by rank': 'rank: { lte: 10 }' };
const top = (where) => `(first: 10, sort: [{ edge: { rank: ASC } }], where: { edge: { ${where} } })`;
const peerFacts = (way) =>
  `factsConnection${top(`exclusion: { eq: null } ${way}`)} { edges { properties { case count score } node { lemma } } }`;
const peers = (selection) => `query ($text: String!) { nouns(where: { lemma: { eq: $text } }) { ${selection} } }`;
const factsOf = (noun) => ({
  commonSense: noun.factsConnection.edges.map(({ properties, node }) => ({ ...properties, predicate: node })),
});

const RACES = [
  { name: "A noun's facts", query: ours(FACTS), peerQuery: (way) => peers(peerFacts(way)), asOurs: factsOf },
  {
    name: 'Its neighbours with their facts',
    query: ours(`similar { score noun { lemma ${FACTS} } }`),
    peerQuery: (way) =>
      peers(`similarConnection${top(way)} { edges { properties { score } node { lemma ${peerFacts(way)} } } }`),
    asOurs: (noun) => ({
      similar: noun.similarConnection.edges.map(({ properties, node }) => ({
        ...properties,
        noun: { lemma: node.lemma, ...factsOf(node) },
      })),
    }),
  },
];

async function race({ name, query, peerQuery, asOurs }, peer, servers, draw) {
  const variables = () => ({ text: draw.noun() });
  for (const given of Array.from({ length: 20 }, variables)) {
    const theirs = await post(peer.url, peerQuery(WAYS.paged), given);
    assert.deepEqual((await post(servers.Embedded.url, query, given)).data.noun, asOurs(theirs.data.nouns[0]));
  }
  const time = ({ url }, query) => load(url, { name, query, variables }, draw, { seconds: RACE_SECONDS });
  // A whole round is thrown away: the JVM is slow to warm up, and whoever ran first would pay for it.
  await time(peer, peerQuery(WAYS.paged));
  for (const server of Object.values(servers)) await time(server, query);
  const rows = {};
  for (const [way, where] of Object.entries(WAYS)) rows[`@neo4j/graphql, ${way}`] = await time(peer, peerQuery(where));
  const best = Math.max(...Object.values(rows).map((row) => row['req/s']));
  for (const [store, server] of Object.entries(servers)) rows[store] = await time(server, query);
  for (const row of Object.values(rows)) row.ratio = Number((row['req/s'] / best).toFixed(1));
  console.log(`${name}, 16 connections (ms)`);
  console.table(rows);
}

/** One request at a time, so that a dear query leaves no backlog for the next to pay for. */
async function timeFields(servers, draw) {
  const rows = {};
  for (const entry of QUERIES) {
    rows[entry.name] = {};
    for (const [store, { url }] of Object.entries(servers)) {
      rows[entry.name][store] = (await load(url, entry, draw, { connections: 1, seconds: 0.9 })).p50;
    }
  }
  console.log('Every query, one at a time (median ms)');
  console.table(rows);
}

export default async function ({ kb }) {
  execFileSync('npm', ['install', '--no-package-lock', '--ignore-scripts', '--silent'], { cwd: PEER });
  const neo4j = await loadedNeo4j(kb);
  const servers = {};
  let peer;
  try {
    const draw = await drawWords(kb);
    const start = performance.now();
    const show = [packagePath('dist/cli/main.js'), 'show', '犬', '--neo4j', neo4j.uri];
    execFileSync(process.execPath, show, { env: { ...process.env, ...neo4j.env } });
    console.log(`\`joshiki show 犬 --neo4j\` took ${Math.round(performance.now() - start)} ms, with cold query plans.`);

    peer = await startServer([`${PEER}/server.js`, neo4j.uri], { ...neo4j.env, NODE_ENV: 'production' });
    servers['Neo4j, cache off'] = await serve(['--neo4j', neo4j.uri, '--neo4j-cache', '0'], neo4j.env);
    servers['Neo4j, as shipped'] = await serve(['--neo4j', neo4j.uri], neo4j.env);
    servers.Embedded = await serve(['--kb', kb]);
    for (const entry of RACES) await race(entry, peer, servers, draw);
    await timeFields(servers, draw);
  } finally {
    await Promise.all([peer, ...Object.values(servers)].map((server) => server?.stop()));
    await neo4j.stop();
  }
}
