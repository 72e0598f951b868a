import { z } from 'zod';
import { UserError } from '../common/user-error.js';
import type { Word } from '../knowledge-base/tables.js';
import type { findWords } from '../queries/find-word.js';
import type { Knowledge } from '../queries/knowledge.js';
import { search } from '../queries/search.js';

/** What a model reads of a tool, and what the tool does. The SDK holds input and output to the schemas. */
export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  title: string;
  description: string;
  inputSchema: Input;
  outputSchema: Output;
  run(knowledge: Knowledge, input: z.output<Input>): Promise<z.output<Output>>;
}

/** Types `run` by the schemas beside it. */
export function tool<Input extends z.ZodObject, Output extends z.ZodObject>(definition: Tool<Input, Output>): Tool {
  return definition;
}

export const text = z.string().min(1).max(2000);
export const score = z.number().describe('From 0 to 1');
export const count = (usual: number, things: string) =>
  z.int().min(1).max(100).default(usual).describe(`How many ${things}`);

/** The likeliest word that `find` gives. For an unknown one, a model is told what it might try instead. */
export async function findKnown(knowledge: Knowledge, typed: string, find: typeof findWords): Promise<Word> {
  const [word] = await find(knowledge, typed);
  if (word) return word;
  const near = (await search(knowledge, typed, 5)).map(({ lemma }) => lemma);
  throw new UserError(`"${typed}" was not found.${near.length > 0 ? ` Words like it: ${near.join(', ')}.` : ''}`);
}
