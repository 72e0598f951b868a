import { once } from 'node:events';
import { Command } from 'commander';
import { addExtractOptions, type ExtractFlags, printSkipped, userDictionaryOf } from '../count-options.js';
import { readOptionsOf } from '../input-options.js';

export const extract = addExtractOptions(
  new Command('extract')
    .description('print the facts and other observations of each sentence, as tab-separated lines')
    .argument('[input...]', 'files, folders or globs (default: standard input)')
    .option('--sentences', 'print the user dictionary too, and each sentence before its observations', false),
).action(async (args: string[], flags: ExtractFlags & { sentences: boolean }) => {
  const { extractInputs } = await import('../../mining/extract-inputs.js');
  const { Skipped } = await import('../../mining/skipped.js');
  const skipped = new Skipped();
  const output = extractInputs(args, {
    workers: flags.workers,
    sentences: flags.sentences,
    userDictionary: await userDictionaryOf(flags),
    read: readOptionsOf(flags),
    report: { skipped: skipped.add, bytes: () => {} },
  });
  for await (const lines of output) if (!process.stdout.write(lines)) await once(process.stdout, 'drain');
  printSkipped(skipped.byReason);
});
