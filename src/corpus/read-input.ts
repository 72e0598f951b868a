import { decode } from './bytes/decode.js';
import { unpack } from './bytes/unpack.js';
import type { Input } from './list-inputs.js';
import type { Passage } from './passage.js';
import type { ReadOptions, ReadReport } from './read-options.js';
import { splitLines } from './split-lines.js';

/** An input's passages, streamed in batches. */
export async function* readInput(input: Input, options: ReadOptions, report?: ReadReport): AsyncIterable<Passage[]> {
  for await (const { name, bytes } of unpack(input, report)) {
    for await (const lines of splitLines(name, decode(name, bytes, options))) {
      yield [{ kind: 'text', text: lines.join('\n') }];
    }
  }
}
