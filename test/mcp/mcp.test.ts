import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CLI, runCli } from '../run-cli.js';
import { smallFolder } from '../small-folder.js';

const kb = await smallFolder();
const client = new Client({ name: 'test', version: '0' });
beforeAll(() =>
  client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp', '--kb', kb] })),
);
afterAll(() => client.close());

async function call(name, input) {
  const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
  if (isError) throw new Error(content[0].text);
  expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  return structuredContent;
}

test('every tool and argument is described, and only reads', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['look_up', 'ground', 'answer', 'plausibility', 'nouns_with', 'path']);
  for (const { description, inputSchema, annotations } of tools) {
    expect(description.length).toBeGreaterThan(50);
    expect(annotations.readOnlyHint).toBe(true);
    for (const argument of Object.values(inputSchema.properties)) expect(argument.description).toBeTruthy();
  }
});

test('look_up takes a noun or a predicate as it is typed', async () => {
  expect(await call('look_up', { word: 'ｲﾇ', first: 1 })).toEqual({
    lemma: '犬',
    reading: 'いぬ',
    kind: 'NOUN',
    facts: [{ text: '犬が吠える', count: 60, score: 0.95 }],
    similar: ['猫'],
    associated: ['猫'],
  });
  expect((await call('look_up', { word: '吠えた' })).facts.map(({ text }) => text)).toEqual([
    '犬が吠える',
    '狼が吠える',
  ]);
});

test('the other tools answer', async () => {
  expect(await call('ground', { text: '雨が降った', first: 1 })).toMatchObject({ context: '- 雨が降る' });
  const { answers } = await call('answer', { question: '雨の日に差すものは？', choices: ['犬', '傘'] });
  expect(answers[0].text).toBe('傘');
  expect(answers[0].evidence[0]).toEqual({ from: '傘', to: '差す', kind: 'FACT', score: 0.97, fact: '傘を差す' });
  const { verdicts } = await call('plausibility', { statements: ['犬が吠える', '象が吠える'] });
  expect(verdicts.map(({ basis }) => basis)).toEqual(['OBSERVED', 'UNKNOWN_WORD']);
  expect(await call('nouns_with', { slots: ['が吠える', 'を飼う'] })).toEqual({
    nouns: [{ lemma: '犬', score: 0.925 }],
  });
  expect((await call('path', { from: '雨', to: '傘' })).path).toMatchObject([{ from: '雨', to: '傘' }]);
  expect(await call('path', { from: '雨', to: 'ブレーキ' })).toEqual({ path: null });
});

test('bad input is an error that a model can act on, and the server goes on', async () => {
  await expect(call('look_up', { word: 'ブレーク' })).rejects.toThrow(
    '"ブレーク" was not found. Words like it: ブレーキ',
  );
  await expect(call('path', { from: '犬', to: '象' })).rejects.toThrow('"象" was not found.');
  await expect(call('ground', { text: 'あ'.repeat(2001) })).rejects.toThrow('2000');
  await expect(call('answer', { question: ' ' })).rejects.toThrow('The question is empty.');
  expect((await call('look_up', { word: '猫' })).lemma).toBe('猫');
});

test('a call just before the end of input is answered, and stdout has nothing else', async () => {
  const request = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'look_up', arguments: { word: '犬' } },
  };
  const { code, stdout } = await runCli(['mcp', '--kb', kb], { input: `${JSON.stringify(request)}\n` });
  expect([code, JSON.parse(stdout).result.structuredContent.lemma]).toEqual([0, '犬']);
});

test('a missing knowledge base is one error at the start', async () => {
  const result = await runCli(['mcp', '--kb', `${kb}-missing`]);
  expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^joshiki: .*kb-missing.*\n$/) });
});
