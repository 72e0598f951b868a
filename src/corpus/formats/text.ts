import { splitLines } from '../split-lines.js';
import { Unwrapper } from '../unwrapper.js';
import type { Document } from './reader.js';

/** Plain text, whose hard-wrapped lines are joined. */
export async function* readPlainText({ name, text }: Document): AsyncIterable<string[]> {
  const unwrapper = new Unwrapper();
  for await (const lines of splitLines(name, text)) yield unwrapper.add(lines);
  yield unwrapper.end();
}

/** A paragraph a line, whatever the lines look like. */
export function readEachLine({ name, text }: Document): AsyncIterable<string[]> {
  return splitLines(name, text);
}
