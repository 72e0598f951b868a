import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { dataOn } from '../graphql/data-on.js';
import { factIdOf, smallKnowledgeBase, smallTables } from '../small-tables.js';

const data = await dataOn();

describe('nounsWith', () => {
  const QUERY = 'query ($slots: [String!]!) { nounsWith(slots: $slots) { noun { lemma } score } }';
  const nounsWith = async (...slots) => (await data(QUERY, { slots })).nounsWith.map((x) => [x.noun.lemma, x.score]);

  test('gives the nouns that fit every slot, by the geometric mean of their scores', async () => {
    expect(await nounsWith('が吠える', 'を飼う')).toEqual([['犬', 0.925]]);
    expect(await nounsWith('が吠える', 'に噛まれる')).toEqual([
      ['犬', 0.815],
      ['狼', 0.566],
    ]);
  });

  test.each([
    [['がほえた', '〜を飼っている'], ['犬']],
    [['をさす'], ['傘']],
    [['さす'], ['傘', '蚊']],
    [['を吠える'], []],
    [['が吠えない'], ['犬']],
    [['が吠える', 'が光る'], []],
  ])('%j gives %j', async (slots, nouns) => {
    expect((await nounsWith(...slots)).map(([lemma]) => lemma)).toEqual(nouns);
  });

  test('needs a slot', () => expect(nounsWith()).rejects.toThrow('Give at least one slot'));
});

describe('path', () => {
  const QUERY = `query ($from: String!, $to: String!, $hops: Int) {
    path(from: $from, to: $to, maxHops: $hops) { from { lemma } to { lemma } kind fact { text } } }`;
  const path = async (from, to, hops = undefined, ask = data) =>
    (await ask(QUERY, { from, to, hops })).path?.map((x) =>
      [x.from.lemma, x.fact?.text ?? x.kind, x.to.lemma].join(' '),
    );

  test('follows an edge that only the far end lists, in the direction asked', async () => {
    expect(await path('犬', '動物', 1)).toEqual(['犬 SIMILAR 動物']);
    expect(await path('猫', '動物', 1)).toBeUndefined();
    expect(await path('狼', '猫', 1)).toEqual(['狼 SIMILAR 猫']);
  });

  test('joins two nouns through their predicate, unless it is too general', async () => {
    const tables = smallTables();
    for (const relation of ['similar', 'associated']) tables[relation].source = new Int32Array();
    const ask = await dataOn(new EmbeddedStore(smallKnowledgeBase(tables)));
    expect(await path('狼', '猫', 4, ask)).toEqual([
      '狼 狼が吠える 吠える',
      '吠える 犬が吠える 犬',
      '犬 犬を飼う 飼う',
      '飼う 猫を飼う 猫',
    ]);
    expect(await path('狼', '猫', 3, ask)).toBeUndefined();
    for (const text of ['猫を飼う', '猫がかわいい']) tables.facts.exclusion[factIdOf(text)] = 1;
    expect(await path('狼', '猫', 4, ask)).toBeUndefined();
  });

  test('is empty from a noun to itself, and null for an unknown or unconnected one', async () => {
    expect(await path('犬', 'いぬ')).toEqual([]);
    expect(await path('犬', '象')).toBeUndefined();
    expect(await path('犬', 'ブレーキ')).toBeUndefined();
  });

  test.each([0, 7])('refuses %i hops', (hops) => expect(path('犬', '猫', hops)).rejects.toThrow('from 1 to 6'));
});
