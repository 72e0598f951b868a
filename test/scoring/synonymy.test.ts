import { countTimesPmi } from '../../src/scoring/common-sense.js';
import { ContextWeigher } from '../../src/scoring/context-weigher.js';
import { featureSimilarity, featuresOf } from '../../src/scoring/feature-sets.js';
import {
  differsByNegativePrefix,
  isMinimalPair,
  sharedKanji,
  sharedSounds,
} from '../../src/scoring/predicate-spelling.js';
import { synonymChance } from '../../src/scoring/synonymy-model.js';

test('similarity is (Jaccard + Simpson) / 2, and null without features', () => {
  const features = (...keys) => featuresOf(keys.map((key) => ({ key, score: 1 })));
  expect(featureSimilarity(features(30, 1, 2), features(2, 4, 30, 5, 6))).toBeCloseTo((2 / 6 + 2 / 3) / 2);
  expect(featureSimilarity(features(1), features(2))).toBe(0);
  expect(featureSimilarity(features(1), features())).toBeNull();
});

describe('mutual information', () => {
  // The corpus: ている in the predicate's bunsetsu and in a dependent one, two adverbs, and ので.
  const [OWN, DEPENDENT, SUDDENLY, GENTLY, BECAUSE] = [0, 1, 2, 3, 4];
  const corpus = [
    { mark: 'A=', column: 0, count: 10 },
    { mark: 'A-', column: 0, count: 60 },
    { mark: 'D-', column: 1, count: 10 },
    { mark: 'D-', column: 2, count: 10 },
    { mark: 'C=', column: 3, count: 10 },
  ];
  const weigher = new ContextWeigher(corpus, 4);
  const weigh = (...counts) => {
    for (const [feature, count] of counts) weigher.add(feature, count);
    return weigher.take();
  };

  test('is taken within each of F1 to F4', () => {
    // P(f | u) / P(f) in F1, F2, F3 and F4:
    // ている   (2/4) / (10/40), (2/2) / (10/20), (2/4) / (70/100), none
    // adverbs (1/4) / (10/40), none,            (1/4) / (10/100), (1/2) / (10/20)
    expect(weigh([OWN, 2], [SUDDENLY, 1], [GENTLY, 1])).toEqual([
      { column: 0, count: 2, sets: 0b0011, score: countTimesPmi(2, Math.log(2)) },
      { column: 1, count: 1, sets: 0b0100, score: countTimesPmi(1, Math.log(2.5)) },
      { column: 2, count: 1, sets: 0b0100, score: countTimesPmi(1, Math.log(2.5)) },
    ]);
  });

  test('leaves out what is no likelier than chance, and forgets the fact before', () => {
    // ている has (1/2) / (70/100) in F3, the only set with dependent bunsetsu's group A.
    expect(weigh([DEPENDENT, 1], [BECAUSE, 1])).toMatchObject([{ column: 3, sets: 0b0111 }]);
    expect(weigh([SUDDENLY, 1])).toMatchObject([{ column: 1, sets: 0b1101 }]);
  });
});

test('what spelling says of two predicates', () => {
  expect(sharedKanji('出す', '出版する')).toBe(1);
  expect(sharedKanji('建設する', '建築する')).toBe(0.5);
  expect(sharedKanji('かける', '踏む')).toBe(0);
  // ちゃ, ぺち and ぺし, しゃ differ; ゃん and んこ are shared.
  expect(sharedSounds('ぺちゃんこだ', 'ぺしゃんこだ')).toBeCloseTo(2 / 6);
  expect(sharedSounds('そうじする', 'りょこうする')).toBe(0);
  expect(isMinimalPair('乗車する', '下車する')).toBe(true);
  expect(isMinimalPair('建設する', '建築する')).toBe(false);
  expect(isMinimalPair('見る', '観る')).toBe(false);
  expect(differsByNegativePrefix('不可能だ', '可能だ')).toBe(true);
  expect(differsByNegativePrefix('不足する', '足りる')).toBe(false);
});

test('the chance of a synonym adds the odds of the two other relations', () => {
  const model = { other: { one: -Math.log(9), kanji: Math.log(18) }, antonym: { one: Math.log(4) } };
  expect(synonymChance({ one: 1, kanji: 1, lightVerb: 0 }, model)).toBeCloseTo(1 / (1 + 1 / 2 + 1 / 4));
  expect(synonymChance({ one: 1, kanji: 0, lightVerb: 0 }, model)).toBeCloseTo(1 / (1 + 9 + 1 / 4));
  expect(synonymChance({ one: 1, kanji: 0, lightVerb: 1 }, model)).toBeCloseTo(1 / (1 + 3 / 7 + 1 / 4));
});
