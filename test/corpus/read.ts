import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listInputs } from '../../src/corpus/list-inputs.js';
import { readInput } from '../../src/corpus/read-input.js';
import { scratchFolder } from '../run-cli.js';

export const folder = scratchFolder();

export function write(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Everything that reading gives: paragraphs and other passages as `items`, and what was reported. */
export async function readPath(path, options = {}) {
  const result = { items: [], skipped: {}, bytes: 0 };
  const report = {
    skipped: (reason, n = 1) => (result.skipped[reason] = (result.skipped[reason] ?? 0) + n),
    bytes: (n) => (result.bytes += n),
  };
  for (const input of await listInputs([path], report)) {
    for await (const passages of readInput(input, options, report)) {
      result.items.push(...passages.flatMap((each) => (each.kind === 'text' ? each.text.split('\n') : [each])));
    }
  }
  return result;
}

export async function read(name, content, options = {}) {
  return (await readPath(write(name, content), options)).items;
}

export function fact(noun, particle, predicate, count = 1, negated = false) {
  return { kind: 'fact', noun, particle, predicate, count, negated };
}
