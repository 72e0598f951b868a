import { decode } from './bytes/decode.js';
import { unpack } from './bytes/unpack.js';
import { InputError } from './input-error.js';
import { type Input, listInputs } from './list-inputs.js';
import type { ReadOptions } from './read-options.js';
import { checkLength, splitLines } from './split-lines.js';

type Options = Pick<ReadOptions, 'encoding'>;

/** An input's lines as they were typed, blank ones too, in batches: unpacked and decoded, but in no format. */
export async function* readLines(input: Input, { encoding }: Options = {}): AsyncIterable<string[]> {
  for await (const { name, bytes } of unpack(input)) yield* splitLines(name, decode(name, bytes, { encoding }));
}

/** The whole of a small file, unpacked and decoded. Every line ends in `\n`. */
export async function readText(path: string, options: Options = {}): Promise<string> {
  const [input] = await listInputs([path]);
  if (input.inFolder) throw new InputError(path, 'it is a folder, not a file');
  let text = '';
  for await (const lines of readLines(input, options)) {
    text += `${lines.join('\n')}\n`;
    checkLength(path, 'the file', text.length);
  }
  return text;
}

/** The rows of a small table, header included, whatever its separator. Cells are trimmed and blank rows dropped. */
export async function readTable(path: string, options: Options = {}): Promise<string[][]> {
  const { parseTable } = await import('./records/split-rows.js');
  return parseTable(path, await readText(path, options));
}
