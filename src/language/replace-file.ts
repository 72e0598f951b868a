import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Writes the parts as one file. A reader sees the earlier file or the new one, and never half of one. */
export async function replaceFile(path: string, ...parts: (string | NodeJS.ArrayBufferView)[]): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partial, parts);
  await rename(partial, path);
}
