import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../src/common/package-path.js';
import { CLI } from './run-cli.js';

/** The knowledge base that ships. JOSHIKI_TEST_KB puts a candidate for it through the same tests. */
export const SEED = process.env.JOSHIKI_TEST_KB ?? packagePath('seed');

/** Serves the seed from a process of its own until the test file ends. Call it outside a test. */
export async function serveSeed() {
  const args = [CLI, 'serve', '--kb', SEED, '--port', '0', '--log-level', 'error'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  afterAll(() => void child.kill());
  const [url] = String(await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])).match(/http:\S+/) ?? [];
  if (!url) throw new Error(`${SEED} could not be served.`);

  async function data(query, variables = undefined) {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' } };
    const result = await (await fetch(url, { ...request, body: JSON.stringify({ query, variables }) })).json();
    if (result.errors) throw new Error(result.errors[0].message);
    return result.data;
  }
  return { url, data };
}
