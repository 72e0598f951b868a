import { dirname } from 'node:path';
import { promisify } from 'node:util';
import fc from 'fast-check';
import kuromoji from 'kuromoji';
import { kuromojiPath } from '../../src/language/dictionary/read-kuromoji.js';
import { normalize } from '../../src/language/normalize.js';
import { analyzer, bunsetsuOf, surfacesOf, tokensOf, tree } from './analysis.js';
import { awkwardText, forAll } from './arbitrary-text.js';

const builder = kuromoji.builder({ dicPath: dirname(kuromojiPath('dict/cc.dat.gz')) });
const reference = await promisify(builder.build.bind(builder))();

function referenceTokens(text) {
  return reference.tokenize(text).map((token) => ({
    surface: token.surface_form,
    pos: token.pos,
    pos1: token.pos_detail_1,
    pos2: token.pos_detail_2,
    pos3: token.pos_detail_3,
    conjugationType: token.conjugated_type,
    conjugationForm: token.conjugated_form,
    lemma: token.basic_form,
    reading: token.reading ?? '*',
    pronunciation: token.pronunciation ?? '*',
  }));
}

describe("kuromoji's tokens", () => {
  const sentences = [
    'すもももももももものうち',
    '東京都に住む田中さんは、毎朝7時に起きて犬を散歩させている。',
    'タピオカミルクティーとジョン・スミス氏のiPhone15を買わなければならなかった。',
    '彼女は「そんなこと、知らないわ」と言って、にっこり微笑んだ。',
    '二千二十四年、魑魅魍魎の跋扈する饕餮の森へ行きませう。',
    'ぴえんぴえん αβγ とПриветを ならべて みました',
  ];

  test.each(sentences)('%s', (text) => expect(tokensOf(text)).toEqual(referenceTokens(text)));

  test('for random runs of words and fragments', () => {
    const lemma = fc.nat(analyzer.entryCount - 1).map((entry) => analyzer.morpheme(entry).lemma);
    const fragment = fc
      .tuple(fc.constantFrom(...sentences), fc.nat(25), fc.nat(6))
      .map(([text, start, length]) => text.slice(start, start + length));
    const piece = fc.oneof(lemma, fragment).map((text) => text.replace(/[^ぁ-んァ-ヶー一-龠\w 、。「」]|_/g, ''));
    forAll(
      fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join('')),
      (text) => {
        // kuromoji can take a run of marks for one noun.
        fc.pre(!/[、。「」]{2}/.test(text));
        expect(tokensOf(text)).toEqual(referenceTokens(text));
      },
      1000,
    );
  });

  test('NFKC does not change the tags of punctuation, or of the words around it', () => {
    const typed = '本当に行くの？店長（当時）が、走れ！と言った…';
    const tags = (tokens) => tokens.map(({ pos, pos1 }) => `${pos},${pos1}`);
    expect(tags(tokensOf(normalize(typed)))).toEqual(tags(referenceTokens(typed)));
  });
});

describe("kuromoji's faults", () => {
  test.each(['🍪🍪', '\0', '\ud83c', '\udf6a', '한글'])('%j is a symbol, and takes no text with it', (prefix) => {
    expect(surfacesOf(`${prefix}犬が吠える`)).toEqual([prefix, '犬', 'が', '吠える']);
    expect(tokensOf(`${prefix}犬が吠える`)[0]).toMatchObject({ pos: '記号', pos1: '一般' });
  });

  test('a kanji of two UTF-16 units is a noun', () => {
    expect(tokensOf('𩸽を焼く')[0]).toMatchObject({ surface: '𩸽', pos: '名詞' });
  });

  test('a symbol is never a noun', () => {
    const symbols = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit)).filter((character) =>
      /[\p{P}\p{S}]/u.test(character),
    );
    const nouns = symbols
      .flatMap((symbol) => tokensOf(`犬${symbol}を3${symbol}4と${symbol.repeat(3)}が`))
      .filter(({ surface, pos }) => pos === '名詞' && /^[\p{P}\p{S}]+$/u.test(surface));
    expect(nouns).toEqual([]);
  });

  // Anything worse than linear would not finish.
  test.each(['犬が吠える', 'ア', 'a', '🍪', '上'])('a long stretch of %s loses nothing', (piece) => {
    const text = `x${piece.repeat(50_000)}`;
    const surfaces = surfacesOf(text);
    expect(surfaces.join('') === text).toBe(true);
    expect(surfaces.some((surface) => /\p{Cs}/u.test(surface))).toBe(false);
  });

  test('the tokens of any text join up to it', () => {
    forAll(awkwardText, (text) => surfacesOf(text).join('') === text && !surfacesOf(text).includes(''));
  });
});

test('lookUp finds every entry with a surface', () => {
  expect(analyzer.lookUp('弾く').map(({ reading }) => reading)).toEqual(expect.arrayContaining(['ヒク', 'ハジク']));
  expect(analyzer.lookUp('吠え').map(({ lemma }) => lemma)).toContain('吠える');
  for (const surface of ['', '犬が吠える', '🍪', '\0']) expect(analyzer.lookUp(surface)).toEqual([]);
});

test("align keeps another parser's bunsetsu and heads, normalised", () => {
  const sentence = analyzer.align(tree('ﾊﾞｽで>4 \u200b>2 風に>3 よって>4 行く'));
  expect(bunsetsuOf(sentence)).toEqual(tree('バスで>3 風に>2 よって>3 行く'));
  expect(analyzer.morpheme(sentence.entry[3]).lemma).toBe('に');
  expect(surfacesOf(sentence.text)).toContain('によって');
});
