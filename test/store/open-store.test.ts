import { openStore } from '../../src/store/open-store.js';
import { runCli } from '../run-cli.js';

test.each([
  ['bolt://neo4j:hunter2@127.0.0.1:1', 'holds credentials'],
  ['bolt://neo4j:12/hunter2#@127.0.0.1:1', 'holds credentials'],
  ['bolt://127.0.0.1:1?password=hunter2', 'must end with its host and port'],
  ['bolt://neo4j:hunter2', 'must be like bolt://HOST:PORT'],
  ['http://127.0.0.1:1', 'must be like bolt://HOST:PORT'],
  ['127.0.0.1:1', 'must be like bolt://HOST:PORT'],
  ['', 'must be like bolt://HOST:PORT'],
])('the URI "%s" is refused without being quoted', async (uri, cause) => {
  const error = await openStore({ neo4j: { uri } }).catch((error) => error);
  expect(error).toMatchObject({ name: 'UserError', message: expect.stringContaining(cause) });
  expect(error.stack).not.toContain('hunter2');
});

test('options that do not go together are refused', async () => {
  await expect(openStore({ kb: 'seed', neo4j: { uri: 'bolt://127.0.0.1:1' } })).rejects.toThrow('not both');
  expect(await runCli(['show', '犬', '--database', 'x'])).toMatchObject({
    code: 1,
    stderr: 'joshiki: --database needs --neo4j.\n',
  });
});
