import { freePort } from '../../../scripts/neo4j/neo4j-server.js';
import { startServer } from '../../../src/graphql/http/start-server.js';
import { Connection } from '../../../src/store/neo4j/connection.js';
import { runCli } from '../../run-cli.js';
import { smallFolder } from '../../small-folder.js';
import { edition } from './editions.js';
import { eventually } from './throwaway-neo4j.js';

const FOLDER = await smallFolder();
const ENDLESS = 'UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b RETURN sum(a % b)';

export function failures(neo4j) {
  const failureOf = async (options) =>
    (await neo4j.open(options)).ready().catch(({ code, message }) => `${code} ${message}`);

  test('each way of failing to start has its own code and message', async () => {
    await neo4j.wipe();
    const closed = `127.0.0.1:${await freePort()}`;
    expect(await failureOf({ uri: `bolt://${closed}` })).toBe(
      `STORE_UNAVAILABLE Cannot reach Neo4j at bolt://${closed}: nothing listens there.`,
    );
    expect(await failureOf({ uri: `neo4j://${closed}` })).toMatch(/^STORE_UNAVAILABLE Cannot reach Neo4j/);
    expect(await failureOf({ uri: neo4j.uri.replace('bolt://127.0.0.1', 'bolt+ssc://127.0.0.1') })).toMatch(
      /^STORE_UNAVAILABLE .* TLS/,
    );
    expect(await failureOf({ password: undefined })).toMatch(/^STORE_UNAUTHORIZED .* NEO4J_PASSWORD/);
    expect(await failureOf({ password: 'not the one' })).toMatch(
      /^STORE_UNAUTHORIZED .* refused the username or password/,
    );
    expect(await failureOf({})).toMatch(/^STORE_EMPTY .* Run `joshiki load` first/);
    expect(await failureOf({ database: 'other' })).toMatch(/^STORE_EMPTY .* no database named "other"/);
    const { manifest, table } = edition(1);
    await neo4j.load({ table, manifest: { ...manifest, formatVersion: 99 } });
    expect(await failureOf({})).toMatch(/^STORE_INCOMPATIBLE .* format version 99/);
  });

  test.each([
    ['load', '--kb', FOLDER],
    ['serve', '--port', '0'],
    ['show', '犬'],
  ])('`%s` reports a wrong password in a line that does not hold it', async (...args) => {
    // Another user's name, so that Neo4j does not lock the tests' own out.
    const env = { NEO4J_USERNAME: args[0], NEO4J_PASSWORD: 'hunter2hunter2' };
    const { code, stdout, stderr } = await runCli([...args, '--neo4j', neo4j.uri], { env });
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^joshiki: [^\n]* refused the username or password[^\n]*\n$/);
    expect(stderr).not.toContain('hunter2');
  });

  test('a read that runs too long is stopped', async () => {
    const connection = new Connection(neo4j.options);
    await expect(connection.read(ENDLESS, {}, { timeout: 100 })).rejects.toMatchObject({ code: 'STORE_TIMEOUT' });
    await connection.close();
  });

  test('a poll that a busy Neo4j stops fails no request', async () => {
    await neo4j.loadAfresh(edition(1));
    const store = await neo4j.open();
    await store.ready();
    const { connection } = store;
    const read = connection.read.bind(connection);
    connection.read = () => read(ENDLESS, {}, { timeout: 100 });
    await expect(store.ready()).resolves.toBeUndefined();
  });

  test('a server says so while Neo4j is empty, hung or dead, and recovers by itself', async () => {
    await neo4j.loadAfresh(edition(1));
    const stores = [await neo4j.open(), await neo4j.open({ uri: neo4j.uri.replace('bolt', 'neo4j'), cacheSize: 0 })];
    const servers = await Promise.all(
      stores.map((store) => startServer(store, { host: '127.0.0.1', port: 0, logLevel: 'silent' })),
    );
    const body = JSON.stringify({ query: '{ noun(text: "犬") { commonSense(first: 1) { text } } }' });
    async function stateOf({ url }) {
      const reply = await fetch(`${url}/graphql`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      });
      const { data, errors } = await reply.json();
      return [errors?.[0].extensions.code ?? data.noun.commonSense[0].text, (await fetch(`${url}/ready`)).status];
    }
    const become = (...state) =>
      eventually(async () => expect(await Promise.all(servers.map(stateOf))).toEqual([state, state]));
    try {
      await become('犬が吠える', 200);
      await neo4j.wipe();
      await become('STORE_EMPTY', 503);
      await neo4j.load(edition(2));
      await become('犬が吠える', 200);

      neo4j.process.kill('SIGSTOP');
      await Promise.all(stores.map((store) => expect(store.ready()).rejects.toThrow('does not answer')));
      await become('STORE_UNAVAILABLE', 503);
      neo4j.process.kill('SIGCONT');
      await become('犬が吠える', 200);

      await neo4j.stop('SIGKILL');
      await become('STORE_UNAVAILABLE', 503);
      await neo4j.start();
      await become('犬が吠える', 200);
    } finally {
      await Promise.all(servers.map((server) => server.close()));
    }
  });
}
