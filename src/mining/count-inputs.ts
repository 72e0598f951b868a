import { resolve } from 'node:path';
import { withDuckDB } from '../common/duckdb.js';
import { UserError } from '../common/user-error.js';
import { listInputs } from '../corpus/list-inputs.js';
import type { ReadOptions } from '../corpus/read-options.js';
import { CountCache } from './count-cache.js';
import { Counter } from './counter.js';
import { Skipped } from './skipped.js';
import { withStaging } from './staging.js';
import { openWorkerPool } from './worker-pool.js';

export interface CountOptions {
  /** Where counts are kept. Those that are there already are reused. */
  folder: string;
  workers: number;
  /** In bytes. */
  memory: number;
  examples: boolean;
  userDictionary: string[];
  read: ReadOptions;
  onProgress?(doneBytes: number, totalBytes: number): void;
}

export interface Counted {
  /** A Parquet file of counts for each input that had any. */
  files: string[];
  skipped: Record<string, number>;
}

/** The rest is for the dictionary, the workers and the readers. */
const DUCKDB_SHARE = 0.7;

/** Counts each input into the folder, unless it is there already or is counts itself. */
export async function countInputs(args: string[], options: CountOptions): Promise<Counted> {
  const { folder, workers, memory, examples, userDictionary, read } = options;
  const skipped = new Skipped();
  const inputs = await listInputs(args, { skipped: skipped.add });
  const total = inputs.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const advance = (bytes: number) => options.onProgress?.(Math.min((done += bytes), total), total);

  const pool = await openWorkerPool(workers, userDictionary);
  try {
    const files = await withStaging(folder, (staging) =>
      withDuckDB({ memory: DUCKDB_SHARE * memory, threads: workers, spillFolder: `${staging}/spill` }, (db) => {
        const cache = new CountCache(folder, [examples, userDictionary, read.encoding, read.format, read.field]);
        return new Counter({ db, pool, cache, staging, options, skipped, advance }).count(inputs);
      }),
    );
    return { files: [...new Set(files.map((file) => resolve(file)))], skipped: skipped.byReason };
  } catch (error) {
    throw explain(error as Error, folder);
  } finally {
    await pool.destroy();
  }
}

function explain(error: Error, folder: string): Error {
  if (error instanceof UserError) return error;
  const [message] = error.message.split('\n');
  let cause = message;
  if (/ENOSPC|EDQUOT|EFBIG|No space left|quota|File too large|max_temp_directory_size/i.test(error.message)) {
    cause = `there is no room on the disk that holds ${folder}`;
  } else if (/Out of Memory Error/.test(message)) {
    cause = 'it needs a larger --memory, or fewer --workers';
  } else if (/^(worker (exited|terminated)|terminating worker)/i.test(message)) {
    cause = 'a worker died';
  }
  return new UserError(
    `Counting failed: ${cause}. The files that were finished are kept, and the same command goes on from there.`,
    { cause: error },
  );
}
