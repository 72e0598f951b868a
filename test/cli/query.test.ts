import { runCli } from '../run-cli.js';
import { smallFolder } from '../small-folder.js';

const kb = await smallFolder();
const query = (args, options = {}) => runCli(['query', ...args, '--kb', kb], options);
const NOUN = 'query ($text: String!) { noun(text: $text) { lemma } }';

test('prints the answer to a query from stdin, with its variables', async () => {
  const { code, stdout, stderr } = await query(['-', '--variables', '{"text": "ねこ", "constructor": 1}'], {
    input: `\uFEFF${NOUN}\r\n`,
  });
  expect([code, JSON.parse(stdout), stderr]).toEqual([0, { data: { noun: { lemma: '猫' } } }, '']);
});

test("fails with the server's error", async () => {
  const { code, stdout, stderr } = await query(['{ noun(text: "犬") { similar(first: 1000) { shared { text } } } }']);
  expect([code, JSON.parse(stdout).errors[0].extensions]).toEqual([1, { code: 'QUERY_TOO_COMPLEX' }]);
  expect(stderr).toMatch(/^joshiki: The query costs .*\n$/);
});

test.each(['{text: 1}', '[]'])('refuses the variables %s', async (variables) => {
  const { code, stderr } = await query([NOUN, '--variables', variables]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/--variables.*It takes a JSON object/)]);
});
