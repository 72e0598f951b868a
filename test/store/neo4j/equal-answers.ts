import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'graphql';
import { drawWords } from '../../../bench/draw-words.js';
import { QUERIES } from '../../../bench/queries.js';
import { packagePath } from '../../../src/common/package-path.js';
import { createQuery } from '../../../src/graphql/create-query.js';
import { schema } from '../../../src/graphql/schema.js';
import { openKnowledgeBase } from '../../../src/knowledge-base/open-knowledge-base.js';
import { openStore } from '../../../src/store/open-store.js';
import { runCli, scratchFolder } from '../../run-cli.js';
import { smallFolder } from '../../small-folder.js';

// The sample is real text, and the small knowledge base has rows in the tables that the sample is too short to fill.
const FOLDERS = { sample: join(scratchFolder(), 'kb'), small: await smallFolder() };

export function equalAnswers(neo4j) {
  test('the queries below reach every root field', () => {
    const asked = QUERIES.flatMap(({ query }) => parse(query).definitions[0].selectionSet.selections);
    expect(new Set(asked.map((field) => field.name.value))).toEqual(
      new Set(Object.keys(schema.getQueryType().getFields())),
    );
  });

  test.each(Object.entries(FOLDERS))('both stores give the same GraphQL answers on the %s', async (name, kb) => {
    if (name === 'sample')
      expect(await runCli(['build', packagePath('sample'), '--out', kb])).toMatchObject({ code: 0 });
    await neo4j.loadAfresh(await openKnowledgeBase(kb));
    const [embedded, remote] = await Promise.all([
      createQuery(await openStore({ kb })),
      createQuery(await neo4j.open()),
    ]);
    const draw = await drawWords(kb);
    for (const { query, variables } of QUERIES) {
      for (const given of Array.from({ length: 3 }, () => variables(draw))) {
        const expected = await embedded(query, given);
        expect(expected.errors).toBeUndefined();
        expect({ query, given, ...(await remote(query, given)) }).toEqual({ query, given, ...expected });
      }
    }
    expect((await remote('{ knowledgeBase { store } }')).data).toEqual({ knowledgeBase: { store: 'NEO4J' } });
  });

  test('`load` publishes, and `show` and `query` print what they do from the folder', async () => {
    await neo4j.wipe();
    const remote = (...args) => runCli([...args, '--neo4j', neo4j.uri, '--database', 'neo4j'], { env: neo4j.env });
    expect(await remote('load', '--kb', FOLDERS.small)).toEqual({
      code: 0,
      stdout: expect.stringContaining('is now live'),
      stderr: expect.stringContaining('100%'),
    });
    for (const args of [
      ['show', '犬'],
      ['query', '{ noun(text: "犬") { commonSense { text } } }'],
    ]) {
      const printed = await remote(...args);
      expect(printed).toEqual({ code: 0, stdout: expect.stringContaining('が吠える'), stderr: '' });
      expect(printed).toEqual(await runCli([...args, '--kb', FOLDERS.small]));
    }
  });

  test("the manual's Cypher queries find what it says", async () => {
    await neo4j.loadAfresh(await openKnowledgeBase(FOLDERS.small));
    const page = readFileSync(packagePath('docs/neo4j.md'), 'utf8');
    const firstRows = [];
    for (const [, cypher] of page.matchAll(/```cypher\n([^]*?)```/g)) firstRows.push((await neo4j.cypher(cypher))[0]);
    expect(firstRows).toEqual([
      { case: 'GA', predicate: '吠える', count: 60, score: 0.95 },
      { noun: '猫', score: 0.9 },
      { noun: '猫', score: 0.992 },
      { case: 'WO', predicate: '飼う' },
      { noun: '雨', case: 'GA', predicate: '降る' },
    ]);
  });

  test('a level of a query is one round trip, and a cached one is none', async () => {
    await neo4j.loadAfresh(await openKnowledgeBase(FOLDERS.small));
    const roundTrips = async (cacheSize) => {
      const store = await neo4j.open({ cacheSize });
      await store.ready();
      const query = await createQuery(store);
      const { reader } = await store.read(async (graph) => graph);
      const counts = [];
      const evaluate = reader.evaluate.bind(reader);
      reader.evaluate = (...args) => (counts[counts.length - 1]++, evaluate(...args));
      for (let time = 0; time < 2; time++) {
        counts.push(0);
        await query('{ nouns(texts: ["犬", "猫", "狼"]) { similar { noun { commonSense { examples { text } } } } } }');
      }
      return counts;
    };
    expect(await roundTrips(undefined)).toEqual([3, 0]);
    expect(await roundTrips(0)).toEqual([3, 3]);
    expect((await roundTrips(5))[1]).toBeGreaterThan(0);
  });
}
