import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../common/package-path.js';
import { replaceFile } from '../replace-file.js';
import type { ArrayType } from '../shared-array.js';
import type { Dictionary } from './dictionary.js';

export const DICTIONARY_FOLDER = packagePath('dist/ipadic');
export const HEADER_PATH = join(DICTIONARY_FOLDER, 'header.json');

export type Header = Pick<Dictionary, 'tags' | 'contextCount' | 'characterClasses'>;

/** Writes each array as it lies in memory, so that loading is only reading. */
export async function writeDictionary(dictionary: Dictionary): Promise<void> {
  const { tags, contextCount, characterClasses, tries, ...arrays } = dictionary;
  await replaceFile(HEADER_PATH, JSON.stringify({ tags, contextCount, characterClasses } satisfies Header));
  for (const [name, array] of Object.entries({ ...arrays, ...tries[0] })) await replaceFile(arrayPath(name), array);
}

export async function readDictionary(): Promise<Dictionary> {
  return {
    ...(JSON.parse(await readFile(HEADER_PATH, 'utf8')) as Header),
    tries: [{ labels: await readArray(Uint16Array, 'labels'), nodes: await readArray(Int32Array, 'nodes') }],
    entries: await readArray(Int16Array, 'entries'),
    lemmaHashes: await readArray(Int32Array, 'lemmaHashes'),
    spellings: await readArray(Uint16Array, 'spellings'),
    spellingEnds: await readArray(Int32Array, 'spellingEnds'),
    connections: await readArray(Int16Array, 'connections'),
    startClass: await readArray(Uint8Array, 'startClass'),
    runClass: await readArray(Uint8Array, 'runClass'),
  };
}

async function readArray<T>(Type: ArrayType<T>, name: string): Promise<T> {
  const bytes = await readFile(arrayPath(name));
  const buffer = new SharedArrayBuffer(bytes.length);
  new Uint8Array(buffer).set(bytes);
  return new Type(buffer);
}

function arrayPath(name: string): string {
  return join(DICTIONARY_FOLDER, `${name}.bin`);
}
