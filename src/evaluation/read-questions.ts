import { createHash } from 'node:crypto';
import { z } from 'zod';
import { InputError } from '../corpus/input-error.js';
import { parseTable } from '../corpus/records/split-rows.js';
import { readText } from '../corpus/read-text.js';
import { tidy } from '../queries/spelling.js';
import type { GoldOptions } from './read-gold.js';

export interface GoldQuestion {
  question: string;
  choices: string[];
  /** The index of the right choice. */
  label: number;
}

const text = z.union([z.string(), z.number()]).transform((value) => tidy(String(value)));
const QUESTION = z
  .object({
    question: text.pipe(z.string().min(1)),
    choices: z.array(text).min(2),
    label: text.pipe(z.string().regex(/^\d+$/)),
  })
  .transform(({ label, ...rest }) => ({ ...rest, label: Number(label) }))
  .refine(({ choices, label }) => label < choices.length);

/** Questions in JCommonsenseQA's form: as JSON Lines, a JSON array or a table. */
export async function readQuestions(path: string, options?: GoldOptions): Promise<GoldQuestion[]> {
  const wanted = 'Each needs a question, choice0, choice1 and so on, and the number of the right choice as its label.';
  const questions = recordsOf(path, (await readText(path, options)).trim()).map((record, index) => {
    const fields = Object.entries(record ?? {});
    const choices = fields
      .filter(([name]) => /^choice\d+$/.test(name))
      .sort(([a], [b]) => Number(a.slice(6)) - Number(b.slice(6)));
    const { data } = QUESTION.safeParse({
      choices: choices.map(([, choice]) => choice),
      ...Object.fromEntries(fields),
    });
    if (!data) throw new InputError(path, `question ${index + 1} is incomplete. ${wanted}`);
    return data;
  });
  if (questions.length === 0) throw new InputError(path, `it has no questions. ${wanted}`);
  return questions;
}

function recordsOf(path: string, content: string): (object | null)[] {
  if (!/^[[{]/.test(content)) {
    const [header, ...rows] = parseTable(path, content);
    return rows.map((row) => Object.fromEntries(header.map((name, i) => [name.toLowerCase(), row[i]])));
  }
  const lines = content.startsWith('[') ? [content] : content.split('\n');
  return lines.flatMap((line, index) => {
    try {
      return line.trim() ? JSON.parse(line) : [];
    } catch (error) {
      throw new InputError(path, `line ${index + 1} is not JSON (${(error as Error).message})`);
    }
  });
}

const hash = (content: string) => createHash('sha256').update(content).digest();

/** A quarter of all questions, chosen by their text alone, is never fitted on. */
export function isHeldOut({ question }: GoldQuestion): boolean {
  return hash(question)[0] % 4 === 0;
}

/** The same for the same questions, in any order or format. */
export function fingerprint(questions: readonly GoldQuestion[]): string {
  return hash(
    questions
      .map(({ question }) => question)
      .sort()
      .join('\n'),
  ).toString('hex', 0, 8);
}
