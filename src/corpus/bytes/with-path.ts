import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Bytes } from './decompress.js';

/** Zip and Parquet are read from their end, so one that comes through a pipe or out of an archive goes to disk first. */
export async function* withPath<T>(
  file: { path?: string; bytes: Bytes },
  read: (path: string) => AsyncIterable<T>,
): AsyncIterable<T> {
  if (file.path !== undefined) return yield* read(file.path);
  const folder = await mkdtemp(join(tmpdir(), 'joshiki-'));
  try {
    const path = join(folder, 'input');
    await pipeline(file.bytes, createWriteStream(path));
    yield* read(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
