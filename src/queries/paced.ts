import { setImmediate } from 'node:timers/promises';
import type { Knowledge } from './knowledge.js';

/** Milliseconds of one request's work after which other clients get a turn. */
const SLICE = 10;

const paces = new WeakMap<Knowledge, { spent: number; turn?: Promise<unknown> }>();

/** Runs a step that may take milliseconds, so that a request with hundreds of them does not hold up the others. */
export async function paced<T>(knowledge: Knowledge, step: () => T): Promise<T> {
  const pace = paces.get(knowledge) ?? { spent: 0 };
  paces.set(knowledge, pace);
  while (pace.spent > SLICE) {
    await (pace.turn ??= setImmediate().then(() => Object.assign(pace, { spent: 0, turn: undefined })));
  }
  const start = performance.now();
  const result = step();
  pace.spent += performance.now() - start;
  return result;
}
