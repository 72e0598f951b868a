import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { literalPath, withDuckDB } from '../common/duckdb.js';
import { checksum, damaged, readManifestFile } from './manifest-file.js';
import { fileOf, TABLE_FORMATS, TABLE_NAMES } from './table-formats.js';
import type { KnowledgeBase, Tables } from './tables.js';

/** Checks the manifest and the files' sizes now, and each table's checksum when it is first read. */
export async function openKnowledgeBase(folder: string): Promise<KnowledgeBase> {
  const { files, ...manifest } = readManifestFile(folder);
  for (const file of TABLE_NAMES.map(fileOf)) {
    const size = statSync(join(folder, file), { throwIfNoEntry: false })?.size;
    if (size === undefined || !(file in files)) throw damaged(folder, `${file} is missing`);
    if (size !== files[file].bytes) throw damaged(folder, `${file} has ${size} bytes, not ${files[file].bytes}`);
  }
  const root = resolve(folder);

  async function read<Name extends keyof Tables>(name: Name): Promise<Tables[Name]> {
    const file = fileOf(name);
    const path = join(root, file);
    if ((await checksum(path)) !== files[file].sha256) throw damaged(folder, `${file} does not match its checksum`);
    return withDuckDB({ threads: 1 }, (db) => TABLE_FORMATS[name].read(db, literalPath(path), manifest));
  }

  const tables = new Map<keyof Tables, Promise<unknown>>();
  return {
    manifest,
    table<Name extends keyof Tables>(name: Name) {
      if (!tables.has(name)) tables.set(name, read(name));
      return tables.get(name) as Promise<Tables[Name]>;
    },
  };
}
