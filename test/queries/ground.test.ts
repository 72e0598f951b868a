import fc from 'fast-check';
import { dataOn } from '../graphql/data-on.js';

const data = await dataOn();
const QUERY = `query ($text: String!, $first: Int = 20) {
  ground(text: $text, first: $first) { mentions { text start end word { lemma } } facts { text } context } }`;
const ground = async (text, first = undefined) => (await data(QUERY, { text, first })).ground;
const facts = async (text, first = undefined) => (await ground(text, first)).facts.map((fact) => fact.text);

test('mentions have offsets in the text as it was typed, across sentences', async () => {
  const { mentions } = await ground('🍪ﾌﾞﾚｰｷを踏んだ。\r\n 𠮷田さんの柴犬が吠えた。');
  expect(mentions.map(({ text, start, end, word }) => [text, start, end, word.lemma])).toEqual([
    ['ﾌﾞﾚｰｷ', 2, 7, 'ブレーキ'],
    ['踏ん', 8, 10, '踏む'],
    ['犬', 22, 23, '犬'],
    ['吠え', 24, 26, '吠える'],
  ]);
});

test('a word in kana is the one that goes with its neighbour', async () => {
  expect((await ground('傘をさす')).mentions[1].word.lemma).toBe('差す');
  expect((await ground('蚊がさす')).mentions[1].word.lemma).toBe('刺す');
});

test('the facts that connect the words come first, in the case that the text has', async () => {
  expect((await facts('狼が吠えた'))[0]).toBe('狼が吠える');
  const walk = await facts('犬と散歩する');
  expect(walk[0]).toBe('犬と散歩する');
  expect(walk).not.toContain('犬が散歩する');
  expect(walk).not.toContain('犬がいる');
});

test('one word or many each have their say', async () => {
  expect(await facts('犬', 2)).toEqual(['犬が吠える', '犬を飼う']);
  const nouns = (await facts('犬とブレーキと傘', 4)).map((fact) => fact.split(/[がを]/)[0]);
  expect(new Set(nouns)).toEqual(new Set(['犬', 'ブレーキ', '傘']));
});

test('the context has a line for each fact, and none for a text with no known word', async () => {
  expect((await ground('雨が降るので傘を差す', 2)).context).toBe('- 雨が降る\n- 傘を差す');
  for (const text of ['', 'hello']) expect(await ground(text)).toEqual({ mentions: [], facts: [], context: '' });
});

test('any text has mentions in order, and no fact twice', async () => {
  const piece = fc.constantFrom(
    ...'犬 ｲﾇ が を 吠えた 傘 さす 。 「 」 ㍍ 🍪 ない ( ) \n \u200b \0 ｶﾞ 柴'.split(' '),
    ' ',
  );
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 15 }), async (pieces) => {
    const { mentions, facts } = await ground(pieces.join(''));
    mentions.forEach(({ start, end }, i) => expect(start >= (mentions[i - 1]?.end ?? 0) && end > start).toBe(true));
    expect(new Set(facts.map(({ text }) => text)).size).toBe(facts.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a long text pays for the mentions that it can have', async () => {
  const dear =
    'query ($text: String!) { ground(text: $text, first: 1) { mentions { word { ... on Noun { commonSense(first: 100) { text } } } } } }';
  await data(dear, { text: '犬、犬' });
  await expect(data(dear, { text: '犬、'.repeat(1000) })).rejects.toThrow('The query costs');
});
