import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { packagePath } from '../../common/package-path.js';
import { UserError } from '../../common/user-error.js';
import { sharedArray } from '../shared-array.js';
import { CHUNK_LAYOUT } from './chunker.js';
import { type Classifiers, LinearClassifier } from './classifier.js';
import { LINK_LAYOUT } from './link-features.js';

/** The weights of the parser's two classifiers. */
export interface Model {
  chunker: Int8Array;
  linker: Int8Array;
}

export const SHIPPED_MODEL = packagePath('model/parser.bin');

const NAME = 'joshiki parser';
/** Raise the number whenever the features change, so that an older model is refused. */
const SIGNATURE = Buffer.from(`${NAME} 2\n`);
const LINKER_START = SIGNATURE.length + CHUNK_LAYOUT.size;
const FILE_SIZE = LINKER_START + LINK_LAYOUT.size;

/** Refuses to replace a file that is not a model, such as a treebank named by mistake. */
export async function checkModelPath(path: string): Promise<void> {
  const existing = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw new UserError(`${path}: a model cannot be written there (${error.code}).`);
  });
  if (existing?.length && existing.toString('latin1', 0, NAME.length) !== NAME) {
    throw new UserError(`${path}: it exists and is not a model, so it is not replaced.`);
  }
}

/** An earlier model stays whole until the new one is. */
export async function writeModel(path: string, { chunker, linker }: Model): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partial, [SIGNATURE, chunker, linker]);
  await rename(partial, path);
}

export async function readModel(path: string): Promise<Model> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new UserError(`${path}: the model cannot be read (${error.code}).`);
  });
  if (bytes.length !== FILE_SIZE || !SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length))) {
    throw new UserError(`${path}: this is not a whole model from this version of \`joshiki train\`.`);
  }
  return {
    chunker: sharedArray(Int8Array, bytes.subarray(SIGNATURE.length, LINKER_START)),
    linker: sharedArray(Int8Array, bytes.subarray(LINKER_START)),
  };
}

export function classifiersOf({ chunker, linker }: Model): Classifiers {
  return {
    chunker: new LinearClassifier(CHUNK_LAYOUT, chunker),
    linker: new LinearClassifier(LINK_LAYOUT, linker),
  };
}
