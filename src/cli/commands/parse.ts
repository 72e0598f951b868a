import { once } from 'node:events';
import { Command } from 'commander';
import { encodingOption } from '../input-options.js';

interface Flags {
  encoding?: string;
  userDictionary?: string;
  model?: string;
}

const WRITE_SIZE = 1 << 16;

export const parse = new Command('parse')
  .description("print each line's words, bunsetsu and dependencies in CaboCha's -f1 format")
  .argument('[input...]', 'text files, folders or globs (default: standard input)')
  .addOption(encodingOption())
  .option('--user-dictionary <file>', "more words: MeCab's CSV, or one word a line")
  .option('--model <file>', 'a model from `joshiki train` (default: the one that ships)')
  .action(async (args: string[], { encoding, userDictionary, model }: Flags) => {
    const { listInputs } = await import('../../corpus/list-inputs.js');
    const { readLines, readText } = await import('../../corpus/read-text.js');
    const { Analyzer, loadAnalyzerData } = await import('../../language/analyzer.js');
    const { parseUserDictionary } = await import('../../language/dictionary/parse-user-dictionary.js');
    const { CabochaFormatter } = await import('../../language/cabocha-formatter.js');

    const words = userDictionary ? parseUserDictionary(await readText(userDictionary), userDictionary) : [];
    const formatter = new CabochaFormatter(new Analyzer(await loadAnalyzerData(words, model)));
    let output = '';
    const flush = async () => {
      if (!process.stdout.write(output)) await once(process.stdout, 'drain');
      output = '';
    };
    for (const input of await listInputs(args)) {
      for await (const lines of readLines(input, { encoding })) {
        for (const line of lines) {
          for (const part of formatter.format(line)) if ((output += part).length > WRITE_SIZE) await flush();
        }
        await flush();
      }
    }
  });
