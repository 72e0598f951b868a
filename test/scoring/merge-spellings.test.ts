import { mergeSpellings } from '../../src/scoring/merge-spellings.js';
import { matrixOf } from './matrix-of.js';

/** Each spelling is its text, its reading, and how often it has each of four uses. */
function merged(...spellings) {
  const uses = [...spellings.map(([, , counts]) => [...counts, 0]), [0, 0, 0, 0, 1000]];
  const list = spellings.map(([text, reading], id) => ({ id, text, readings: [reading] }));
  return mergeSpellings(list, matrixOf(uses)).map((word) => word.map(({ text }) => text).join(' '));
}

const [A, B, BOTH] = [
  [40, 20, 0, 0],
  [0, 0, 40, 20],
  [20, 10, 20, 10],
];
const [ONCE, ELSEWHERE] = [
  [1, 0, 0, 0],
  [0, 0, 1, 0],
];

test.each([
  [
    'kana joins the kanji that is used as it is',
    [
      ['橋', 'はし', A],
      ['箸', 'はし', B],
      ['ハシ', 'はし', B],
    ],
    ['橋', '箸 ハシ'],
  ],
  [
    'kana that mixes two words joins neither',
    [
      ['橋', 'はし', A],
      ['箸', 'はし', B],
      ['はし', 'はし', BOTH],
    ],
    ['橋', '箸', 'はし'],
  ],
  [
    'a short reading needs a use in common',
    [
      ['雨', 'あめ', ONCE],
      ['あめ', 'あめ', ELSEWHERE],
    ],
    ['雨', 'あめ'],
  ],
  [
    'a long reading does not',
    [
      ['林檎', 'りんご', ONCE],
      ['リンゴ', 'りんご', ELSEWHERE],
    ],
    ['林檎 リンゴ'],
  ],
  [
    'unless the two are plainly unlike',
    [
      ['牡丹', 'ぼたん', A],
      ['ボタン', 'ぼたん', B],
    ],
    ['牡丹', 'ボタン'],
  ],
  [
    'kanji may be written out',
    [
      ['子供', 'こども', ONCE],
      ['子ども', 'こども', ELSEWHERE],
    ],
    ['子供 子ども'],
  ],
  [
    'but not left out',
    [
      ['風邪', 'かぜ', ONCE],
      ['風', 'かぜ', ELSEWHERE],
    ],
    ['風邪', '風'],
  ],
  [
    'other kanji join when common and alike',
    [
      ['飲む', 'のむ', A],
      ['呑む', 'のむ', A],
    ],
    ['飲む 呑む'],
  ],
  [
    'but not on little evidence',
    [
      ['雨', 'あめ', ONCE],
      ['飴', 'あめ', ONCE],
    ],
    ['雨', '飴'],
  ],
  [
    'and Sino-Japanese words never',
    [
      ['科学', 'かがく', A],
      ['化学', 'かがく', A],
    ],
    ['科学', '化学'],
  ],
  [
    'ヴ is a way to write バ',
    [
      ['バイオリン', 'ばいおりん', A],
      ['ヴァイオリン', 'ゔぁいおりん', A],
    ],
    ['バイオリン ヴァイオリン'],
  ],
  [
    'a short word keeps its long vowel',
    [
      ['コーラ', 'こーら', A],
      ['コーラー', 'こーらー', A],
    ],
    ['コーラ', 'コーラー'],
  ],
])('%s', (_, spellings, expected) => expect(merged(...spellings)).toEqual(expected));
