import { Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_MAX_NOUNS, DEFAULT_MAX_PREDICATES } from '../../build/options.js';
import { MEASURES } from '../../scoring/overlap.js';
import { addCountOptions } from '../count-options.js';
import type { BuildFlags } from '../run-build.js';
import { wholeNumber } from '../whole-number.js';

function parseWeight(value: string, earlier: BuildFlags['weight'] = []): BuildFlags['weight'] {
  const [, pattern, weight] = /^(.+)=(\d{0,3}(?:\.\d{1,3})?)$/.exec(value) ?? [];
  if (!weight)
    throw new InvalidArgumentError("It takes a source and a number from 0 to 999.999, such as 'aozora-*=0.3'.");
  return [...earlier, [pattern, Number(weight)]];
}

export const build = addCountOptions(
  new Command('build')
    .description('build a knowledge base from text, counts, or both')
    .argument('<input...>', 'files, folders or globs; - for standard input')
    .requiredOption('--out <folder>', 'a new or empty folder, or a knowledge base to replace'),
)
  .option('--cache <folder>', "keep each input's counts here, so that later builds parse only what is new")
  .option(
    '--weight <source=n>',
    "weigh sources, named without folder or extension: 'aozora-*=0.3'; repeatable",
    parseWeight,
  )
  .option('--max-nouns <n>', 'keep this many of the commonest nouns', wholeNumber(1, 1_000_000), DEFAULT_MAX_NOUNS)
  .option('--max-predicates <n>', 'and of predicates', wholeNumber(1, 250_000), DEFAULT_MAX_PREDICATES)
  .option('--concrete <file>', 'a list of concrete nouns, one a line')
  .option('--antonyms <file>', 'an antonym dictionary, two words a line')
  .addOption(
    new Option('--deletion-curve <curve>', "how many general predicates Makabi and Yamamoto's method deletes")
      .choices(['paper', 'fitted'])
      .default('paper'),
  )
  .addOption(
    new Option('--method <method>', "how the nouns' similarity edges are made")
      .choices(['RECOMMENDED', 'MAKABI', 'TF', 'PMI'])
      .default('RECOMMENDED'),
  )
  .addOption(new Option('--measure <measure>', "with one of the paper's methods (default: jaccard)").choices(MEASURES))
  .option('--second-order', "with one of the paper's methods: correlate the nouns' similarities to other nouns")
  .action(async (inputs: string[], flags: BuildFlags) => (await import('../run-build.js')).runBuild(inputs, flags));
