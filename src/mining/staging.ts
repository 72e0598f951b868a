import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { blame } from '../corpus/input-error.js';

const PREFIX = `.staging-${hostname()}-`;

/** Runs `work` with a hidden scratch folder inside `folder`, first removing any that a killed run has left. */
export async function withStaging<T>(folder: string, work: (staging: string) => Promise<T>): Promise<T> {
  let staging: string;
  try {
    await mkdir(folder, { recursive: true });
    for (const name of await readdir(folder)) {
      const abandoned = name.startsWith(PREFIX) && !isRunning(parseInt(name.slice(PREFIX.length)));
      if (abandoned) await rm(join(folder, name), { recursive: true, force: true });
    }
    staging = await mkdtemp(join(folder, `${PREFIX}${process.pid}-`));
  } catch (error) {
    throw blame(folder, 'counts cannot be written there', error);
  }
  try {
    return await work(staging);
  } finally {
    // After a failure a worker may still be adding a file.
    await rm(staging, { recursive: true, force: true, maxRetries: 5 });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
