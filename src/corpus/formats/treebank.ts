import { type TreebankFormat, TreebankReader } from '../../language/treebank/treebank-reader.js';
import { InputError } from '../input-error.js';
import { checkLength, splitLines } from '../split-lines.js';
import type { Document, Item } from './reader.js';

/** Another parser's sentences. */
export async function* readTreebank(format: TreebankFormat, { name, text }: Document): AsyncIterable<Item[]> {
  const reader = new TreebankReader(format, name);
  for await (const lines of splitLines(name, text)) {
    const sentences: Item[] = [];
    for (const line of lines) {
      const bunsetsu = reader.read(line);
      if (bunsetsu) sentences.push({ kind: 'parsed', bunsetsu });
    }
    yield sentences;
  }
  const bunsetsu = reader.end();
  if (bunsetsu) yield [{ kind: 'parsed', bunsetsu }];
}

/** MeCab's output has no dependencies, so it is turned back into text. */
export async function* readMecab({ name, text }: Document): AsyncIterable<string[]> {
  let sentence = '';
  for await (const lines of splitLines(name, text)) {
    const sentences: string[] = [];
    for (const line of lines) {
      if (line.trimEnd() !== 'EOS') sentence += line.split('\t', 1)[0];
      else {
        sentences.push(sentence);
        sentence = '';
      }
    }
    checkLength(name, 'a sentence', sentence.length);
    yield sentences;
  }
  if (sentence.trim() !== '') throw new InputError(name, 'it is truncated: its last sentence has no EOS');
}
