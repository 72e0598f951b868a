import fc from 'fast-check';
import { UserError } from '../../src/common/user-error.js';
import { detectTreebankFormat, TreebankReader } from '../../src/language/treebank/treebank-reader.js';
import { tree } from './analysis.js';
import { forAll } from './arbitrary-text.js';
import { CABOCHA, CONLLU, conllu, KNP } from './treebank-samples.js';

const DOG = tree('犬が>2 庭で>2 吠える');
const SAMPLES = Object.entries({ cabocha: CABOCHA, knp: KNP, conllu: CONLLU });

function read(format, text) {
  const reader = new TreebankReader(format, 'parsed.txt');
  return [...text.split('\n').map((line) => reader.read(line)), reader.end()].filter(Boolean);
}

describe.each(SAMPLES)('%s', (format, sample) => {
  test('is detected and read, with any line ends', () => {
    for (const text of [sample + sample, (sample + sample).replaceAll('\n', '\r\n'), (sample + sample).trimEnd()]) {
      expect(detectTreebankFormat(text)).toBe(format);
      expect(read(format, text)).toEqual([DOG, DOG]);
    }
  });

  test('a file that is cut short is refused', () => {
    const cut = sample.slice(0, sample.lastIndexOf('\n', sample.lastIndexOf('吠える')));
    expect(() => read(format, cut)).toThrow(/^parsed\.txt, line \d+: the file is cut short/);
  });

  test('a stray line is refused', () => {
    expect(() => read(format, `${sample}ただの文\n`)).toThrow(/^parsed\.txt, line \d+: "ただの文"/);
  });

  test('damage gives a clear error, or sound sentences', () => {
    const edit = fc.tuple(fc.nat(sample.length), fc.nat(30), fc.constantFrom('', '9', '0', '1', '\n', '\t', ' ', '-'));
    forAll(fc.array(edit, { maxLength: 3 }), (edits) => {
      const text = edits.reduce((s, [at, length, put]) => s.slice(0, at) + put + s.slice(at + length), sample);
      try {
        return read(format, text).every((all) =>
          all.every(({ head }, b) => head === -1 || (head > b && head < all.length)),
        );
      } catch (error) {
        return error instanceof UserError;
      }
    });
  });
});

test('ordinary text is no treebank', () => {
  for (const text of ['', '犬が吠える。', '* 箇条書き\n', '1\t犬\tが\t吠える\n']) {
    expect(detectTreebankFormat(text)).toBeUndefined();
  }
});

test("CaboCha's extended format has notes and other labels", () => {
  const text = `#! DOC\t1\n${CABOCHA.replace('2D', '2F').replace('EOS', '#! SEGMENT_S x 0 1 "犬"\nEOS')}`;
  expect(read(detectTreebankFormat(text), text)).toEqual([DOG]);
});

test('a word that looks like markup is a word', () => {
  expect(read('cabocha', '* 0 -1D 0/0 0\n#\t記号\n*\t記号\nEOS\t名詞\nEOS\nEOS')).toEqual([tree('#*EOS')]);
  const words = ['*', '+', '#', '@', '\\ '].map((word) => `${word} ${word} ${word} 特殊 1 記号 5 * 0 * 0 NIL\n`);
  const alternative = '@ 犬 けん 犬 名詞 6 普通名詞 1 * 0 * 0 NIL\n';
  expect(read('knp', `* -1D\n${words.join('')}${alternative}EOS`)).toEqual([[{ text: '*+#@ ', head: -1 }]]);
});

test.each([
  ['cabocha', CABOCHA.replace('* 0 2D', '* 0 7D'), '"犬が" depends on bunsetsu 7'],
  ['cabocha', CABOCHA.replace('EOS\n', CABOCHA), 'expected bunsetsu 3 or EOS'],
  ['cabocha', '犬\t名詞\nEOS', 'comes before any bunsetsu'],
  ['knp', KNP.replace('EOS\n', KNP), 'the sentence before this has no EOS'],
  ['conllu', CONLLU.replace('\t5\t', '\t9\t'), '"犬" depends on word 9'],
  ['conllu', CONLLU.replace('\t5\t', '\t_\t'), '"犬" has no head'],
  ['conllu', CONLLU.replace('\n\n', `\n${CONLLU}`), 'expected word 6'],
])('malformed %s is refused (%#)', (format, text, cause) => expect(() => read(format, text)).toThrow(cause));

test('CoNLL-U without bunsetsu marks is divided by its tags', () => {
  const text = conllu(
    '「 PUNCT 補助記号-括弧開 3 punct',
    '電子 NOUN 名詞-普通名詞-一般 3 compound',
    'レンジ NOUN 名詞-普通名詞-一般 8 obl',
    '」 PUNCT 補助記号-括弧閉 3 punct',
    'に ADP 助詞-格助詞 3 case',
    'つい VERB 動詞-一般 5 fixed',
    'て SCONJ 助詞-接続助詞 5 fixed',
    '学ぶ VERB 動詞-一般 12 advcl',
    'ため NOUN 名詞-普通名詞-副詞可能 8 mark',
    'に ADP 助詞-格助詞 9 fixed',
    'お NOUN 接頭辞 12 compound',
    '話 VERB 名詞-普通名詞-サ変可能 0 root',
    'する AUX 動詞-非自立可能 12 aux',
  );
  expect(read('conllu', text)).toEqual([tree('「電子レンジ」に>1 ついて>2 学ぶ>3 ために>4 お話する')]);
});

test('spaces at the ends of lines change nothing', () => {
  const sentencesOf = (text) => {
    const reader = new TreebankReader('knp', 'a');
    return text.split('\n').flatMap((line) => reader.read(line) ?? []);
  };
  expect(sentencesOf(KNP.replaceAll('\n', ' \n')).map(({ text }) => text)).toEqual(['犬が', '庭で', '吠える']);
});
