import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { analyzeText } from '../../src/mining/analyze-text.js';
import { PARTICLES } from '../../src/mining/case.js';
import { analyzer, factsOf, observe, ofKind } from './observe.js';

// Model-labelled. A fact is noun/particle/predicate, and `!` marks a negated one.
const cases = readFileSync(new URL('facts.tsv', import.meta.url), 'utf8')
  .split('\n')
  .slice(1, -1)
  .map((row) => row.split('\t'));

test.each(cases)('%s has %s and not %s', (text, wanted, unwanted) => {
  const facts = factsOf(text);
  expect(facts).toEqual(expect.arrayContaining(wanted.split(' ').filter(Boolean)));
  expect(facts.filter((fact) => unwanted.split(' ').includes(fact))).toEqual([]);
});

test.each([
  ['of', '犬の首輪を買う。', ['犬/首輪']],
  ['of', '私の本と三人の子供。', []],
  ['and', '犬や猫や鳥を飼う。', ['犬/猫', '犬/鳥', '猫/鳥']],
  ['and', 'お母さん、窓を開けて。', []],
  ['kind', '犬や猫などの動物を飼う。', ['犬/動物', '猫/動物']],
  ['kind', 'マグロという魚を食べた。', ['マグロ/魚']],
  ['kind', 'りんごのような果物が好きだ。', ['りんご/果物']],
  ['kind', 'ピアノといった楽器を習う。', ['ピアノ/楽器']],
  ['kind', '鯨は哺乳類である。', ['鯨/哺乳類']],
  ['kind', '柴犬とは犬の一種である。', ['柴犬/犬']],
  ['kind', '鯨は魚ではない。', []],
  ['kind', '鯨は魚ですか。', []],
  ['kind', '犬という言葉を覚えた。', []],
  ['words', '私は京都で三匹の犬と犬小屋を見て、犬と遊んだ。', ['京都 犬 犬小屋/見る 遊ぶ']],
  ['words', 'それは犬だ。', []],
])('%s in %s', (kind, text, wanted) => {
  expect(ofKind(kind, text).sort()).toEqual(wanted.sort());
});

describe("a fact's context", () => {
  const featuresOf = (text) =>
    observe(text)
      .find(([kind, noun]) => kind === 'context' && noun === 'ブレーキ')[4]
      .split(' ');

  test('has the predicates before and after it', () => {
    expect(featuresOf('徐行してブレーキをかけた。')).toContain('<徐行する');
    expect(featuresOf('ブレーキをかけて、減速した。')).toContain('>減速する');
  });

  test("has the function words of Nakamura et al.'s example, and no case marker", () => {
    const features = featuresOf('子供が飛び出してきたので咄嗟にブレーキをかけたそうだ。');
    expect(features).toEqual(expect.arrayContaining(['A-てくる', 'C-ので', 'D-咄嗟に', 'A=そう']));
    expect(features).not.toContain('C-を');
  });

  test('is not kept when the fact is negated', () => {
    expect(ofKind('context', 'すぐにブレーキをかけなかった。')).toEqual([]);
  });
});

test.each([
  ['犬が吠える', ['犬/が/吠える']],
  ['犬が吠えました', ['犬/が/吠える']],
  ['ペンギンが飛び', []],
  ['ペンギンが飛びませ', []],
  ['冷たい電子', []],
  ['たちが遊ぶ', []],
  ['〓犬が吠える', []],
])('the n-gram %s yields only what cannot have been cut off', (text, wanted) => {
  expect(factsOf({ kind: 'ngram', text, count: 5 })).toEqual(wanted);
});

test("parsed text keeps its own parser's heads", () => {
  const parsed = (head) => ({
    kind: 'parsed',
    bunsetsu: [
      { text: '公園で', head },
      { text: '拾った', head: 2 },
      { text: '石を', head: 3 },
      { text: '磨く。', head: -1 },
    ],
  });
  expect(factsOf(parsed(1))).toContain('公園/で/拾う');
  expect(factsOf(parsed(3))).toContain('公園/で/磨く');
});

test('a fragment gives its content words with their offsets', () => {
  const wordsOf = (text) => analyzeText(analyzer, text).words.map((w) => `${w.lemma} ${w.kind} ${w.start}-${w.end}`);
  expect(wordsOf('吠えた')).toEqual(['吠える predicate 0-2']);
  expect(wordsOf('散歩')).toEqual(['散歩 noun 0-2']);
  expect(wordsOf('雨の日に差すもの')).toEqual(['雨 noun 0-1', '日 noun 2-3', '差す predicate 4-6']);
  expect(analyzeText(analyzer, '犬が吠えない').facts).toEqual([
    { noun: '犬', particle: 'が', predicate: '吠える', negated: true },
  ]);
});

test('any jumble of words gives well-formed lines', () => {
  const words =
    `犬 本 散歩 静か 子供 たち お ご さ 3 個 SCP 𠮷 が を に で と は も の や など しか ない ず ませ ん て いる し する
    させ られ た だ な よう こと 食べ かき なり 込む 高 高く い さして なきゃ 、 。 ? ( ) 「 」 ・ - █ っ ゃ`.split(
      /\s+/,
    );
  const jumble = fc.array(fc.constantFrom(...words, ' ', '\t'), { maxLength: 14, size: 'max' });
  const SHAPES = new RegExp(
    `^((fact|negated)\t\\S+\t(${PARTICLES.join('|')})\t\\S+|context(\t\\S+){3}\t\\S+( \\S+)*|(of|and|kind)\t\\S+\t\\S+|words\t[^\t]*\t[^\t]*)$`,
  );
  fc.assert(
    fc.property(jumble, (parts) => observe(parts.join('')).every((fields) => SHAPES.test(fields.join('\t')))),
    { seed: 1, numRuns: 5000 },
  );
});
