import Papa from 'papaparse';
import { runCli } from '../run-cli.js';
import { smallFolder } from '../small-folder.js';
import { idOf, smallTables } from '../small-tables.js';

const AWKWARD = { 猫: '=1+1', 狼: '@SUM(A1)\nx', 傘: '-2', 蚊: '＝A1', 雨: 'a,"b"' };
const tables = smallTables();
for (const [lemma, awkward] of Object.entries(AWKWARD)) tables.words[idOf(lemma)].lemma = awkward;
const kb = await smallFolder(tables);

const exported = async (...args) => (await runCli(['export', ...args, '--kb', kb])).stdout;
const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('prints every fact as JSON Lines, with its words as they are', async () => {
  const facts = jsonLines(await exported());
  expect(facts).toHaveLength(tables.facts.noun.length);
  expect(facts).toContainEqual({
    noun: '犬',
    case: 'GA',
    particle: 'が',
    predicate: '吠える',
    count: 60,
    negatedCount: 3,
    score: 0.95,
    exclusion: null,
  });
  expect(facts.map(({ noun }) => noun)).toEqual(expect.arrayContaining(Object.values(AWKWARD)));
});

test('prints the edges of every relation, the same in both formats', async () => {
  const edges = jsonLines(await exported('edges'));
  expect(edges).toHaveLength(33);
  expect(edges).toContainEqual({
    relation: 'antonym',
    source: '踏む',
    sourceKind: 'VERB',
    target: '離す',
    targetKind: 'VERB',
    score: 1,
  });
  const { data } = Papa.parse(await exported('edges', '--format', 'csv'), {
    header: true,
    skipEmptyLines: true,
    dynamicTyping: true,
  });
  expect([data.length, data.at(-1)]).toEqual([edges.length, edges.at(-1)]);
});

test('CSV opens in a spreadsheet with every word as text', async () => {
  const csv = await exported('facts', '--format', 'csv');
  expect(csv).toMatch(/^\uFEFFnoun,case,particle,predicate,count,negatedCount,score,exclusion\r\n/);
  expect(csv).toContain('\r\n犬,GA,が,いる,90,0,0.1,TOO_GENERAL\r\n');
  const nouns = Papa.parse(csv, { header: true }).data.map(({ noun }) => noun);
  expect(nouns).toEqual(expect.arrayContaining(["'=1+1", "'@SUM(A1)\nx", "'-2", "'＝A1", 'a,"b"']));
});
