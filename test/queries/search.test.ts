import { withKnowledge } from '../../src/queries/knowledge.js';
import { search } from '../../src/queries/search.js';
import { smallStore } from '../small-tables.js';

const store = smallStore();
const found = async (text, first = 10) =>
  (await withKnowledge(store, (knowledge) => search(knowledge, text, first))).map(({ lemma }) => lemma);

test('an exact match comes first, then prefixes by frequency', async () => {
  expect(await found('か')).toEqual(['蚊', 'かける', '傘', '飼う', 'かわいい', '噛まれる']);
  expect(await found('ｶ', 2)).toEqual(['蚊', 'かける']);
  expect(await found('散')).toEqual(['散歩する']);
});

test('near misses follow the prefixes', async () => {
  expect(await found('かわ')).toEqual(['かわいい', '傘', '飼う', '蚊']);
});

test.each(['ブレーギ', 'プレーキ', 'ブレキ', 'ブレーキー', 'ぶれえき'])('%s suggests ブレーキ', async (text) => {
  expect(await found(text)).toEqual(['ブレーキ']);
});

test('an inflected predicate is found', async () => {
  expect(await found('吠えました')).toEqual(['吠える']);
});

test.each(['', '鵺', 'テレビジョン'])('%j finds nothing', async (text) => {
  expect(await found(text)).toEqual([]);
});
