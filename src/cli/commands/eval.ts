import { Command, Option } from 'commander';
import { UserError } from '../../common/user-error.js';
import type { EvalFlags, Evaluate } from '../print-evaluations.js';
import { encodingOption } from '../input-options.js';
import { kbOption } from '../store-options.js';

interface Evaluation {
  name: string;
  description: string;
  /** What a file holds. */
  form: string;
  /** Its files in the folder that `--gold` names, as a glob. */
  gold: string;
  options?: Option[];
  load(): Promise<Evaluate>;
}

// Each is a subcommand, and a part of `--gold`.
const EVALUATIONS: Evaluation[] = [
  {
    name: 'thesaurus',
    description: "score noun similarity against a thesaurus: Makabi and Yamamoto's table 2",
    form: 'a word and a path of concepts (entity/artifact/road) on each row',
    gold: 'thesaurus/*',
    options: [
      new Option('--under <concept>', 'score only the nouns wholly under it (default: physical_entity.n.01 or 具体)'),
    ],
    load: async () => (await import('../../evaluation/evaluate-thesaurus.js')).evaluateThesaurus,
  },
  {
    name: 'similarity',
    description: "score word similarity against people's ratings",
    form: 'tables of word1, word2, mean',
    gold: 'similarity/*',
    load: async () => (await import('../../evaluation/evaluate-similarity.js')).evaluateSimilarity,
  },
  {
    name: 'synonymy',
    description: "score predicate synonymy against labelled pairs: Nakamura et al.'s table 4",
    form: 'tables of label, noun1, case1, predicate1, noun2, case2, predicate2',
    gold: 'predicates/*',
    load: async () => (await import('../../evaluation/evaluate-synonymy.js')).evaluateSynonymy,
  },
  {
    name: 'common-sense',
    description: "check that expected facts and neighbours are among a noun's first ten",
    form: 'tables of noun, common_sense, similar',
    gold: '**/common-sense.*',
    load: async () => (await import('../../evaluation/evaluate-common-sense.js')).evaluateCommonSense,
  },
  {
    name: 'questions',
    description: 'score `answer` on multiple-choice questions',
    form: "JCommonsenseQA's JSON Lines, or a table of its columns: question, choice0, choice1 …, label",
    gold: 'commonsense/*{qa,questions}*',
    load: async () => (await import('../../evaluation/evaluate-questions.js')).evaluateQuestions,
  },
  {
    name: 'triples',
    description: 'score `plausibility` on true triples against ones with a random noun',
    form: 'tables of noun, case, predicate',
    gold: 'commonsense/*triples*',
    load: async () => (await import('../../evaluation/evaluate-triples.js')).evaluateTriples,
  },
];

export const evalCommand = new Command('eval')
  .description('score a knowledge base against gold data')
  .addOption(kbOption())
  .addOption(encodingOption())
  .option(
    '--gold <dir>',
    `run every evaluation on its files in a folder: ${EVALUATIONS.map(({ gold }) => gold).join(', ')}`,
  )
  .option('--json', 'print JSON instead of tables')
  .configureHelp({ showGlobalOptions: true })
  .allowExcessArguments()
  .helpCommand(true)
  .action(async (flags: EvalFlags, command: Command) => {
    const names = EVALUATIONS.map(({ name }) => name).join(', ');
    if (command.args.length > 0) throw new UserError(`There is no evaluation "${command.args[0]}". Try ${names}.`);
    if (flags.gold === undefined) throw new UserError(`Give --gold DIR, or an evaluation and its files: ${names}.`);
    const { findGoldFiles, printEvaluations } = await import('../print-evaluations.js');
    await printEvaluations(await findGoldFiles(flags.gold, EVALUATIONS), flags);
  });

for (const { name, description, form, options = [], load } of EVALUATIONS) {
  const command = evalCommand.command(name).description(description).argument('<file...>', form);
  for (const option of options) command.addOption(option);
  command.action(async (files: string[]) => {
    const flags = command.optsWithGlobals<EvalFlags>();
    if (flags.gold !== undefined) throw new UserError(`Give either --gold or ${name} and its files, not both.`);
    const { printEvaluations } = await import('../print-evaluations.js');
    await printEvaluations(
      files.map((file) => ({ name, file, load })),
      flags,
    );
  });
}
