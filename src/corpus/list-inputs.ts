import type { Stats } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { reasonToSkip, sourceOf } from './file-names.js';
import { blame, InputError } from './input-error.js';
import type { ReadReport } from './read-options.js';

export interface Input {
  /** For messages. */
  name: string;
  /** The base name, without compression and format extensions. */
  source: string;
  /** Absent for standard input. */
  path?: string;
  /** In bytes; 0 for a pipe. */
  size: number;
  /** It was found in a folder, so it is skipped, not refused, if it turns out to hold no Japanese text. */
  inFolder?: boolean;
}

type Report = Pick<ReadReport, 'skipped'>;

const KNOWLEDGE_BASE = ['manifest.json', 'words.parquet', 'facts.parquet'];

const STDIN: Input = { name: 'standard input', source: 'stdin', size: 0 };

/** The files that arguments name, sorted and each once. An argument is a file, a folder, a glob, or `-` for stdin. */
export async function listInputs(args: string[], report?: Report): Promise<Input[]> {
  const inputs = new Map<string, Input>();
  for (const arg of args.length > 0 ? args : ['-']) {
    for (const input of arg === '-' ? [STDIN] : await expand(arg, report)) {
      const { path } = input;
      // A pipe such as /dev/fd/63 has no real path.
      const key = path === undefined ? '' : await realpath(path).catch(() => path);
      if (!inputs.has(key) || !input.inFolder) inputs.set(key, input);
    }
  }
  return [...inputs.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

async function expand(arg: string, report?: Report): Promise<Input[]> {
  const inputs: Input[] = [];
  const visited = new Set<string>();

  async function add(path: string, inFolder: boolean): Promise<void> {
    const stats = await stat(path);
    if (!stats.isDirectory()) {
      if (inFolder && !stats.isFile()) report?.skipped('pipes and devices');
      else inputs.push(inputOf(path, stats, inFolder));
      return;
    }
    // A link may lead back to a folder above it.
    const folder = await realpath(path);
    if (visited.has(folder)) return;
    visited.add(folder);
    const names = (await readdir(path)).sort();
    // `build . --out kb` would otherwise count the last build's example sentences again.
    if (KNOWLEDGE_BASE.every((name) => names.includes(name))) {
      if (inFolder) return report?.skipped('knowledge bases');
      throw new InputError(path, 'it is a knowledge base, not a corpus');
    }
    for (const name of names) {
      const reason = reasonToSkip(name);
      if (reason) report?.skipped(reason);
      else await add(join(path, name), true);
    }
  }

  try {
    if (await exists(arg)) await add(arg, false);
    else for (const path of await matchesOf(arg)) await add(path, false);
  } catch (error) {
    throw blame(arg, 'it cannot be read', error);
  }
  if (inputs.length === 0) throw new InputError(arg, 'it holds no files to read');
  return inputs;
}

function inputOf(path: string, { size }: Stats, inFolder: boolean): Input {
  return { name: path, source: sourceOf(path), path, size, ...(inFolder && { inFolder }) };
}

function exists(path: string): Promise<boolean> {
  return stat(path).then(
    () => true,
    (error: NodeJS.ErrnoException) => error.code === 'EACCES',
  );
}

async function matchesOf(pattern: string): Promise<string[]> {
  const { glob, isDynamicPattern } = await import('tinyglobby');
  if (!isDynamicPattern(pattern)) throw new InputError(pattern, 'there is no such file or folder');
  const paths = await glob(pattern, { onlyFiles: false, expandDirectories: false, absolute: pattern.startsWith('/') });
  if (paths.length === 0) throw new InputError(pattern, 'no file matches it');
  return paths;
}
