import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Connection } from '../../../src/store/neo4j/connection.js';
import { claimKeys } from '../../../src/store/neo4j/load/publish.js';
import { CLI } from '../../run-cli.js';
import { smallFolder } from '../../small-folder.js';
import { idOf } from '../../small-tables.js';
import { randomKnowledgeBase } from '../random-tables.js';
import { duringStage, edition, editionTables } from './editions.js';
import { eventually } from './throwaway-neo4j.js';

const large = randomKnowledgeBase(2, { nouns: 600, predicates: 300, degree: 20 });
const LARGE_FOLDER = await smallFolder(
  Object.fromEntries(
    await Promise.all(Object.keys(editionTables(0)).map(async (name) => [name, await large.table(name)])),
  ),
);

export function loading(neo4j) {
  const census = () =>
    neo4j.cypher(`MATCH (node) RETURN labels(node) AS kind, count(*) AS count ORDER BY kind
      UNION ALL MATCH ()-[link]->() RETURN type(link) AS kind, count(*) AS count ORDER BY kind`);
  /** The edition that Cypher users see, and the one that a new store serves. */
  async function live() {
    const rows = await neo4j.cypher(
      "MATCH (:Noun {lemma: '犬'})-[fact:FACT {rank: 1}]->(:Predicate) RETURN fact.count AS count",
    );
    const [facts] = await (await neo4j.open()).read((graph) => graph.facts([{ word: idOf('犬'), first: 1 }]));
    return [...rows, ...facts].map(({ count }) => count);
  }
  const stop = () => {
    throw new Error('stopped');
  };

  let whole;
  beforeEach(async () => {
    await neo4j.loadAfresh(edition(1));
    whole = await census();
  });

  test('a repeated load changes nothing, unless the live graph has been damaged', async () => {
    expect(await neo4j.load(edition(1))).toBe(false);
    await neo4j.cypher('MATCH ()-[edge:IS_A]->() WITH edge LIMIT 1 DELETE edge');
    expect(await neo4j.load(edition(1))).toBe(true);
    expect(await census()).toEqual(whole);
  });

  test('a killed load leaves the live graph whole, and the next one clears up without waiting for it', async () => {
    const args = [CLI, 'load', '--kb', LARGE_FOLDER, '--neo4j', neo4j.uri];
    const child = spawn(process.execPath, args, { env: neo4j.env });
    await once(child.stderr, 'data');
    await eventually(async () =>
      expect(await neo4j.cypher('MATCH (word:JoshikiWord {id: 800})-[:FACT]-() RETURN 1')).not.toEqual([]),
    );
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(await live()).toEqual([1, 1]);
    expect(await census()).not.toEqual(whole);
    expect(await neo4j.load(edition(1))).toBe(false);
    expect(await census()).toEqual(whole);
  });

  test('a load that stops while it deletes the old graph has published the new one', async () => {
    await expect(neo4j.load(edition(2), duringStage('Deleting', stop))).rejects.toThrow('stopped');
    expect(await live()).toEqual([2, 2]);
    expect(await neo4j.load(edition(2))).toBe(false);
    expect(await census()).toEqual(whole);
  });

  test('loads at once take turns, even in a database that has no indexes yet', async () => {
    await neo4j.wipe();
    for (const [kind, drop] of [
      ['CONSTRAINTS', 'CONSTRAINT'],
      ['RANGE INDEXES', 'INDEX'],
    ]) {
      for (const { name } of await neo4j.cypher(`SHOW ${kind} YIELD name`)) await neo4j.cypher(`DROP ${drop} ${name}`);
    }
    expect(await Promise.all([neo4j.load(edition(2)), neo4j.load(edition(3))])).toEqual([true, true]);
    expect([
      [2, 2],
      [3, 3],
    ]).toContainEqual(await live());
    expect(await census()).toEqual(whole);
  });

  /** Runs `action` when a load has written everything and checked nothing. */
  const afterWriting = (action) => ({ note() {}, measure: (_, stage) => stage(() => {}).then(action) });

  test('a load whose counts are wrong is not published', async () => {
    const damage = () => neo4j.cypher('MATCH ()-[fact:FACT {count: 2}]->() WITH fact LIMIT 1 DELETE fact');
    await expect(neo4j.load(edition(2), afterWriting(damage))).rejects.toThrow('21 FACT where there should be 22');
    expect(await live()).toEqual([1, 1]);
  });

  test('a load that has lost its turn is not published', async () => {
    const other = new Connection(neo4j.options);
    const overtake = () => claimKeys(other).finally(() => other.close());
    await expect(neo4j.load(edition(2), afterWriting(overtake))).rejects.toThrow('Another load began');
    expect(await live()).toEqual([1, 1]);
  });

  test("other people's nodes are left alone, and their links to words follow the switch", async () => {
    await neo4j.cypher(`
      MATCH (dog:Noun {lemma: '犬'}), (cat:Noun {lemma: '猫'}), (mosquito:Noun {lemma: '蚊'})
      CREATE (mine:Noun {lemma: '犬', mine: 1, key: dog.key, id: dog.id})-[:FACT {rank: 9, mine: 2}]->(:Predicate {lemma: '走る', mine: 3}),
        (dog)-[:SIMILAR_TO {rank: 1, score: 1, mine: 4}]->(mine), (dog)-[:CHASES {mine: 5}]->(cat),
        (dog)-[:SIMILAR_TO {mine: 6}]->(cat), (mine)-[:HATES {mine: 7}]->(mosquito)`);
    const theirs = () =>
      neo4j.cypher(`MATCH (node) WHERE node.mine IS NOT NULL RETURN [elementId(node), labels(node), properties(node)] AS row ORDER BY node.mine
        UNION ALL MATCH (a)-[link]->(b) WHERE link.mine IS NOT NULL
        RETURN [a.lemma, a.mine, type(link), properties(link), b.lemma, b.mine] AS row ORDER BY link.mine`);
    const before = await theirs();
    const tables = editionTables(2);
    tables.words[idOf('蚊')].lemma = '虻';
    await neo4j.load({ ...edition(2), table: async (name) => tables[name] });

    expect(before).toHaveLength(7);
    expect(await theirs()).toEqual(before);
    expect(await neo4j.cypher('MATCH (a:Noun)-[:CHASES]->(b:Noun) RETURN [a.count, b.count] AS counts')).toEqual([
      { counts: [2, 2] },
    ]);
    expect(await neo4j.cypher('MATCH (word:FormerWord) RETURN word.lemma AS lemma')).toEqual([{ lemma: '蚊' }]);
    const store = await neo4j.open();
    const [edges] = await store.read((graph) => graph.edges('similar', [{ word: idOf('犬') }]));
    expect(edges.map(({ target }) => target)).toEqual(['猫', '動物', '狼'].map(idOf));
  });
}
