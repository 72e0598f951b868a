import { Piscina } from 'piscina';
import { packagePath } from '../common/package-path.js';
import type { Passage } from '../corpus/passage.js';
import { loadAnalyzerData } from '../language/analyzer.js';

/** About this many characters make a task: enough to hide its overhead, and few enough to share a file evenly. */
const TASK_SIZE = 100_000;

/** Threads that run the tasks of worker.ts. They share one dictionary, and start as they are needed. */
export async function openWorkerPool(workers: number, userDictionary: string[]): Promise<Piscina> {
  const pool = new Piscina({
    filename: packagePath('dist/mining/worker.js'),
    workerData: await loadAnalyzerData(userDictionary),
    minThreads: 0,
    maxThreads: workers,
    idleTimeout: Infinity,
    // The second task waits in the worker, which so never waits for the main thread.
    concurrentTasksPerWorker: 2,
  });
  // A worker that dies fails only its own tasks, and the queued ones would wait for ever. This fails them too.
  const abandon = () => setImmediate(() => void pool.destroy());
  return pool.on('workerDestroy', abandon).on('error', abandon);
}

/** Regroups what a reader yields into tasks of about the same size. When `eager`, no task waits for more input. */
export async function* tasksOf(batches: AsyncIterable<Passage[]>, eager = false): AsyncIterable<Passage[]> {
  let task: Passage[] = [];
  let size = 0;
  for await (const batch of batches) {
    const passages = batch.flatMap(cut);
    for (const passage of passages) {
      task.push(passage);
      size += passage.kind === 'text' ? passage.text.length : 40;
      if (size < TASK_SIZE && !(eager && passage === passages.at(-1))) continue;
      yield task;
      [task, size] = [[], 0];
    }
  }
  if (task.length > 0) yield task;
}

/** Cuts a long text at line ends, where no sentence goes on. */
function cut(passage: Passage): Passage[] {
  if (passage.kind !== 'text') return [passage];
  const parts: Passage[] = [];
  const { text } = passage;
  for (let start = 0, end; start < text.length; start = end) {
    end = text.indexOf('\n', start + TASK_SIZE) + 1 || text.length;
    parts.push({ kind: 'text', text: text.slice(start, end) });
  }
  return parts;
}
