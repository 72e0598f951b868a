import { Command } from 'commander';
import { openStoreOf, type StoreFlags, withStoreOptions } from '../store-options.js';
import { wholeNumber } from '../whole-number.js';

export const show = withStoreOptions(new Command('show'))
  .description("print a word's common sense and neighbours")
  .argument('<word>', 'a noun or a predicate, as you would type it')
  .option('--first <number>', 'how many of each', wholeNumber(1, 1000), 10)
  .action(async (text: string, flags: StoreFlags & { first: number }) => {
    const [{ describeWord }, store] = await Promise.all([import('../describe-word.js'), openStoreOf(flags)]);
    try {
      console.log(await describeWord(store, text, flags.first));
    } finally {
      await store.close();
    }
  });
