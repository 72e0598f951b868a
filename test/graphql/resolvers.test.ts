import { dataOn } from './data-on.js';

const data = await dataOn();
const texts = (list) => list.map(({ text }) => text);

describe('words', () => {
  test('a noun has its spellings, and an unknown one is null', async () => {
    expect(
      await data('{ noun(text: "ｲﾇ") { lemma reading count variants concrete } no: noun(text: "鵺") { lemma } }'),
    ).toEqual({
      noun: { lemma: '犬', reading: 'いぬ', count: 500, variants: ['いぬ', 'イヌ'], concrete: true },
      no: null,
    });
  });

  test('nouns keeps the order given', async () => {
    const { nouns } = await data('{ nouns(texts: ["猫", "鵺", "いぬ", ""]) { lemma } }');
    expect(nouns).toEqual([{ lemma: '猫' }, null, { lemma: '犬' }, null]);
  });

  test('a predicate has its kind and voice', async () => {
    expect(
      await data('{ a: predicate(text: "噛まれる") { kind voice } b: predicate(text: "静か") { lemma kind } }'),
    ).toEqual({
      a: { kind: 'VERB', voice: 'PASSIVE' },
      b: { lemma: '静かだ', kind: 'ADJECTIVAL_NOUN' },
    });
  });

  test('search returns both kinds of word', async () => {
    const { search } = await data('{ search(text: "い") { __typename lemma ... on Noun { concrete } } }');
    expect(search).toEqual([
      { __typename: 'Predicate', lemma: 'いる' },
      { __typename: 'Noun', lemma: '犬', concrete: true },
    ]);
  });
});

describe('facts', () => {
  const commonSense = async (args) =>
    texts((await data(`{ noun(text: "犬") { commonSense(${args}) { text } } }`)).noun.commonSense);

  test('common sense is ranked, paged and filtered, and leaves out excluded facts', async () => {
    expect(await commonSense('first: 2')).toEqual(['犬が吠える', '犬を飼う']);
    expect(await commonSense('offset: 4')).toEqual(['犬と散歩する', '犬がかわいい']);
    expect(await commonSense('case: GA, offset: 1')).toEqual(['犬が散歩する', '犬がかわいい']);
    expect(await commonSense('first: 1, case: null, offset: null, method: null')).toEqual(['犬が吠える']);
  });

  test('another method ranks and excludes in its own way', async () => {
    expect(await commonSense('method: TF, first: 2')).toEqual(['犬がいる', '犬を飼う']);
    expect(await commonSense('method: MAKABI, first: 2')).toEqual(['犬を飼う', '犬が吠える']);
    expect(await commonSense('method: PMI, case: GA, offset: 2')).toEqual(['犬が散歩する', '犬が鳴く']);
  });

  test('a fact has its parts and examples', async () => {
    const { fact } = await data(`{ fact(text: "犬が吠える") {
      noun { lemma } case particle predicate { lemma } slot text count negatedCount score exclusion
      examples(first: 1) { text source } } }`);
    expect(fact).toEqual({
      noun: { lemma: '犬' },
      case: 'GA',
      particle: 'が',
      predicate: { lemma: '吠える' },
      slot: 'が吠える',
      text: '犬が吠える',
      count: 60,
      negatedCount: 3,
      score: 0.95,
      exclusion: null,
      examples: [{ text: '隣の犬が吠えた。', source: 'diary' }],
    });
  });

  test('an excluded fact is found, with the reason that its method gives', async () => {
    const query = 'query ($m: Method) { fact(text: "犬がいる", method: $m) { exclusion score } }';
    expect((await data(query)).fact).toEqual({ exclusion: 'TOO_GENERAL', score: 0.1 });
    // log2(90 + 1) / log2(8 slots)
    expect((await data(query, { m: 'TF' })).fact).toEqual({ exclusion: null, score: 2.169 });
  });

  test('a fact that was never seen is null', async () => {
    expect(await data('{ fact(text: "傘が吠える") { text } }')).toEqual({ fact: null });
  });

  test('a predicate has its case frame', async () => {
    const { predicate } = await data(
      '{ predicate(text: "散歩") { all: facts { text } to: facts(case: TO) { text } rest: facts(offset: 1) { text } } }',
    );
    expect(Object.values(predicate).map(texts)).toEqual([
      ['犬が散歩する', '犬と散歩する'],
      ['犬と散歩する'],
      ['犬と散歩する'],
    ]);
  });
});

describe('similarity', () => {
  test('neighbours are ranked, and explained by what they share', async () => {
    const { noun } = await data(`{ noun(text: "犬") {
      similar(minScore: 0.95) { score noun { lemma } shared(first: 2) { text case predicate { lemma } } }
      associated(offset: 1) { score noun { lemma } } } }`);
    const shared = [
      { text: 'を飼う', case: 'WO', predicate: { lemma: '飼う' } },
      { text: 'がかわいい', case: 'GA', predicate: { lemma: 'かわいい' } },
    ];
    expect(noun.similar).toEqual([{ score: 0.992, noun: { lemma: '猫' }, shared }]);
    expect(noun.associated).toEqual([{ score: 0.3, noun: { lemma: '狼' } }]);
  });

  test('a predicate has neighbours', async () => {
    const { predicate } = await data('{ predicate(text: "踏む") { similar(first: 1) { score predicate { lemma } } } }');
    expect(predicate.similar).toEqual([{ score: 0.985, predicate: { lemma: 'かける' } }]);
  });

  test('compare gives the score of the edge, and each side', async () => {
    const { compare } = await data(`{ compare(a: "いぬ", b: "狼") {
      a { lemma } b { lemma } similarity shared { text } onlyA(first: 2) { text } onlyB { text } } }`);
    expect(compare).toMatchObject({ a: { lemma: '犬' }, b: { lemma: '狼' }, similarity: 0.936, onlyB: [] });
    expect(texts(compare.shared)).toEqual(['が吠える', 'に噛まれる']);
    expect(texts(compare.onlyA)).toEqual(['を飼う', 'が散歩する']);
  });

  test('compare takes a method, and is null for an unknown noun', async () => {
    const result = await data(`{ compare(a: "犬", b: "猫", method: PMI) { similarity }
      unknown: compare(a: "犬", b: "鵺") { similarity } }`);
    // Without がいる, they share 3 of 7 slots.
    expect(result).toEqual({ compare: { similarity: 0.429 }, unknown: null });
  });
});

test('the knowledge base describes itself', async () => {
  expect(await data('{ knowledgeBase { id store sentences nouns predicates facts sources } }')).toEqual({
    knowledgeBase: {
      id: 'small',
      store: 'EMBEDDED',
      sentences: 1000,
      nouns: 9,
      predicates: 16,
      facts: 22,
      sources: ['diary', 'tales'],
    },
  });
});
