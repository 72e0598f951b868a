import { normalize } from '../../src/language/normalize.js';
import { MAX_SENTENCE_LENGTH, splitSentences } from '../../src/language/split-sentences.js';
import { awkwardText, forAll } from './arbitrary-text.js';

test.each([
  '雪が白い。|部屋が静かだった。',
  '来た!?|見た。。|勝った',
  '先生が「犬が吠えた。猫が逃げた」と言った。|皆が笑った。',
  '「犬が吠えた。」と先生が言った。',
  '「彼は『行く。待て。』と言った。」|雨が降る。',
  '「駅へ行く。」|「家に帰る。」|声が響く。',
  '「駅へ行く」|「家に帰る」',
  '「犬」「猫」を飼う。',
  '彼は「行く。」「帰る。」と繰り返した。',
  '「おはよう。」|はるかが言った。',
  '「寒いね。」|とても風が強い。',
  '「寒いね。」|もう冬だ。',
  '「寒いね。」も挨拶だ。',
  '店長(当時は学生。後に社長)が鍵を掛けた。',
  '「雨が降る。|川が溢れる。',
  '雨が降る。|川が溢れる。」|橋が落ちる。',
  '1)洗う。|2)切る。',
  'バスに乗る.|切符を買う.',
  '円周率は3.14だ.|答えは42.|次へ進む.',
  '円周率は三.一四だ。',
  '1.はじめに',
  'J.K.ローリングがexample.comに設定.txtを置いた。',
  'それは...違う。',
  'Yahoo!ニュースを読む。',
  '本当?と聞いた。',
  '本当?|とても嬉しい。',
])('%s', (marked) => expect(splitSentences(marked.replaceAll('|', ''))).toEqual(marked.split('|')));

test('a full-width period ends a sentence, but not within a number', () => {
  expect(splitSentences(normalize('ﾊﾞｽに乗る．３．１４円を払う．'))).toEqual(['バスに乗る.', '3.14円を払う.']);
});

test('a line break ends a sentence, even in a quotation', () => {
  expect(splitSentences(' 「雨が降る\n\n 川が溢れる」 \n')).toEqual(['「雨が降る', '川が溢れる」']);
});

test('a quotation past the limit is split at its full stops', () => {
  expect(splitSentences(`「${'雨が降る。'.repeat(300)}」`)).toHaveLength(300);
});

test('an overlong stretch is cut at a comma, and never within a character', () => {
  for (const sentence of splitSentences('雨が降って、'.repeat(500))) expect(sentence).toMatch(/、$/);
  for (const sentence of splitSentences(`犬${'🍪'.repeat(2000)}`)) expect(sentence).not.toMatch(/\p{Cs}/u);
});

// Anything worse than linear would not finish.
test.each(['犬', '「', '」', '.', '1.', '「犬」', '「。'])('a very long line of %s is cut to the limit', (piece) => {
  const line = piece.repeat(1_000_000);
  const sentences = splitSentences(line);
  expect(sentences.every(({ length }) => length <= MAX_SENTENCE_LENGTH)).toBe(true);
  expect(sentences.join('') === line).toBe(true);
});

test('loses nothing but spaces, and makes no empty sentence', () => {
  forAll(awkwardText.map(normalize), (text) => {
    const sentences = splitSentences(text);
    expect(sentences.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    expect(sentences.filter((sentence) => /^$|^\s|\s$|\n/.test(sentence))).toEqual([]);
  });
});

test('never splits within a closed quotation', () => {
  forAll(awkwardText.map(normalize), (text) => {
    const sentence = `彼は「${text.replace(/[「」\n]/g, '')}」と言った。`;
    expect(splitSentences(sentence)).toEqual([sentence]);
  });
});
