import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/common/package-path.js';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { openKnowledgeBase } from '../../src/knowledge-base/open-knowledge-base.js';
import { dataOn } from '../graphql/data-on.js';
import { CLI, runCli, scratchFolder } from '../run-cli.js';

const scratch = scratchFolder();
const SAMPLE = packagePath('sample/everyday.txt');

function file(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

async function build(name, ...args) {
  const out = join(scratch, name);
  const { code, stdout, stderr } = await runCli(['build', ...args, '--out', out]);
  if (code !== 0) throw new Error(stderr);
  const knowledgeBase = await openKnowledgeBase(out);
  return {
    out,
    stdout,
    stderr,
    manifest: knowledgeBase.manifest,
    data: await dataOn(new EmbeddedStore(knowledgeBase)),
  };
}

const lemmas = (ranked) => ranked.map(({ noun }) => noun.lemma);
const slots = (facts) => facts.map(({ slot }) => slot);

describe('the sample corpus', () => {
  let sample;
  beforeAll(async () => (sample = await build('sample', SAMPLE, '--workers', '2')));

  test('gives common sense, neighbours and associations', async () => {
    const { dog, umbrella } = await sample.data(`{
      dog: noun(text: "犬") { concrete commonSense(first: 2) { slot count } similar(first: 1) { noun { lemma } } }
      umbrella: noun(text: "傘") { associated(first: 1) { noun { lemma } } }
    }`);
    expect(dog.commonSense).toEqual([
      { slot: 'が吠える', count: 3 },
      { slot: 'を飼う', count: 2 },
    ]);
    expect(lemmas(dog.similar)).toEqual(['猫']);
    expect(dog.concrete).toBeNull();
    expect(lemmas(umbrella.associated)).toEqual(['雨']);
  });

  test('merges spellings and keeps homophones apart', async () => {
    const { nouns, fact } = await sample.data(`{
      nouns(texts: ["林檎", "リンゴ", "橋", "箸", "雨", "飴"]) { lemma }
      fact(text: "傘をさす") { text count }
    }`);
    expect(nouns.map(({ lemma }) => lemma)).toEqual(['りんご', 'りんご', '橋', '箸', '雨', '飴']);
    expect(fact).toEqual({ text: '傘を差す', count: 2 });
  });

  test('counts a denial apart, and never as common sense', async () => {
    const { fact, noun } = await sample.data(`{
      fact(text: "ペンギンが飛ぶ") { count negatedCount score exclusion }
      noun(text: "ペンギン") { commonSense { slot } }
    }`);
    expect(fact).toEqual({ count: 0, negatedCount: 1, score: 0, exclusion: 'TOO_RARE' });
    expect(slots(noun.commonSense)).toEqual(['が泳ぐ']);
  });

  test('keeps example sentences with their source', async () => {
    const { fact } = await sample.data('{ fact(text: "橋を架ける") { examples { text source } } }');
    expect(fact.examples).toEqual([{ text: '川に橋を架ける。', source: 'everyday' }]);
  });

  test('scores a pair alike in similar and compare', async () => {
    const { noun, compare } = await sample.data(
      '{ noun(text: "犬") { similar(first: 1) { score } } compare(a: "猫", b: "犬") { similarity } }',
    );
    expect(compare.similarity).toBe(noun.similar[0].score);
  });

  test('reports progress and a summary, and leaves no work files', () => {
    expect(sample.stderr).toMatch(/Counting 100%/);
    expect(sample.stdout).toContain(`${sample.manifest.sentences} sentences`);
    expect(readdirSync(scratch).filter((name) => name.startsWith('.sample'))).toEqual([]);
  });

  test('gives the same knowledge base with one worker, under another name, and repeated', async () => {
    const twice = file('twice.txt', readFileSync(SAMPLE, 'utf8').repeat(2));
    expect((await build('twice', twice, '--workers', '1')).manifest.id).toBe(sample.manifest.id);
  });

  test('gives the same knowledge base from its counts', async () => {
    await runCli(['count', SAMPLE, '--out', join(scratch, 'counts')]);
    expect((await build('from-counts', join(scratch, 'counts'))).manifest.id).toBe(sample.manifest.id);
  });

  test('stays whole when a later build is killed', async () => {
    const child = spawn(process.execPath, [CLI, 'build', file('other.txt', '鳥が鳴く。'), '--out', sample.out]);
    child.stderr.on('data', (text) => String(text).includes('Merging') && child.kill('SIGKILL'));
    expect((await once(child, 'exit'))[1]).toBe('SIGKILL');
    const knowledgeBase = await openKnowledgeBase(sample.out);
    expect(knowledgeBase.manifest.id).toBe(sample.manifest.id);
    expect((await knowledgeBase.table('facts')).noun).toHaveLength(sample.manifest.facts);
  });
});

test('one sentence is enough', async () => {
  const { data } = await build('one', file('one.txt', '犬が吠える。'));
  expect(slots((await data('{ noun(text: "犬") { commonSense { slot } } }')).noun.commonSense)).toEqual(['が吠える']);
});

test('weights change the ranking and not the counts, and examples can be left out', async () => {
  const inputs = [
    file('tales.txt', '犬が喋る。犬が喋った。犬が喋っている。猫が鳴く。'),
    file('diary.txt', '犬が吠える。鳥が飛ぶ。'),
  ];
  const { data } = await build('weighted', ...inputs, '--weight', 'tale*=0.1', '--no-examples');
  const { noun } = await data('{ noun(text: "犬") { commonSense { slot count examples { text } } } }');
  expect(noun.commonSense).toEqual([
    { slot: 'が吠える', count: 1, examples: [] },
    { slot: 'が喋る', count: 3, examples: [] },
  ]);
});

test('a predicate in kana is the word that its noun takes', async () => {
  const text = '傘を差す。傘をさした。蚊が刺す。蚊がさした。蚊がさしている。目を擦る。青い目をする。';
  const { data } = await build('kana', file('kana.txt', text));
  const { nouns } = await data('{ nouns(texts: ["傘", "蚊", "目"]) { commonSense { slot count } } }');
  expect(nouns[0].commonSense).toEqual([{ slot: 'を差す', count: 2 }]);
  expect(nouns[1].commonSense).toEqual([{ slot: 'が刺す', count: 3 }]);
  expect(nouns[2].commonSense).toContainEqual({ slot: 'を擦る', count: 1 });
});

test("the paper's edges join concrete nouns only, and agree with compare", async () => {
  const { data } = await build(
    'paper',
    SAMPLE,
    '--method',
    'TF',
    '--concrete',
    file('concrete.txt', '犬\r\n猫\r\n林檎\r\n'),
  );
  const { nouns, compare } = await data(`{
    nouns(texts: ["犬", "兎", "りんご"]) { concrete similar { score noun { lemma } } }
    compare(a: "犬", b: "猫", method: TF) { similarity }
  }`);
  expect(nouns.map(({ concrete }) => concrete)).toEqual([true, false, true]);
  expect(nouns[0].similar).toEqual([{ score: compare.similarity, noun: { lemma: '猫' } }]);
  expect(nouns[1].similar).toEqual([]);
});

test('second-order edges, a fitted curve, antonyms and a user dictionary', async () => {
  const { data, manifest } = await build(
    'options',
    SAMPLE,
    file('slang.txt', 'もふもふ丸が転がる。'),
    ...['--method', 'PMI', '--measure', 'simpson', '--second-order', '--deletion-curve', 'fitted'],
    ...['--antonyms', file('antonyms.csv', '対義語\n"乗る","降りる"\n')],
    ...['--user-dictionary', file('words.txt', 'もふもふ丸\n')],
  );
  const { noun, synonymy, fact } = await data(`{
    noun(text: "電車") { similar(first: 1) { noun { lemma } } }
    synonymy(a: "バスを降りる", b: "バスに乗る") { antonymous }
    fact(text: "もふもふ丸が転がった") { text }
  }`);
  expect(lemmas(noun.similar)).toEqual(['バス']);
  expect(synonymy.antonymous).toBe(true);
  expect(fact.text).toBe('もふもふ丸が転がる');
  expect(manifest.parameters.deletionScale).toBeLessThan(1000);
});

test.each([
  ['a missing file', () => [join(scratch, 'nowhere.txt')], /nowhere\.txt/],
  ['text without a fact', () => [file('hello.txt', 'こんにちは。')], /no fact/],
  ['a weight for no source', () => [SAMPLE, '--weight', 'news=2'], /news matches no source.*everyday/],
  ['a weight that is no number', () => [SAMPLE, '--weight', 'everyday=high'], /a number from 0/],
  ['a measure without its method', () => [SAMPLE, '--measure', 'simpson'], /Add --method/],
  ['an antonym without its pair', () => [SAMPLE, '--antonyms', file('odd.txt', '上 下\n右\n')], /odd\.txt, line 2/],
])('%s is refused with its cause', async (_, args, cause) => {
  const { code, stderr } = await runCli(['build', ...args(), '--out', join(scratch, 'refused')]);
  expect(code).toBe(1);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a folder that is not a knowledge base is refused before any work', async () => {
  mkdirSync(join(scratch, 'photos'));
  file('photos/dog.jpg', 'woof');
  const { code, stderr } = await runCli(['build', SAMPLE, '--out', join(scratch, 'photos')]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^joshiki: .*photos is not a knowledge base/);
  expect(readdirSync(join(scratch, 'photos'))).toEqual(['dog.jpg']);
});

test('a knowledge base inside the input folder is no input to the next build', async () => {
  mkdirSync(join(scratch, 'notes'));
  file('notes/dog.txt', '大きな犬が庭で吠えている。');
  const first = await build('notes/kb', join(scratch, 'notes'));
  const second = await build('notes/kb', join(scratch, 'notes'));
  expect(second.manifest).toEqual(first.manifest);
  expect(second.stderr).toContain('skipped 1: knowledge bases');
});

test('counts that were cut short are refused in one line', async () => {
  const { stdout } = await runCli(['count', SAMPLE, '--out', join(scratch, 'whole')]);
  const cut = file('cut.parquet', readFileSync(stdout.trim()).subarray(0, 3000));
  const { stderr } = await runCli(['build', cut, '--out', join(scratch, 'refused')]);
  expect(stderr.trim().split('\n').at(-1)).toMatch(/^joshiki: .*cut\.parquet.*truncated or damaged/);
});
