import fc from 'fast-check';

const PIECES = [
  ...'犬 猫 が を は と の 吠えた 言った 食べて 大きな ケーキ 3 14 ab 「 」 『 』 ( ) 。 、 ! ? . … ー ・'.split(' '),
  ...[
    '（',
    '）',
    '．',
    'ｶ',
    'ﾞ',
    'か',
    '\u3099',
    '㍿',
    '㈱',
    '🍪',
    '𩸽',
    '\ud83c',
    '\udf6a',
    'ᄀ',
    'ㅏ',
    'e',
    '\u0301',
  ],
  ...[' ', '　', '\t', '\0', '\u200b', '\ufe0f', '\u{e0100}', '\n', '\r', '\u2028'],
];

/** Text that is thick with whatever is awkward. */
export const awkwardText = fc.oneof(
  { weight: 4, arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: 'max' }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 20 }) },
);

export function forAll(arbitrary, check, numRuns = 2000) {
  fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns });
}
