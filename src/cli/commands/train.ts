import { Command } from 'commander';
import { UserError } from '../../common/user-error.js';
import type { Bunsetsu } from '../../language/sentence.js';
import { encodingOption } from '../input-options.js';

export const train = new Command('train')
  .description('train the bunsetsu chunker and dependency parser')
  .argument('<treebank...>', 'files in the format of KNP, CaboCha or CoNLL-U; where they disagree, the first wins')
  .requiredOption('--out <file>', 'where to write the model')
  .addOption(encodingOption())
  .action(async (args: string[], { out, encoding }: { out: string; encoding?: string }) => {
    const { readDictionary } = await import('../../language/dictionary/dictionary-files.js');
    const { checkModelPath, writeModel } = await import('../../language/parser/model.js');
    const { trainModel } = await import('../../language/training/train-model.js');

    await checkModelPath(out);
    const treebanks = [];
    for (const arg of args) {
      const sentences = await readTreebank(arg, encoding);
      console.error(`${arg}: ${sentences.length} sentences`);
      treebanks.push(sentences);
    }
    await writeModel(out, trainModel(await readDictionary(), treebanks));
    console.error(`Wrote ${out}`);
  });

async function readTreebank(arg: string, encoding: string | undefined): Promise<Bunsetsu[][]> {
  const { listInputs } = await import('../../corpus/list-inputs.js');
  const { readLines } = await import('../../corpus/read-text.js');
  const { detectTreebankFormat, TreebankReader } = await import('../../language/treebank/treebank-reader.js');

  const sentences = [];
  for (const input of await listInputs([arg])) {
    const lines: string[] = [];
    for await (const batch of readLines(input, { encoding })) for (const line of batch) lines.push(line);
    const format = detectTreebankFormat(lines.slice(0, 100).join('\n'));
    if (!format) throw new UserError(`${input.name}: it is not a treebank in the format of KNP, CaboCha or CoNLL-U.`);
    const reader = new TreebankReader(format, input.name);
    for (const line of lines) sentences.push(reader.read(line));
    sentences.push(reader.end());
  }
  return sentences.filter((sentence) => sentence !== undefined);
}
