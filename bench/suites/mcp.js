// Each MCP tool through the official client, one call at a time.
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { packagePath } from '../../dist/common/package-path.js';
import { drawWords } from '../draw-words.js';
import { ASKING } from '../queries.js';
import { summarize } from '../serving.js';

const CALLS = [
  ['look_up', 'look_up', (draw) => ({ word: draw.noun() })],
  ['ground', 'ground', ASKING.passage],
  ['answer, 5 choices', 'answer', ASKING.choices],
  ['answer, open', 'answer', ASKING.question],
  ['plausibility', 'plausibility', ASKING.statements],
  ['nouns_with', 'nouns_with', ASKING.slots],
  ['path', 'path', ASKING.ends],
];

export default async function ({ kb }) {
  const draw = await drawWords(kb);
  const client = new Client({ name: 'bench', version: '0' });
  const args = [packagePath('dist/cli/main.js'), 'mcp', '--kb', kb];
  const start = performance.now();
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  console.log(`Connected after ${Math.round(performance.now() - start)} ms`);

  async function run(name, input, seconds) {
    const times = [];
    for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
      const before = performance.now();
      const { isError, content } = await client.callTool({ name, arguments: input(draw) });
      if (isError) throw new Error(`${name}: ${content[0].text}`);
      times.push(performance.now() - before);
    }
    return summarize(times, seconds);
  }
  try {
    const rows = {};
    for (const [title, name, input] of CALLS) {
      await run(name, input, 0.5);
      rows[title] = await run(name, input, 2);
    }
    console.table(rows);
  } finally {
    await client.close();
  }
}
