import { runCli } from '../run-cli.js';
import { smallFolder } from '../small-folder.js';

const kb = await smallFolder();
const show = (...args) => runCli(['show', ...args, '--kb', kb]);

test('shows a noun in columns', async () => {
  expect(await show('ｲﾇ', '--first', '3')).toEqual({
    code: 0,
    stderr: '',
    stdout: `犬（いぬ） noun, seen 500×, also written いぬ、イヌ

Common sense
  犬が吠える    0.950  60×
  犬を飼う      0.900  70×
  犬に噛まれる  0.700  20×

Similar, and what they share
  猫    0.992  を飼う、がかわいい、がいる
  動物  0.936  を飼う
  狼    0.936  が吠える、に噛まれる

Associated
  猫、狼
`,
  });
});

test('shows a predicate, and names its homophones', async () => {
  const { stdout } = await show('さす');
  expect(stdout).toMatch(/^差す（さす） verb.*Takes\n {2}傘を差す[^\n]*\n\nSee also 刺す\n$/s);
});

test('finds an inflected predicate', async () => {
  expect((await show('吠えた')).stdout).toMatch(/^吠える（ほえる） verb/);
});

test('suggests words after a miss', async () => {
  expect(await show('ブレーギ')).toEqual({
    code: 1,
    stdout: '',
    stderr: 'joshiki: The knowledge base has no word "ブレーギ". Did you mean ブレーキ?\n',
  });
});

test('loads neither GraphQL nor the analyzer for a word that it finds directly', async () => {
  const { stderr } = await runCli(['show', '犬', '--kb', kb], { env: { NODE_DEBUG: 'esm' } });
  expect(stderr).toContain('/lexicon.js');
  expect(stderr).not.toMatch(/@apollo|node_modules\/graphql|\/analyzer\.js/);
});
