// Fits the weights that mix the signals of `answer`, and writes them to model/. See docs/answering.md.
import { writeFileSync } from 'node:fs';
import { program } from 'commander';
import { kbOption } from '../dist/cli/store-options.js';
import { fitAnswerWeights } from '../dist/evaluation/fit-answer-weights.js';
import { readQuestions } from '../dist/evaluation/read-questions.js';
import { WEIGHTS_PATH } from '../dist/queries/answering/weights.js';
import { withKnowledge } from '../dist/queries/knowledge.js';
import { openStore } from '../dist/store/open-store.js';

await program
  .argument('<questions>', "JCommonsenseQA's training file")
  .addOption(kbOption())
  .action(async (file, { kb }) => {
    const questions = await readQuestions(file);
    const weights = await withKnowledge(await openStore({ kb }), (knowledge) => fitAnswerWeights(knowledge, questions));
    writeFileSync(WEIGHTS_PATH, `${JSON.stringify(weights, null, 2)}\n`);
    console.error(`Wrote ${WEIGHTS_PATH}`);
  })
  .parseAsync()
  .catch((error) => program.error(error.message));
