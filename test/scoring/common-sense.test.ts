import { factExclusion, factScore } from '../../src/scoring/common-sense.js';
import { wordSimilarity } from '../../src/scoring/word-similarity.js';

const fact = { count: 50, weight: 50, pmi: 4, nounCount: 1000, slotNouns: 500, slotShare: 0.001 };

test('a fact scores by its weighted count and by how far its PMI clears the bar', () => {
  // The bar is 0.5 + log 2. Clearing it by log(e - 1) makes the strength the weight, and 32^-0.2 is a half.
  expect(factScore({ ...fact, weight: 31, pmi: 0.5 + Math.log(2) + Math.log(Math.E - 1) })).toBe(0.5);
  expect(factScore({ ...fact, count: 0, weight: 0, pmi: NaN, slotShare: 0 })).toBe(0);
});

test.each([
  ['a telling slot', {}, null],
  ['a slot that all nouns take about as often', { pmi: 1 }, 'TOO_GENERAL'],
  ['a very common slot that favours the noun a little', { pmi: 2, slotShare: 0.02 }, 'TOO_GENERAL'],
  ['a very common slot that is half of what is said of the noun', { pmi: Math.log(5), slotShare: 0.1 }, null],
  ['a slot of a few nouns in a tiny corpus', { pmi: 0, slotNouns: 2, slotShare: 0.5 }, null],
  ['one sighting of a well-seen noun', { count: 1 }, 'TOO_RARE'],
  ['one sighting of a rare noun', { count: 1, nounCount: 5 }, null],
  ['only denials', { count: 0, nounCount: 5 }, 'TOO_RARE'],
])('%s', (_, change, exclusion) => expect(factExclusion({ ...fact, ...change })).toBe(exclusion));

test.each([
  ['犬', '猫', [3, 4], 0.6],
  // Half of their kanji: 0.6 + 0.4 × 0.45 × 0.5.
  ['医者', '医師', [3, 4], 0.69],
  ['風呂', '露天風呂', [3, 4], 0.6],
  ['電車', '電話', [-1, 4], 0],
])('the similarity of %s and %s', (a, b, vector, expected) => {
  const words = [a, b].map((lemma) => ({ lemma, variants: [] }));
  expect(wordSimilarity(...words, Int8Array.of(5, 0), Int8Array.from(vector))).toBe(expected);
});
