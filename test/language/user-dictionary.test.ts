import { Analyzer, loadAnalyzerData } from '../../src/language/analyzer.js';
import { parseUserDictionary } from '../../src/language/dictionary/parse-user-dictionary.js';
import { surfacesOf, tokensOf } from './analysis.js';

const parse = (text) => parseUserDictionary(text, 'words.csv');
const analyzerWith = async (text) => new Analyzer(await loadAnalyzerData(parse(text)));

test('a word alone on a line is a noun, whatever IPADIC would make of it', async () => {
  const analyzer = await analyzerWith('きのこの山\nすもももも\nﾓﾌﾓﾌ丸\nC++\nNew York\n"1,2の三四郎"');
  for (const word of ['きのこの山', 'すもももも', 'モフモフ丸', 'C++', 'New York', '1,2の三四郎']) {
    expect(surfacesOf(`私は${word}が好きだ`)).not.toContain(word);
    expect(tokensOf(`私は${word}が好きだ`, analyzer)[2]).toMatchObject({ surface: word, lemma: word, pos: '名詞' });
  }
});

test('a short word does not break up a longer one', async () => {
  const analyzer = await analyzerWith('パン\n京\nはし');
  expect(surfacesOf('パンダが東京をはしる', analyzer)).toEqual(['パンダ', 'が', '東京', 'を', 'はしる']);
});

test("MeCab's CSV gives the part of speech, lemma and reading", async () => {
  const analyzer = await analyzerWith(
    'ググっ,,,3000,動詞,自立,*,*,五段・ラ行,連用タ接続,ググる,ググッ,ググッ\n' +
      '東京スカイツリー,1288,1288,10,名詞,固有名詞,*,*,*,*,東京スカイツリー,トウキョウスカイツリー,トーキョースカイツリー,メモ',
  );
  expect(tokensOf('東京スカイツリーをググった', analyzer)).toMatchObject([
    { pos1: '固有名詞', pos2: '一般', reading: 'トウキョウスカイツリー', pronunciation: 'トーキョースカイツリー' },
    { lemma: 'を' },
    { pos: '動詞', lemma: 'ググる' },
    { pos: '助動詞', lemma: 'た' },
  ]);
  expect(analyzer.lookUp('ググっ')).toMatchObject([{ lemma: 'ググる' }]);
});

test('a given cost is honoured', async () => {
  expect(surfacesOf('犬が', await analyzerWith('犬が,,,30000,名詞,一般'))).toEqual(['犬', 'が']);
  expect(surfacesOf('犬が', await analyzerWith('犬が,,,-9000,名詞,一般'))).toEqual(['犬が']);
});

test('words that overlap without end still leave a path through the text', async () => {
  const analyzer = await analyzerWith(Array.from({ length: 100 }, (_, i) => 'あ'.repeat(i + 1)).join('\n'));
  expect(surfacesOf('あ'.repeat(5000), analyzer).join('')).toHaveLength(5000);
});

test('order, repeats, widths, blank rows and line ends make no difference, nor does reading the result again', () => {
  const clean = parse('モフ丸\n猫又');
  expect(parse('\ufeff# 妖怪\r\n猫又,,,\r\n,,,\r\n\r\n　ﾓﾌ丸 \r\n猫又,,,,名詞,一般\r\n')).toEqual(clean);
  expect(parse(clean.join('\n'))).toEqual(clean);
});

test.each([
  ['猫又,ネコマタ', /neither one word nor MeCab's CSV/],
  ['猫又,左,右,1,名詞', /neither one word nor MeCab's CSV/],
  ['猫又\t名詞', /it has a tab/],
  [',1,1,1,名詞', /the word is empty/],
  ['猫又,,,安い,名詞', /the cost "安い" is not a whole number/],
  ['猫又,,,40000,名詞', /the cost "40000"/],
  ['猫又,,,1,妖怪', /IPADIC has no part of speech "妖怪/],
  ['"猫又', /quotation mark is not closed/],
  ['猫'.repeat(101), /over 100 characters/],
])('%j is refused', (line, cause) => {
  expect(() => parse(`犬\n${line}`)).toThrow(/^words\.csv, line 2: /);
  expect(() => parse(`犬\n${line}`)).toThrow(cause);
});

test('a dictionary with no words is refused', () =>
  expect(() => parse('\n')).toThrow('words.csv: the dictionary has no words'));

test.each([';', '\t'])('a CSV saved with %j is the same dictionary', (separator) => {
  const csv = 'sep=,\nもふ猫,,,,名詞,一般,*,*,*,*,もふ猫,モフネコ,モフネコ\n,,,,\n';
  expect(parseUserDictionary(csv.replaceAll(',', separator), 'a.csv')).toEqual([csv.split('\n')[1]]);
});
