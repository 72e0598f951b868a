import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { CLI, runCli } from '../run-cli.js';
import { smallFolder } from '../small-folder.js';

const [kb, damaged, newer] = [await smallFolder(), await smallFolder(), await smallFolder()];

test('serves on loopback with the given token and origin, logs JSON, and exits cleanly on SIGTERM', async () => {
  const args = [CLI, 'serve', '--kb', kb, '--port', '0', '--cors', 'https://app.example/'];
  const child = spawn(process.execPath, args, { env: { ...process.env, JOSHIKI_TOKEN: 'secret' } });
  const [log, exit] = [text(child.stderr), once(child, 'exit')];
  try {
    const [url] = String(await once(child.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\/graphql/);
    const body = JSON.stringify({ query: '{ noun(text: "いぬ") { lemma } }' });
    const headers = { 'content-type': 'application/json', origin: 'https://app.example' };
    const post = (authorization) => fetch(url, { method: 'POST', body, headers: { ...headers, authorization } });
    const reply = await post('Bearer secret');
    expect(await reply.json()).toEqual({ data: { noun: { lemma: '犬' } } });
    expect(reply.headers.get('access-control-allow-origin')).toBe(headers.origin);
    expect((await post('Bearer guess')).status).toBe(401);
  } finally {
    child.kill('SIGTERM');
  }
  expect(await exit).toEqual([0, null]);
  expect(
    (await log)
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toContain('draining');
});

async function refusal(args, env = {}) {
  const { code, stdout, stderr } = await runCli(['serve', '--port', '0', ...args], { env });
  expect([code, stdout, stderr.trimEnd().split('\n').length]).toEqual([1, '', 1]);
  return stderr;
}

test('refuses a damaged knowledge base before it listens', async () => {
  const file = join(damaged, 'examples.parquet');
  writeFileSync(file, readFileSync(file).fill(0, 10, 20));
  expect(await refusal(['--kb', damaged])).toMatch(/damaged.*examples\.parquet/);
});

test('refuses a knowledge base of a newer format', async () => {
  const file = join(newer, 'manifest.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), formatVersion: 99 }));
  expect(await refusal(['--kb', newer])).toMatch(/format.* 99/);
});

test('refuses an empty token rather than serve without one', async () => {
  expect(await refusal(['--kb', kb], { JOSHIKI_TOKEN: '' })).toContain('JOSHIKI_TOKEN is empty');
});
