import { stripVTControlCharacters } from 'node:util';
import { InputError } from './input-error.js';
import { MAX_LINE } from './limits.js';

/** The lines of a text, without their ends and terminal colours, a batch for each chunk that completes any. */
export async function* splitLines(name: string, text: AsyncIterable<string>): AsyncIterable<string[]> {
  let open = '';
  let count = 0;
  for await (const chunk of text) {
    const lines = chunk.split('\n');
    lines[0] = open + lines[0];
    checkLength(name, `line ${count + 1}`, lines[0].length);
    open = lines.pop() ?? '';
    count += lines.length;
    if (lines.length > 0) yield lines.map(withoutColours);
  }
  if (open !== '') yield [withoutColours(open)];
}

function withoutColours(line: string): string {
  return line.includes('\x1b') ? stripVTControlCharacters(line) : line;
}

/** Refuses something that has to be held whole, and is too long for that. */
export function checkLength(name: string, what: string, length: number): void {
  if (length > MAX_LINE) {
    throw new InputError(name, `${what} is longer than the limit of ${MAX_LINE.toLocaleString('en')} characters`);
  }
}
