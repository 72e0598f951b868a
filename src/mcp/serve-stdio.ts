import { once } from 'node:events';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { UserError } from '../common/user-error.js';
import { withKnowledge } from '../queries/knowledge.js';
import { warmUp } from '../queries/warm-up.js';
import type { Store } from '../store/store.js';
import { TOOLS } from './tools.js';

const INSTRUCTIONS =
  'Japanese common sense, mined from text: which predicates a noun takes, and which words are alike or go together. ' +
  'Give every word, statement and question in Japanese. Facts tell what is often said, which is not always true.';

/** Serves the tools until the client has closed stdin and its last calls have been answered. */
export async function serveStdio(store: Store, version: string): Promise<void> {
  await warmUp(store);
  const running = new Set<Promise<unknown>>();
  const server = new McpServer({ name: 'joshiki', version }, { instructions: INSTRUCTIONS });
  for (const [name, { run, ...description }] of Object.entries(TOOLS)) {
    const annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };
    server.registerTool(name, { ...description, annotations }, async (input) => {
      const call = withKnowledge(store, (knowledge) => run(knowledge, input));
      running.add(call);
      const result = await call.catch(mask).finally(() => running.delete(call));
      return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
    });
  }
  await Promise.all([once(process.stdin, 'end'), server.connect(new StdioServerTransport())]);
  await Promise.allSettled(running);
}

/** The SDK shows an error's message to the model, so one that was not written for it goes to the log instead. */
function mask(error: unknown): never {
  if (error instanceof UserError) throw error;
  console.error(error);
  throw new Error('Internal server error.');
}
