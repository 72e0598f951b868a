import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import iconv from 'iconv-lite';
import { evaluateCommonSense } from '../../src/evaluation/evaluate-common-sense.js';
import { evaluateSimilarity } from '../../src/evaluation/evaluate-similarity.js';
import { evaluateSynonymy } from '../../src/evaluation/evaluate-synonymy.js';
import { evaluateThesaurus } from '../../src/evaluation/evaluate-thesaurus.js';
import { pearson } from '../../src/evaluation/statistics.js';
import { withSubject } from '../../src/evaluation/subject.js';
import { runCli, scratchFolder } from '../run-cli.js';
import { smallFolder } from '../small-folder.js';
import { smallKnowledgeBase } from '../small-tables.js';

const folder = scratchFolder();
let files = 0;

function write(content, name = `${files++}.tsv`) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const tsv = (...rows) => rows.map((row) => `${row.replaceAll(' ', '\t')}\n`).join('');
const run = (evaluate, content, options = {}) =>
  withSubject(smallKnowledgeBase(), (subject) => evaluate(subject, write(content), options));

const THESAURUS = tsv(
  '犬 名詞/具体/獣/犬科',
  '狼 名詞/具体/獣/犬科',
  '猫 名詞/具体/獣/猫科',
  '傘 名詞/具体/道具/雨具',
  '雨 名詞/具体/天気',
  '雨 名詞/抽象/多量',
  '机 名詞/具体/道具/家具',
);
const RATINGS = tsv('word1 word2 mean', 'イヌ 猫 8', '犬 狼 9', '傘 雨 3', '犬 傘 0.5', '犬 机 1');

describe('thesaurus', () => {
  test("has every row of the paper's table, on the known and wholly concrete nouns", async () => {
    const [{ notes, rows }] = await run(evaluateThesaurus, THESAURUS);
    expect(notes[0]).toContain('4 nouns wholly under 具体');
    expect(rows).toHaveLength(1 + 4 * 3 + 2);
    // 犬猫, 犬狼, 猫狼, and each with 傘. 犬 has 8 slots, 猫 4 and 狼 2; 犬 has all of theirs.
    const wuPalmer = [0.75, 1, 0.75, 0.5, 0.5, 0.5];
    const direct = (method, measure) =>
      rows.find((row) => row.method === method && row.measure === measure)['direct ave'].value;
    expect(direct('TF', 'jaccard')).toBeCloseTo(pearson([4 / 8, 2 / 8, 0, 0, 0, 0], wuPalmer));
    expect(direct('TF', 'simpson')).toBeCloseTo(pearson([1, 1, 0, 0, 0, 0], wuPalmer));
    // がいる has PMI < 0.
    expect(direct('PMI', 'jaccard')).toBeCloseTo(pearson([3 / 7, 2 / 7, 0, 0, 0, 0], wuPalmer));
    expect(direct('Default', 'vectors')).toBeCloseTo(pearson([0.992, 0.936, 0.898, 0, 0.259, 0], wuPalmer));
  });

  test('takes another concept', async () => {
    expect((await run(evaluateThesaurus, THESAURUS, { under: '名詞' }))[0].notes[0]).toContain('5 nouns');
    await expect(run(evaluateThesaurus, THESAURUS, { under: '獣' })).rejects.toThrow('3 nouns wholly under 獣');
  });
});

describe('similarity', () => {
  test('correlates the known pairs, and tells how many they are', async () => {
    const [{ notes, rows }] = await run(evaluateSimilarity, RATINGS);
    expect(notes[0]).toContain('4 of 5 (80%)');
    // Only 犬猫 and 犬狼 are in the wrong order.
    expect(rows[0]['known pairs'].value).toBeCloseTo(0.8);
    // 犬机 gets the mean, 0.6, and so passes 傘雨 too: 1 - 6 × 4 / (5 × 24).
    expect(rows[0]['all pairs'].value).toBeCloseTo(0.8);
  });

  test('takes predicates', async () => {
    const [{ rows }] = await run(evaluateSimilarity, tsv('吠える 鳴く 9', '吠える 飼う 5', '吠える 降る 0'));
    expect(rows[0]['known pairs'].value).toBeCloseTo(1);
  });

  test.each([
    ['in Shift_JIS with commas', iconv.encode(RATINGS.replaceAll('\t', ',').replaceAll('\n', '\r\n'), 'shift_jis')],
    ['with a title and decimal commas', `Ratings\n\n${RATINGS.replaceAll('\t', ';').replace('.', ',')}`],
    ['with its columns in another order', RATINGS.replace(/^(.*)\t(.*)$/gm, '$2\t$1').replace('mean', 'Mean')],
  ])('reads a file %s', async (_, content) => {
    expect(await run(evaluateSimilarity, content)).toEqual(await run(evaluateSimilarity, RATINGS));
  });
});

test("synonymy has the paper's rows, with the antonym filter off and on", async () => {
  const pairs = tsv(
    '同義 ブレーキ ヲ 踏む ブレーキ ヲ かける',
    'entailment 犬 が 吠える 犬 GA 鳴く',
    'antonym ブレーキ を 踏む ブレーキ を 離す',
    'other 雨 が 降る 雨 が 静かだ',
    'other   差す   飼う',
  );
  const [off, on] = await run(evaluateSynonymy, pairs);
  const values = ({ rows }, method) => {
    const row = rows.find((each) => each.method === method);
    return ['precision', 'recall', 'F', 'AUC other', 'AUC antonym'].map((column) => row[column].value);
  };
  expect(off.rows).toHaveLength(2 + 9 + 2);
  expect(values(off, 'Trivial: all synonyms')).toEqual([2 / 5, 1, 4 / 7, 0.5, 0.5]);
  expect(values(on, 'Trivial: all synonyms')).toEqual([2 / 4, 1, 4 / 6, 0.5, 1]);
  // The predicates' similarities are 1, 0.417, 1, 1 and 0.
  expect(values(off, 'predicate')).toEqual([2 / 4, 1, 4 / 6, 2.5 / 4, 0.5 / 2]);
  expect(values(on, 'predicate')).toEqual([2 / 3, 1, 4 / 5, 2.5 / 4, 1]);
  expect(values(off, 'content')).toEqual([1, 1 / 2, 2 / 3, 3 / 4, 1.5 / 2]);
});

test('common-sense counts and lists the misses', async () => {
  const expected = 'noun\tcommon_sense\tsimilar\nいぬ\tがほえる がいる\t机 ネコ\n傘\tをさす\t犬\n机\tを拭く\t\n';
  const [summary, misses] = await run(evaluateCommonSense, expected);
  expect(Object.fromEntries(summary.rows.map(({ list, found }) => [list, found]))).toMatchObject({
    'commonSense, RECOMMENDED': '2 of 4 (50%)',
    'commonSense, TF': '3 of 4 (75%)',
    similar: '1 of 2 (50%)',
  });
  expect(misses.rows.map(({ noun, wanted }) => noun + wanted)).toEqual(['いぬがいる', '机を拭く', '傘犬']);
});

test.each([
  [evaluateSimilarity, '', 'it has no rows'],
  [evaluateSimilarity, tsv('word1 word2 score', '犬 猫 1'), 'its header lacks mean'],
  [evaluateSimilarity, tsv('犬 猫 1', '犬 狼 high'), 'the row "犬 狼 high" has no number'],
  [evaluateSynonymy, tsv('same 犬 が 吠える 犬 が 鳴く'), 'is not labelled synonym'],
  [evaluateSynonymy, tsv('other 犬 は 吠える 犬 が 鳴く'), 'needs a noun and one of が'],
  [evaluateThesaurus, RATINGS, 'holds no path of concepts'],
  [evaluateCommonSense, tsv('犬 吠える 猫'), '"吠える", which is not a particle and a predicate'],
])('bad file %# is refused with its name and the cause', async (evaluate, content, cause) => {
  await expect(run(evaluate, content)).rejects.toThrow(new RegExp(`\\d\\.tsv: .*${cause}`));
});

const kb = await smallFolder();

describe('joshiki eval', () => {
  test('prints a table', async () => {
    const { stdout } = await runCli(['eval', 'similarity', write(RATINGS), '--kb', kb]);
    expect(stdout).toMatch(/^\| Default +\| 0\.800 \(/m);
  });

  test('runs everything in a folder, as JSON', async () => {
    write(THESAURUS, 'gold/thesaurus/nouns.tsv');
    write(RATINGS, 'gold/similarity/nouns.tsv');
    write('About these files', 'gold/similarity/README.md');
    const { stdout } = await runCli(['eval', '--gold', join(folder, 'gold'), '--kb', kb, '--json']);
    expect(JSON.parse(stdout).reports.map(({ evaluation }) => evaluation)).toEqual(['thesaurus', 'similarity']);
  });

  test.each([
    [[], 'Give --gold DIR'],
    [['thesauras', 'a.tsv'], 'no evaluation "thesauras"'],
    [['--gold', 'nowhere'], 'nowhere is not a folder with any of'],
    [['similarity', 'nowhere.tsv'], 'nowhere.tsv'],
  ])('refuses %j', async (args, message) => {
    const result = await runCli(['eval', ...args, '--kb', kb]);
    expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
  });
});
