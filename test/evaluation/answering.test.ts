import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { evaluateQuestions } from '../../src/evaluation/evaluate-questions.js';
import { evaluateTriples } from '../../src/evaluation/evaluate-triples.js';
import { fitAnswerWeights } from '../../src/evaluation/fit-answer-weights.js';
import { fitSoftmax } from '../../src/evaluation/fit-softmax.js';
import { fingerprint, isHeldOut, readQuestions } from '../../src/evaluation/read-questions.js';
import { withSubject } from '../../src/evaluation/subject.js';
import { WEIGHTS } from '../../src/queries/answering/weights.js';
import { runCli, scratchFolder } from '../run-cli.js';
import { smallFolder } from '../small-folder.js';
import { smallKnowledgeBase } from '../small-tables.js';

const folder = scratchFolder();
const kb = await smallFolder();
let files = 0;

function write(content) {
  const path = join(folder, `${files++}.txt`);
  writeFileSync(path, content);
  return path;
}

const run = (evaluate, content) => withSubject(smallKnowledgeBase(), (subject) => evaluate(subject, write(content)));
const RECORDS = [
  ['吠える動物は？', '傘', '犬', 1],
  ['雨の日に差すものは？', '傘', '犬', 0],
  ['踏むものは？', '猫', 'ブレーキ', 0],
  ['光るものは？', '星', '石', 0],
].map(([question, choice0, choice1, label], q_id) => ({ q_id, question, choice0, choice1, label }));
const JSON_LINES = RECORDS.map((record) => JSON.stringify(record)).join('\n');
const QUESTIONS = await readQuestions(write(JSON_LINES));

describe('questions', () => {
  test('two right, one wrong and a tie make 0.625', async () => {
    const [{ rows }] = await run(evaluateQuestions, JSON_LINES);
    expect(rows.map(({ accuracy }) => accuracy.value)).toEqual([0.625, 0.5, 2 / 3, 2 / 3]);
  });

  test('of the file that was fitted on, only those held out are scored', async () => {
    const { fittedOn } = WEIGHTS;
    WEIGHTS.fittedOn = fingerprint(QUESTIONS.toReversed());
    const [{ rows }] = await run(evaluateQuestions, JSON_LINES).finally(() => (WEIGHTS.fittedOn = fittedOn));
    expect(QUESTIONS.filter(isHeldOut)).toHaveLength(2);
    expect(rows[0].questions).toBe('2 of 2 (100%)');
  });

  test('are the same as a table or a JSON array, with a byte order mark and CRLF', async () => {
    const csv = [Object.keys(RECORDS[0]), ...RECORDS.map(Object.values)].join('\r\n');
    for (const content of [csv, JSON.stringify(RECORDS, null, 2), `${JSON_LINES.replaceAll('\n', '\r\n\r\n')}`]) {
      expect(await readQuestions(write(`\ufeff${content}`))).toEqual(QUESTIONS);
    }
  });

  test.each([
    [`${JSON_LINES}\n{"question"`, 'line 5 is not JSON'],
    [JSON.stringify({ ...RECORDS[0], label: 2 }), 'question 1 is incomplete'],
    [JSON.stringify({ ...RECORDS[0], label: undefined }), 'question 1 is incomplete'],
    ['\n', 'it has no questions'],
  ])('a bad file is one error: %#', async (content, cause) => {
    const path = write(content);
    const { code, stderr } = await runCli(['eval', 'questions', path, '--kb', kb]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(`joshiki: ${path}: ${cause}`)]);
  });
});

describe('fitting', () => {
  test('finds the log-odds of a signal', () => {
    const examples = Array.from({ length: 4000 }, (_, i) => ({
      choices: [
        [1, 5],
        [0, 5],
      ],
      label: Number(i % 4 === 0),
    }));
    expect(fitSoftmax(examples)).toEqual([expect.closeTo(Math.log(3), 2), expect.closeTo(0, 5)]);
  });

  test('never sees a held-out question, and has the same signals as the weights that ship', async () => {
    const fit = (questions) =>
      withSubject(smallKnowledgeBase(), ({ knowledge }) => fitAnswerWeights(knowledge, questions));
    const mislabel = (held) =>
      QUESTIONS.map((q) => (isHeldOut(q) === held && q !== QUESTIONS[0] ? { ...q, label: 1 - q.label } : q));
    const weights = await fit(QUESTIONS);
    expect(await fit(mislabel(true))).toEqual(weights);
    expect(await fit(mislabel(false))).not.toEqual(weights);
    for (const task of ['choices', 'open']) expect(Object.keys(weights[task])).toEqual(Object.keys(WEIGHTS[task]));
  });
});

test('triples are scored where their words are known, observed or not', async () => {
  const content =
    'noun,case,predicate\n雨,が,降る\nブレーキ,ヲ,踏む\n傘,WO,差す\n象,が,鳴く\n傘,が,光る\n世の中,を,飼う\n';
  const [{ rows }] = await run(evaluateTriples, content);
  expect(rows.map(({ share, accuracy }) => [share, accuracy.value])).toEqual([
    ['4 of 6 (67%)', 0.75],
    ['3 of 6 (50%)', 1],
    ['1 of 6 (17%)', 0],
  ]);
});
