import { createHash } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { DuckDBConnection } from '@duckdb/node-api';
import pLimit from 'p-limit';
import type { Piscina } from 'piscina';
import type { Input } from '../corpus/list-inputs.js';
import { readInput } from '../corpus/read-input.js';
import type { CountCache } from './count-cache.js';
import type { CountOptions } from './count-inputs.js';
import { holdsCounts, isParquet, skippedIn } from './counts-file.js';
import { Skipped } from './skipped.js';
import type { Staged, StageTask } from './worker.js';
import { tasksOf } from './worker-pool.js';
import { writeCounts } from './write-counts.js';

interface Parts {
  db: DuckDBConnection;
  pool: Piscina;
  cache: CountCache;
  staging: string;
  options: CountOptions;
  skipped: Skipped;
  advance(bytes: number): void;
}

/** An input that has been read, and whose last tasks may still be running. */
interface ReadInput {
  input: Input;
  key: string;
  folder: string;
  tasks: Promise<Staged>[];
  skipped: Skipped;
}

/** A task has fewer sentences than this, even when it is one very long line. */
const IDS_PER_TASK = 2 ** 27;

/** Reads inputs one after another, while workers extract from them and DuckDB sums the one before. */
export class Counter {
  private readonly files: string[] = [];
  /** The connection runs one statement at a time. */
  private readonly inTurn = pLimit(1);

  constructor(private readonly parts: Parts) {}

  async count(inputs: Input[]): Promise<string[]> {
    const finishing: Promise<void>[] = [];
    try {
      for (const input of inputs) {
        if (await this.passThrough(input)) continue;
        const key = await this.parts.cache.keyOfFile(input);
        if (key !== undefined && (await this.reuse(input, key))) continue;
        finishing.push(awaitedLater(this.finish(await this.read(input, key))));
        if (finishing.length >= Math.min(this.parts.options.workers, 4)) await finishing.shift();
      }
      await Promise.all(finishing);
    } finally {
      // The inputs before a bad one are kept.
      await Promise.allSettled(finishing);
    }
    return this.files.sort();
  }

  private async passThrough(input: Input): Promise<boolean> {
    const { path = '' } = input;
    if (!(await isParquet(input)) || !(await this.inTurn(() => holdsCounts(this.parts.db, path)))) return false;
    this.files.push(path);
    this.parts.advance(input.size);
    return true;
  }

  private async reuse(input: Input, key: string): Promise<boolean> {
    const path = this.parts.cache.find(key);
    const skipped = path && (await this.inTurn(() => skippedIn(this.parts.db, path)));
    if (!skipped) return false;
    this.files.push(path);
    this.parts.advance(input.size);
    this.parts.skipped.addAll(skipped);
    return true;
  }

  private async read(input: Input, knownKey: string | undefined): Promise<ReadInput> {
    const { pool, cache, staging, options, advance } = this.parts;
    const folder = await mkdtemp(join(staging, 'input-'));
    const skipped = new Skipped();
    const report = { bytes: advance, skipped: skipped.add };
    const content = createHash('sha256');
    const tasks: Promise<Staged>[] = [];
    for await (const passages of tasksOf(readInput(input, options.read, report))) {
      if (knownKey === undefined) content.update(JSON.stringify(passages));
      const task: StageTask = { passages, folder, firstId: tasks.length * IDS_PER_TASK };
      tasks.push(awaitedLater(pool.run(task, { name: 'stage' })));
      await tasks.at(-4 * options.workers);
    }
    return { input, key: knownKey ?? cache.key(input, content.digest('hex')), folder, tasks, skipped };
  }

  private async finish({ input, key, folder, tasks, skipped }: ReadInput): Promise<void> {
    const { db, cache, options } = this.parts;
    const staged = await Promise.all(tasks);
    if (staged.some(({ sentences, bytes }) => sentences + bytes > 0)) {
      const { examples, userDictionary } = options;
      const path = join(folder, 'counts.parquet');
      const file = { staging: folder, path, source: input.source, examples, userDictionary, skipped: skipped.byReason };
      await this.inTurn(() => writeCounts(db, file));
      this.files.push(await cache.add(input, key, path));
    } else if (!Object.keys(skipped.byReason).some((reason) => reason.startsWith(input.name))) {
      skipped.add(`${input.name}: it has no Japanese sentence`);
    }
    this.parts.skipped.addAll(skipped.byReason);
    await rm(folder, { recursive: true });
  }
}

/** Keeps Node from calling a failure unhandled while other work is being awaited. */
function awaitedLater<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}
