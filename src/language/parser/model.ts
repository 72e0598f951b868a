import { readFile } from 'node:fs/promises';
import { packagePath } from '../../common/package-path.js';
import { UserError } from '../../common/user-error.js';
import { replaceFile } from '../replace-file.js';
import { sharedArray } from '../shared-array.js';
import { CHUNK_LAYOUT } from './chunker.js';
import { Cascade, type Classifiers, LinearClassifier } from './classifier.js';
import { EASY_LINK_LAYOUT, LINK_LAYOUT } from './link-layout.js';

/** The weights of the parser's classifiers. */
export interface Model {
  chunks: Int8Array;
  easyLinks: Int8Array;
  links: Int8Array;
}

export const SHIPPED_MODEL = packagePath('model/parser.bin');

const NAME = 'joshiki parser';
/** Raise the number whenever the features change, so that an older model is refused. */
const SIGNATURE = Buffer.from(`${NAME} 3\n`);
const FILE_SIZE = SIGNATURE.length + CHUNK_LAYOUT.size + EASY_LINK_LAYOUT.size + LINK_LAYOUT.size;

export function classifiersOf({ chunks, easyLinks, links }: Model): Classifiers {
  return {
    chunker: new LinearClassifier(CHUNK_LAYOUT, chunks),
    linker: new Cascade(new LinearClassifier(EASY_LINK_LAYOUT, easyLinks), new LinearClassifier(LINK_LAYOUT, links)),
  };
}

export async function readModel(path: string): Promise<Model> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new UserError(`${path}: the model cannot be read (${error.code}).`);
  });
  if (bytes.length !== FILE_SIZE || !SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length))) {
    throw new UserError(`${path}: it is not a whole model from this version of \`joshiki train\`.`);
  }
  let at = SIGNATURE.length;
  const take = (size: number) => sharedArray(Int8Array, bytes.subarray(at, (at += size)));
  return { chunks: take(CHUNK_LAYOUT.size), easyLinks: take(EASY_LINK_LAYOUT.size), links: take(LINK_LAYOUT.size) };
}

/** Refuses to replace a file that is not a model, such as a treebank named by mistake. */
export async function checkModelPath(path: string): Promise<void> {
  const existing = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw new UserError(`${path}: a model cannot be written there (${error.code}).`);
  });
  if (existing?.length && existing.toString('latin1', 0, NAME.length) !== NAME) {
    throw new UserError(`${path}: it exists and is not a model, so it is not replaced.`);
  }
}

export function writeModel(path: string, { chunks, easyLinks, links }: Model): Promise<void> {
  return replaceFile(path, SIGNATURE, chunks, easyLinks, links);
}
