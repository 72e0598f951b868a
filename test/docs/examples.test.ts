import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { transformSync } from '@swc/core';
import { globSync } from 'tinyglobby';
import { packagePath } from '../../src/common/package-path.js';
import { CLI } from '../run-cli.js';
import { SEED, serveSeed } from '../seed.js';

const ROOT = packagePath('.');
const blocks = globSync(['README*', 'docs/**/*.md'], { cwd: ROOT }).flatMap((file) => {
  const page = readFileSync(packagePath(file), 'utf8');
  return [...page.matchAll(/^ *```(\w*)\n([^]*?)^ *```/gm)].map(({ 1: language, 2: code, index }) => ({
    place: `${file}:${page.slice(0, index).split('\n').length}`,
    language,
    code,
  }));
});

/** A query as a string in other code: 'query (…) {…}' or "{ noun(…) … }". */
const QUOTED =
  /"((?:query\b[^"{]*)?\{\s*\w+\s*[({](?:[^"\\]|\\.)*)"|['`]((?:query\b[^'`{]*)?\{\s*\w+\s*[({:][^'`]*)['`]/g;
const examples = blocks.flatMap(({ place, language, code }) => {
  if (language === 'graphql') return [[place, code]];
  if (language === 'cypher') return [];
  return [...code.matchAll(QUOTED)].map(([, double, single]) => [place, single ?? JSON.parse(`"${double}"`)]);
});

const { url, data } = await serveSeed();

test('the examples are found, in blocks of their own and within other code', () => {
  expect(examples.filter(([place]) => place.startsWith('docs/recipes.md'))).toHaveLength(7);
});

test.each(examples)('the query at %s finds something', async (_, source) => {
  const required = [...source.matchAll(/\$(\w+): (\[?)String!\]?!?/g)];
  const variables = Object.fromEntries(required.map(([, name, list]) => [name, list ? ['犬'] : '犬']));
  for (const value of Object.values(await data(source, variables))) expect([value ?? []].flat()).not.toHaveLength(0);
});

describe('the recipe', () => {
  const recipe = (wanted) =>
    blocks
      .find(({ place, language }) => place.startsWith('docs/recipes.md') && language === wanted)
      .code.replace('http://127.0.0.1:4000', new URL(url).origin);
  const env = { ...process.env, no_proxy: '127.0.0.1', PYTHONUTF8: '1' };
  const run = async (command, ...args) => (await promisify(execFile)(command, args, { cwd: ROOT, env })).stdout;

  test('for curl runs', async () => {
    expect(JSON.parse(await run('sh', '-c', recipe('sh'))).data.answer[0].text).toBe('傘');
  });

  test('for Python runs', async () => {
    expect(await run('python3', '-c', recipe('python'))).toBe('傘\n');
  });

  test('for TypeScript runs', async () => {
    const source = recipe('ts').replace('open()', `open(${JSON.stringify({ kb: SEED })})`);
    const { code } = transformSync(source, { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } });
    expect(await run(process.execPath, '--input-type=module', '-e', code)).toMatch(/^- 傘を(差|さ)す$/m);
  });

  test('for an MCP client runs', async () => {
    const { args } = JSON.parse(recipe('json')).mcpServers.joshiki;
    const client = new Client({ name: 'test', version: '0' });
    await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, ...args, '--kb', SEED] }));
    const result = await client.callTool({ name: 'answer', arguments: { question: '吠える動物は？' } });
    await client.close();
    expect(result.structuredContent.answers[0].text).toBe('犬');
  });
});
