import { once } from 'node:events';
import { statSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/common/package-path.js';
import { loadAnalyzerData } from '../../src/language/analyzer.js';
import { normalize } from '../../src/language/normalize.js';
import { SHIPPED_MODEL } from '../../src/language/parser/model.js';
import { analyzer, bunsetsuOf, tree } from './analysis.js';
import { awkwardText, forAll } from './arbitrary-text.js';

const parse = (text) => bunsetsuOf(analyzer.parse(text));

test.each([
  '犬が>3 大きな>2 声で>3 吠えた。',
  '子供が>4 母の>2 作った>3 弁当を>4 食べた。',
  '弟が>4 姉が>2 買った>3 本を>4 読んだ。',
  '妹が>3 冷蔵庫から>3 牛乳を>3 取り出した。',
  'テーブルの>1 上に>6 赤い>3 りんごと>5 黄色い>5 バナナが>6 置いてある。',
  '電子レンジで>1 温める。',
  '毎朝>2 コーヒーを>2 飲む。',
  'ご飯>1 食べた?',
  'ケーキを>1 焼きましたー',
  '🍪🍪犬が>1 吠える',
  '店長(当時は学生だった)が>2 鍵を>2 掛けた。',
  '(犬が>1 吠える)',
  '母が>4 「早く>2 寝なさい」と>4 子供に>4 言った。',
  '先生が>5 「犬が>2 吠えた。 猫が>4 逃げた」と>5 言った。',
  '「雨が>1 降る。 川が>3 溢れる。',
])('%s', (notation) => {
  const expected = tree(notation);
  expect(parse(expected.map(({ text }) => text).join(''))).toEqual(expected);
});

test('spaces between phrases change nothing', () => {
  expect(parse('いぬが にわで ほえる').map(({ head }) => head)).toEqual([2, 2, -1]);
});

test('any text gets bunsetsu that join up to it, and arcs that point forward and never cross', () => {
  forAll(awkwardText.map(normalize), (text) => {
    const bunsetsu = parse(text);
    expect(bunsetsu.map((one) => one.text).join('')).toBe(text);
    const sound = bunsetsu.every(
      ({ text, head }, b) =>
        text !== '' &&
        (head === -1 || (head > b && head < bunsetsu.length)) &&
        bunsetsu.slice(b + 1, Math.max(head, 0)).every((inner) => inner.head <= head),
    );
    expect(sound).toBe(true);
  });
});

test('a parse does not depend on the sentence before it', () => {
  const text = '彼は「店長(当時)が来た」と言って、帰った';
  const expected = parse(text);
  forAll(
    awkwardText,
    (other) => {
      analyzer.parse(other);
      expect(parse(text)).toEqual(expected);
    },
    300,
  );
});

test('a very long sentence is parsed', () => {
  expect(analyzer.parse('犬が猫を追って、'.repeat(10_000)).bunsetsuCount).toBe(30_000);
});

test('a worker shares the data, user words included', async () => {
  const data = await loadAnalyzerData(['ぴえん,,,,名詞,一般,*,*,*,*,ぴえん,*,*']);
  const arrays = [data.dictionary, data.model, ...data.dictionary.tries]
    .flatMap(Object.values)
    .filter(ArrayBuffer.isView);
  expect(new Set(arrays.map(({ buffer }) => buffer[Symbol.toStringTag]))).toEqual(new Set(['SharedArrayBuffer']));

  const script = `const { parentPort, workerData } = require('node:worker_threads');
    import('${pathToFileURL(packagePath('dist/language/analyzer.js'))}').then(({ Analyzer }) =>
      parentPort.postMessage(new Analyzer(workerData).parse('ぴえんが鳴く')));`;
  const [sentence] = await once(new Worker(script, { eval: true, workerData: data }), 'message');
  expect(bunsetsuOf(sentence)).toEqual(tree('ぴえんが>1 鳴く'));
});

test('the model is under 5 MB', () => expect(statSync(SHIPPED_MODEL).size).toBeLessThan(5e6));
