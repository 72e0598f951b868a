import { Readable } from 'node:stream';
import { type Input, listInputs } from '../corpus/list-inputs.js';
import type { Passage } from '../corpus/passage.js';
import { readInput } from '../corpus/read-input.js';
import type { ReadOptions, ReadReport } from '../corpus/read-options.js';
import type { PrintTask } from './worker.js';
import { openWorkerPool, tasksOf } from './worker-pool.js';

export interface ExtractOptions {
  workers: number;
  /** Whether to print what is needed to count the lines elsewhere: the user dictionary, and each sentence. */
  sentences: boolean;
  userDictionary: string[];
  read: ReadOptions;
  report: ReadReport;
}

/** The inputs' observations as lines of UTF-8, in the inputs' order. */
export async function* extractInputs(args: string[], options: ExtractOptions): AsyncIterable<Uint8Array> {
  const { workers, sentences, userDictionary, read, report } = options;
  const inputs = await listInputs(args, report);
  const pool = await openWorkerPool(workers, userDictionary);
  const print = (passages: Passage[]) => pool.run({ passages, sentences } satisfies PrintTask, { name: 'print' });
  try {
    if (sentences) yield Buffer.from(userDictionary.map((line) => `dictionary\t${line}\n`).join(''));
    yield* Readable.from(tasksOf(readAll(inputs, read, report), read.format === 'lines'), { highWaterMark: 1 }).map(
      print,
      {
        concurrency: 3 * workers,
      },
    );
  } finally {
    await pool.destroy();
  }
}

async function* readAll(inputs: Input[], read: ReadOptions, report: ReadReport): AsyncIterable<Passage[]> {
  for (const input of inputs) yield* readInput(input, read, report);
}
