import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { DuckDBConnection } from '@duckdb/node-api';
import { withDuckDB } from '../common/duckdb.js';
import { UserError } from '../common/user-error.js';
import { checksum, isKnowledgeBase, MANIFEST_FILE, type ManifestFile } from './manifest-file.js';
import { FORMAT_VERSION, type Manifest } from './manifest.js';
import { fileOf, TABLE_FORMATS, TABLE_NAMES } from './table-formats.js';
import type { Tables } from './tables.js';

export type Provenance = Pick<Manifest, 'sources' | 'parameters'>;

/** Refuses a destination that holds anything but a knowledge base. */
export function checkDestination(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new UserError(`${folder} is a file. Name a folder to write to.`);
  if (readdirSync(folder).length > 0 && !isKnowledgeBase(folder)) {
    throw new UserError(
      `${folder} is not a knowledge base and is not empty, so it is left alone. Name another folder.`,
    );
  }
}

/** Writes beside the folder and then swaps it in, so that a failure leaves an earlier knowledge base whole. */
export async function writeKnowledgeBase(folder: string, tables: Tables, provenance: Provenance): Promise<Manifest> {
  checkDestination(folder);
  const destination = existsSync(folder) ? realpathSync(folder) : resolve(folder);
  mkdirSync(dirname(destination), { recursive: true });
  const staging = mkdtempSync(join(dirname(destination), `.${basename(destination)}.writing-`));
  const next = join(staging, 'next');
  const manifest = describe(tables, provenance);
  try {
    mkdirSync(next);
    const files: ManifestFile['files'] = {};
    for (const name of TABLE_NAMES) {
      const path = join(next, fileOf(name));
      // One thread lays the same rows out as the same bytes.
      await withDuckDB({ threads: 1 }, (db) => writeTable(db, name, tables, manifest, path));
      files[fileOf(name)] = { bytes: statSync(path).size, sha256: await checksum(path) };
    }
    writeFileSync(join(next, MANIFEST_FILE), `${JSON.stringify({ ...manifest, files }, null, 2)}\n`);
    swap(next, destination, join(staging, 'previous'));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return manifest;
}

async function writeTable<Name extends keyof Tables>(
  db: DuckDBConnection,
  name: Name,
  tables: Tables,
  manifest: Manifest,
  path: string,
): Promise<void> {
  const rows = await TABLE_FORMATS[name].stage(db, tables[name], manifest);
  // Past the dictionary's limit, a column of sorted ids is written as its differences, which is much smaller.
  const layout =
    'COMPRESSION zstd, COMPRESSION_LEVEL 9, PARQUET_VERSION v2, ROW_GROUP_SIZE 1000000, DICTIONARY_SIZE_LIMIT 30000';
  await db.run(`COPY (${rows}) TO $path (FORMAT parquet, ${layout})`, { path });
}

function swap(next: string, destination: string, previous: string): void {
  checkDestination(destination);
  if (!existsSync(destination)) return renameSync(next, destination);
  // What the user keeps beside the tables, such as a README, stays.
  cpSync(destination, next, { recursive: true, force: false, verbatimSymlinks: true, preserveTimestamps: true });
  renameSync(destination, previous);
  try {
    renameSync(next, destination);
  } catch (error) {
    renameSync(previous, destination);
    throw error;
  }
}

function describe(tables: Tables, { sources, parameters }: Provenance): Manifest {
  const { words, vectors, facts } = tables;
  const nouns = words.filter((word) => word.kind === 'NOUN').length;
  const sentences = sources.reduce((sum, source) => sum + source.sentences, 0);
  return {
    format: 'joshiki',
    formatVersion: FORMAT_VERSION,
    id: hash(tables, { sentences, parameters }),
    sentences,
    nouns,
    predicates: words.length - nouns,
    facts: facts.noun.length,
    dimensions: { similarity: vectors.similarity.length / words.length, topic: vectors.topic.length / words.length },
    sources,
    parameters,
  };
}

function hash(tables: Tables, options: object): string {
  // The sources of the examples are file names, which a knowledge base's identity does not depend on.
  const content = { ...tables, words: [tables.words], examples: [tables.examples.fact, tables.examples.text] };
  const sha = createHash('sha256').update(JSON.stringify(options));
  for (const name of TABLE_NAMES) {
    for (const column of Object.values(content[name]) as (Uint8Array | unknown[])[]) {
      sha.update(`${name} ${column.length}`).update(Array.isArray(column) ? JSON.stringify(column) : column);
    }
  }
  return sha.digest('hex').slice(0, 16);
}
