import { setTimeout as delay } from 'node:timers/promises';
import { startServer } from '../../../src/graphql/http/start-server.js';
import { idOf } from '../../small-tables.js';
import { edition } from './editions.js';

const QUERY = `{ knowledgeBase { id } noun(text: "犬") { count commonSense { count } similar { noun { commonSense { count } } } } }`;

export function swapping(neo4j) {
  beforeEach(() => neo4j.loadAfresh(edition(1)));
  const countOf = async (graph) => (await graph.facts([{ word: idOf('犬'), first: 1 }]))[0][0].count;

  test('under load, no request fails or mixes two knowledge bases, and running servers follow', async () => {
    const stores = [await neo4j.open(), await neo4j.open({ cacheSize: 0 })];
    const servers = await Promise.all(
      stores.map((store) => startServer(store, { host: '127.0.0.1', port: 0, logLevel: 'silent' })),
    );
    let loading = true;
    async function client({ url }) {
      const replies = new Set();
      const request = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ query: QUERY }),
      };
      while (loading) {
        replies.add(await (await fetch(`${url}/graphql`, request)).text());
        await delay(5);
      }
      // Every number in a reply is its edition's.
      return [...replies].map((reply) => (reply.includes('errors') ? reply : [...new Set(reply.match(/\d+/g))].join()));
    }
    const clients = Promise.all([...servers, ...servers].map(client));
    try {
      await neo4j.load(edition(2));
      await neo4j.load(edition(3));
    } finally {
      loading = false;
      await clients.finally(() => Promise.all(servers.map((server) => server.close())));
    }
    expect(await clients).toEqual(Array(4).fill(['1', '2', '3']));
  });

  test('the old knowledge base is deleted only when a slow reader is done with it', async () => {
    const store = await neo4j.open({ cacheSize: 0 });
    let load;
    const counts = await store.read(async (graph) => {
      const before = await countOf(graph);
      await new Promise((resolve) => {
        const note = (message) => message.includes('readers') && resolve();
        load ??= neo4j.load(edition(2), { note, measure: (_, stage) => stage(() => {}) });
      });
      await delay(5000);
      return [before, await store.read(countOf), await countOf(graph)];
    });
    expect(counts).toEqual([1, 2, 1]);
    await load;
    expect(await neo4j.cypher('MATCH ()-[fact:FACT {count: 1}]->() RETURN fact')).toEqual([]);
  });

  test('a read whose knowledge base vanishes all the same starts again, even if it hides the failure', async () => {
    const store = await neo4j.open({ cacheSize: 0 });
    let replaced;
    const counts = await store.read(async (graph) => {
      const before = await countOf(graph);
      await (replaced ??= neo4j.loadAfresh(edition(2)));
      return [before, await countOf(graph).catch(() => null)];
    });
    expect(counts).toEqual([2, 2]);
  });
}
