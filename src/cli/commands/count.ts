import { Command } from 'commander';
import { addCountOptions, type CountFlags, countOptionsOf, printSkipped, withProgress } from '../count-options.js';

export const count = addCountOptions(
  new Command('count')
    .description("count each input's observations into a Parquet file that `build` reads, and print its path")
    .argument('<input...>', 'files, folders or globs; - for standard input')
    .requiredOption('--out <folder>', 'where the counts go; those already there are reused'),
).action(async (args: string[], flags: CountFlags & { out: string }) => {
  const { countInputs } = await import('../../mining/count-inputs.js');
  const { UserError } = await import('../../common/user-error.js');
  const options = { ...(await countOptionsOf(flags)), folder: flags.out };
  const { files, skipped } = await withProgress('Counting', (onProgress) =>
    countInputs(args, { ...options, onProgress }),
  );
  printSkipped(skipped);
  if (files.length === 0) throw new UserError(`There is no Japanese sentence in ${args.join(', ')}.`);
  console.log(files.join('\n'));
});
