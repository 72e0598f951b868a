import { withKnowledge } from '../../src/queries/knowledge.js';
import { Lexicon } from '../../src/queries/lexicon.js';
import { smallStore } from '../small-tables.js';

const words = [
  ['橋', 'はし', 50],
  ['箸', 'はし', 20, ['はし']],
  ['端', 'はし', 90],
  ['かみ', 'かみ', 1],
  ['紙', 'かみ', 30, ['かみ']],
  ['パン', 'ぱん', 30],
  ['DVD', null, 30],
  ['散歩', 'さんぽ', 5],
  ['散歩する', 'さんぽする', 30, [], 'VERBAL_NOUN'],
  ['静かだ', 'しずかだ', 30, [], 'ADJECTIVAL_NOUN'],
  ['犬', 'いぬ', 500],
  ['いぬ', 'いぬ', 3, [], 'VERB'],
  ['コスる', 'こする', 2],
  ['擦る', 'こする', 30, [], 'VERB'],
].map(([lemma, reading, count, variants = [], kind = 'NOUN'], id) => ({ id, lemma, reading, count, variants, kind }));
const lexicon = new Lexicon({ words, functionWords: [], userDictionary: [] });
const lemmas = (found) => found.map(({ lemma }) => lemma);

test('prefers a lemma, then a variant, then the more frequent reading', () => {
  expect(lemmas(lexicon.nouns('かみ'))).toEqual(['かみ', '紙']);
  expect(lemmas(lexicon.nouns('はし'))).toEqual(['箸', '端', '橋']);
  expect(lemmas(lexicon.nouns('ハシ'))).toEqual(['端', '橋', '箸']);
});

test('between a noun and a predicate, the more frequent leads', () => {
  expect(lemmas(lexicon.find('いぬ'))).toEqual(['犬', 'いぬ']);
  expect(lemmas(lexicon.find('こする'))).toEqual(['擦る', 'コスる']);
});

test('a word in kanji never finds its homophones', () => {
  expect(lemmas(lexicon.nouns('橋'))).toEqual(['橋']);
});

test.each(['ﾊﾟﾝ', 'ぱん', 'パン'.normalize('NFD'), '　パン\r\n', '\uFEFFパ\u200Bン'])('%j is パン', (text) => {
  expect(lemmas(lexicon.nouns(text))).toEqual(['パン']);
});

test.each(['dvd', 'ＤＶＤ'])('%s is DVD', (text) => {
  expect(lemmas(lexicon.nouns(text))).toEqual(['DVD']);
});

test('する and だ may be left off the predicates that are made with them', () => {
  expect(lemmas(lexicon.find('さんぽ'))).toEqual(['散歩', '散歩する']);
  expect(lemmas(lexicon.predicates('散歩'))).toEqual(['散歩する']);
  expect(lemmas(lexicon.predicates('しずか'))).toEqual(['静かだ']);
  expect(lexicon.predicates('こ')).toEqual([]);
});

test.each(['', ' ', '__proto__', '\0', '\uD800'])('%j is no word', (text) => {
  expect(lexicon.find(text)).toEqual([]);
});

test('finds the same words before it has an index as after', () => {
  const fresh = () => new Lexicon(lexicon.vocabulary);
  const indexed = fresh();
  indexed.index();
  for (const text of [...words.flatMap(({ lemma, reading }) => [lemma, reading ?? 'dvd']), 'ハシ', '静か', '鵺', '']) {
    expect(fresh().find(text)).toEqual(indexed.find(text));
  }
});

test('is made once for each knowledge base', async () => {
  const store = smallStore();
  const [a, b, other] = await Promise.all(
    [store, store, smallStore()].map((s) => withKnowledge(s, async (k) => k.lexicon)),
  );
  expect(a).toBe(b);
  expect(a).not.toBe(other);
});
