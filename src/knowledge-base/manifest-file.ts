import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod/mini';
import { UserError } from '../common/user-error.js';
import { FORMAT_VERSION, type Manifest } from './manifest.js';

export const MANIFEST_FILE = 'manifest.json';

export interface ManifestFile extends Manifest {
  /** Each table's file, so that a damaged one is never served. */
  files: Record<string, { bytes: number; sha256: string }>;
}

const size = z.number().check(z.nonnegative());
const header = z.object({ format: z.literal('joshiki'), formatVersion: z.int().check(z.positive()) });
const schema = z.extend(header, {
  id: z.string(),
  sentences: size,
  nouns: size,
  predicates: size,
  facts: size,
  dimensions: z.object({ similarity: size, topic: size }),
  sources: z.array(z.object({ name: z.string(), sentences: size, weight: size })),
  parameters: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  files: z.record(z.string(), z.object({ bytes: size, sha256: z.string() })),
});

export function damaged(folder: string, cause: string): UserError {
  return new UserError(`The knowledge base in ${folder} is damaged: ${cause}. Build or copy it again.`);
}

function readJson(folder: string): unknown {
  const text = readFileSync(join(folder, MANIFEST_FILE), 'utf8');
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether joshiki, of any version, wrote this folder. */
export function isKnowledgeBase(folder: string): boolean {
  return existsSync(join(folder, MANIFEST_FILE)) && header.safeParse(readJson(folder)).success;
}

export function readManifestFile(folder: string): ManifestFile {
  if (!existsSync(folder)) throw new UserError(`There is no knowledge base at ${folder}: the folder does not exist.`);
  if (!existsSync(join(folder, MANIFEST_FILE))) {
    throw new UserError(`${folder} is not a knowledge base: it has no ${MANIFEST_FILE}.`);
  }
  const json = readJson(folder);
  if (json === undefined) throw damaged(folder, `${MANIFEST_FILE} is not valid JSON`);
  const version = header.safeParse(json).data?.formatVersion;
  if (!version) throw new UserError(`${folder} is not a knowledge base: joshiki did not write its ${MANIFEST_FILE}.`);
  if (version > FORMAT_VERSION) {
    throw new UserError(
      `The knowledge base in ${folder} has format version ${version}, which is newer than this joshiki's ${FORMAT_VERSION}. Upgrade joshiki.`,
    );
  }
  const { data, error } = schema.safeParse(json);
  if (!data) throw damaged(folder, `"${error.issues[0].path.join('.')}" is missing or wrong in ${MANIFEST_FILE}`);
  return data;
}

export async function checksum(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { highWaterMark: 1 << 20 }), hash);
  return hash.digest('hex');
}
