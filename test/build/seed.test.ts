import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/common/package-path.js';
import { runCli } from '../run-cli.js';
import { SEED, serveSeed } from '../seed.js';

const { data } = await serveSeed();

test('犬 barks, is kept, and is like 猫', async () => {
  const { noun } = await data(
    '{ noun(text: "犬") { commonSense { slot examples { text } } similar { noun { lemma } shared { text } } } }',
  );
  expect(noun.commonSense.slice(0, 2)).toEqual([
    { slot: 'を飼う', examples: [] },
    { slot: 'が吠える', examples: [] },
  ]);
  expect(noun.similar[0].noun.lemma).toBe('猫');
  expect(noun.similar[0].shared).toContainEqual({ text: 'を飼う' });
});

test.each([
  [['りんご', 'リンゴ', '林檎'], 1],
  [['子供', '子ども', 'こども'], 1],
  [['橋', '箸', '端'], 3],
  [['雨', '飴'], 2],
  [['風', '風邪'], 2],
  [['科学', '化学'], 2],
])('%j are %d words', async (texts, words) => {
  const { nouns } = await data('query ($texts: [String!]!) { nouns(texts: $texts) { lemma } }', { texts });
  expect(new Set(nouns.map(({ lemma }) => lemma)).size).toBe(words);
});

// The lists are model-labelled.
test.each(['common-sense.tsv', 'more-common-sense.tsv'])('has 90%% of what %s expects', async (file) => {
  const list = packagePath(`test/build/fixtures/${file}`);
  const { stdout } = await runCli(['eval', 'common-sense', list, '--kb', SEED, '--json']);
  const recallOf = (name) => JSON.parse(stdout).reports[0].rows.find((row) => row.list === name).recall.value;
  expect(recallOf('commonSense, RECOMMENDED')).toBeGreaterThanOrEqual(0.9);
  expect(recallOf('similar')).toBeGreaterThanOrEqual(0.9);
});

test('stays small enough for git', () => {
  const sizes = readdirSync(SEED).map((file) => statSync(join(SEED, file)).size);
  expect(Math.max(...sizes)).toBeLessThan(45e6);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(70e6);
});
