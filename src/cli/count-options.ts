import { availableParallelism, totalmem } from 'node:os';
import bytes from 'bytes';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ReadOptions } from '../corpus/read-options.js';
import type { CountOptions } from '../mining/count-inputs.js';
import { addInputOptions, readOptionsOf } from './input-options.js';
import { wholeNumber } from './whole-number.js';

export interface ExtractFlags extends ReadOptions {
  workers: number;
  userDictionary?: string;
}

export interface CountFlags extends ExtractFlags {
  memory: number;
  examples: boolean;
}

const MIN_MEMORY = 256 * 2 ** 20;
const MAX_DEFAULT_MEMORY = 4 * 2 ** 30;

/** Adds the options of a command that parses a corpus. */
export function addExtractOptions(command: Command): Command {
  return addInputOptions(command)
    .addOption(
      new Option('--workers <n>', 'the threads that parse')
        .argParser(wholeNumber(1, 256))
        .default(availableParallelism(), 'one a core'),
    )
    .option('--user-dictionary <file>', "more words: MeCab's CSV, or one word a line");
}

/** Adds the options of a command that counts a corpus. */
export function addCountOptions(command: Command): Command {
  const available = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return addExtractOptions(command)
    .addOption(
      new Option('--memory <size>', 'the memory to work in, such as 2GB; the rest goes to disk')
        .argParser(parseMemory)
        .default(Math.min(MAX_DEFAULT_MEMORY, available / 2), "4GB, or half of the machine's if that is less"),
    )
    .option('--no-examples', 'keep no example sentences');
}

function parseMemory(value: string): number {
  const size = /^[\d.]+ ?[mgt]i?b?$/i.test(value) ? bytes.parse(value.replace(/i?b?$/i, 'b')) : null;
  if (size !== null && size >= MIN_MEMORY) return size;
  throw new InvalidArgumentError('It takes a size of 256MB or more, such as 512MB or 2GB.');
}

export async function userDictionaryOf({ userDictionary }: ExtractFlags): Promise<string[]> {
  if (userDictionary === undefined) return [];
  const { readText } = await import('../corpus/read-text.js');
  const { parseUserDictionary } = await import('../language/dictionary/parse-user-dictionary.js');
  return parseUserDictionary(await readText(userDictionary), userDictionary);
}

/** Picks what `addCountOptions` added out of a command's options. */
export async function countOptionsOf(flags: CountFlags): Promise<Omit<CountOptions, 'folder'>> {
  const { workers, memory, examples } = flags;
  return { workers, memory, examples, userDictionary: await userDictionaryOf(flags), read: readOptionsOf(flags) };
}

/** Runs `work` with a progress bar on stderr, or with a line now and then where that is no terminal. */
export async function withProgress<T>(
  label: string,
  work: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: `${label} ${process.stderr.isTTY ? '[{bar}] ' : ''}{percentage}%, {duration_formatted}`,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    linewrap: true,
  });
  try {
    return await work((done, total) => {
      // The size of a pipe is not known.
      if (total === 0) return;
      if (!bar.isActive) bar.start(total, 0);
      bar.update(done);
    });
  } finally {
    bar.stop();
  }
}

export function printSkipped(skipped: Record<string, number>): void {
  for (const [reason, n] of Object.entries(skipped)) console.error(`skipped ${n.toLocaleString('en')}: ${reason}`);
}
