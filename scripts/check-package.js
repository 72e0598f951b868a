// Installs joshiki outside the checkout, as a user would, and runs `build`, `serve` and the library's example there.
// It installs the tarball of `npm pack`, or with `--git` the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const checkout = new URL('..', import.meta.url);
const home = mkdtempSync(join(tmpdir(), 'joshiki-package-'));
const joshiki = join(home, 'node_modules/.bin/joshiki');
const QUERY = '{ noun(text: "いぬ") { commonSense { slot } } fact(text: "犬が吠えた") { text } }';

function run(command, args, cwd = home) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function check({ data }) {
  assert(data.noun.commonSense.some(({ slot }) => slot === 'を飼う'));
  assert.equal(data.fact.text, '犬が吠える');
}

async function checkServer() {
  const server = spawn(joshiki, ['serve', '--port', '0'], { cwd: home, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /http\S+\/graphql/.exec(line)?.[0];
      if (!url) continue;
      const headers = { 'content-type': 'application/json' };
      check(await (await fetch(url, { method: 'POST', headers, body: JSON.stringify({ query: QUERY }) })).json());
      return assert.match(await (await fetch(new URL('/', url))).text(), /<script/);
    }
    assert.fail('The server stopped before it listened.');
  } finally {
    server.kill();
    await exited;
  }
}

try {
  const pack = () => run('npm', ['pack', '--silent', '--pack-destination', home], checkout).trim().split('\n').at(-1);
  const source = process.argv.includes('--git') ? `git+${checkout.href}` : `./${pack()}`;
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--no-audit', '--no-fund', source]);

  run(joshiki, ['build', 'node_modules/joshiki/sample', '--out', 'kb']);
  check(JSON.parse(run(joshiki, ['query', QUERY, '--kb', 'kb'])));
  await checkServer();
  const example = `import { open } from 'joshiki';
    const joshiki = await open();
    console.log(JSON.stringify(await joshiki.query(${JSON.stringify(QUERY)})));
    await joshiki.close();`;
  writeFileSync(join(home, 'example.js'), example);
  check(JSON.parse(run(process.execPath, ['example.js'])));
  console.log(`${source} builds, serves and works as a library.`);
} finally {
  rmSync(home, { recursive: true, force: true });
}
