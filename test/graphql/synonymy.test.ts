import { openStore } from '../../src/store/open-store.js';
import { SEED } from '../seed.js';
import { dataOn } from './data-on.js';

const PAIR = `query ($a: String!, $b: String!) {
  synonymy(a: $a, b: $b) {
    synonymous antonymous score predicateSimilarity contentSimilarity functionSimilarity shared { text kind score }
  }
}`;

describe('on the small knowledge base', () => {
  let data;
  beforeAll(async () => (data = await dataOn()));
  const synonymy = async (a, b) => (await data(PAIR, { a, b })).synonymy;

  test('a fact has its contexts, best first', async () => {
    const { fact } = await data(`{ fact(text: "ブレーキを踏む") {
      before { predicate { lemma } score } after(first: 1) { predicate { lemma } } functionWords { text kind score }
    } }`);
    expect(fact).toEqual({
      before: [{ predicate: { lemma: '徐行する' }, score: 0.6 }],
      after: [{ predicate: { lemma: '減速する' } }],
      functionWords: [{ text: 'てしまう', kind: 'FUNCTION_WORD', score: 0.4 }],
    });
  });

  test("two facts have the paper's similarities, and what they share", async () => {
    const result = await synonymy('ブレーキを踏んだ', 'ブレーキをかける');
    // They share 2 content features, of 3 and 2: (2/3 + 2/2) / 2.
    expect(result).toMatchObject({
      synonymous: true,
      predicateSimilarity: 1,
      contentSimilarity: 0.833,
      functionSimilarity: 1,
    });
    expect(result.shared).toEqual([
      { text: 'ブレーキを', kind: 'ARGUMENT', score: 0.88 },
      { text: '減速する', kind: 'AFTER', score: 0.85 },
      { text: '徐行する', kind: 'BEFORE', score: 0.5 },
      { text: 'てしまう', kind: 'FUNCTION_WORD', score: 0.3 },
    ]);
    expect(await synonymy('ブレーキをかける', 'ブレーキを踏む')).toEqual(result);
  });

  test('two predicates, or unseen facts, have only their arguments to compare', async () => {
    // 吠える has 犬が and 狼が, and 鳴く 犬が and 猫が: (1/3 + 1/2) / 2.
    const expected = { predicateSimilarity: 0.417, contentSimilarity: null, functionSimilarity: null };
    expect(await synonymy('吠える', '鳴く')).toMatchObject(expected);
    expect(await synonymy('蚊が吠える', '蚊が鳴く')).toMatchObject(expected);
    // 犬が has MI < 0 with いる, which leaves it 猫が.
    expect((await synonymy('吠える', 'いる')).predicateSimilarity).toBe(0);
  });

  test('paraphrases leave out antonyms, and agree with synonymy', async () => {
    const { fact } = await data(
      '{ fact(text: "ブレーキを踏む") { paraphrases { fact { text } score synonymy { score } } } }',
    );
    const { score } = await synonymy('ブレーキを踏む', 'ブレーキをかける');
    expect(fact.paraphrases).toEqual([{ fact: { text: 'ブレーキをかける' }, score, synonymy: { score } }]);
  });

  test.each([
    ['犬が吠える', 'いぬがほえた', true, false],
    ['犬が吠えない', '犬は吠えなかった', true, false],
    ['犬が吠える', '吠える', true, false],
    ['ブレーキを踏む', 'ブレーキを離す', false, true],
    ['犬が吠える', '犬が吠えない', false, true],
    ['ブレーキを踏む', 'ブレーキをかけない', false, false],
    ['犬が鳴く', '猫が鳴く', false, false],
    ['犬が飼う', '犬を飼う', false, false],
    ['犬が吠える', '犬が降る', false, false],
    ['可能だ', '不可能だ', false, true],
  ])('%s and %s: synonymous %s, antonymous %s', async (a, b, synonymous, antonymous) => {
    expect(await synonymy(a, b)).toMatchObject({ synonymous, antonymous });
  });

  test('an unknown predicate is judged by its kanji', async () => {
    expect(await synonymy('犬が吠え猛る', '犬が吠える')).toMatchObject({ synonymous: true, predicateSimilarity: null });
    expect((await synonymy('雨が降下する', '雨が吠える')).synonymous).toBe(false);
  });

  test.each(['', '犬', '。', 'abc', '犬が', '漢'.repeat(1000)])('text %# has no predicate', async (text) => {
    expect(await synonymy(text, '吠える')).toBeNull();
  });
});

describe('on the seed', () => {
  let data;
  beforeAll(async () => (data = await dataOn(await openStore({ kb: SEED }))), 60_000);

  test.each([
    ['ブレーキを踏む', 'ブレーキをかける'],
    ['本を出す', '本を出版する'],
    ['家を建てる', '家を建築する'],
  ])('%s has the paraphrase %s', async (text, paraphrase) => {
    const { fact } = await data('query ($text: String!) { fact(text: $text) { paraphrases { fact { text } } } }', {
      text,
    });
    expect(fact.paraphrases).toContainEqual({ fact: { text: paraphrase } });
  });

  test('a fact does not come before or after itself', async () => {
    const { fact } = await data(
      '{ fact(text: "本を読む") { before { predicate { lemma } } after { predicate { lemma } } } }',
    );
    const lemmas = [...fact.before, ...fact.after].map(({ predicate }) => predicate.lemma);
    expect(lemmas).toHaveLength(20);
    expect(lemmas).not.toContain('読む');
  });

  test.each([
    ['本を出版する', '本が出版される', true],
    ['駅に行く', '駅へ行く', true],
    ['窓を開ける', '窓を閉める', false],
    ['窓が開く', '窓を開ける', false],
    ['本を読む', '本を書く', false],
    ['犬が噛む', '犬が噛まれる', false],
    ['食べる', '食べさせる', false],
    ['猫を飼う', '猫を買う', false],
    ['皿を洗う', '皿を持つ', false],
    ['電話をかける', '電話を切る', false],
    ['犬が吠える', '犬がいる', false],
    ['電車に乗る', '電車に乗り遅れる', false],
    ['乗車する', '下車する', false],
    ['体がぶるぶるする', '体がぎすぎすする', false],
  ])('%s and %s: synonymous %s', async (a, b, synonymous) => {
    expect((await data(PAIR, { a, b })).synonymy.synonymous).toBe(synonymous);
  });
});
