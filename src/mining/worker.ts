import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { move, workerData } from 'piscina';
import type { Passage } from '../corpus/passage.js';
import { Analyzer, type AnalyzerData } from '../language/analyzer.js';
import { Extractor, type Framing } from './extractor.js';

const extractor = new Extractor(new Analyzer(workerData as AnalyzerData));
const { lines } = extractor;

export interface PrintTask {
  passages: Passage[];
  /** Whether a `sentence` line comes before each sentence's observations. */
  sentences: boolean;
}

/** The lines that `joshiki extract` prints. */
export function print({ passages, sentences }: PrintTask): unknown {
  const framing: Framing = {
    sentence(text) {
      lines.suffix = '';
      if (sentences) lines.line('sentence', text);
    },
    weighted(count) {
      lines.suffix = count === 1 ? '' : `\t${count}`;
    },
  };
  for (const passage of passages) extractor.extract(passage, framing);
  return move(new Uint8Array(lines.flush()));
}

export interface StageTask {
  passages: Passage[];
  folder: string;
  /** Its sentences are numbered from here. */
  firstId: number;
}

export interface Staged {
  sentences: number;
  /** Of observations. */
  bytes: number;
}

/** Appends to this thread's two files in the folder: numbered sentences, and observations with number and weight. */
export function stage({ passages, folder, firstId }: StageTask): Staged {
  let id = firstId;
  let sentences = '';
  const framing: Framing = {
    sentence(text) {
      sentences += `${id}\t${text}\n`;
      lines.prefix = `${id++}\t1\t`;
    },
    weighted(count) {
      lines.prefix = `-1\t${count}\t`;
    },
  };
  for (const passage of passages) extractor.extract(passage, framing);
  const observations = lines.flush();
  appendFileSync(join(folder, `sentences-${threadId}.tsv`), sentences);
  appendFileSync(join(folder, `observations-${threadId}.tsv`), observations);
  return { sentences: id - firstId, bytes: observations.length };
}
