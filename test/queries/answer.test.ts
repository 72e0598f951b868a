import fc from 'fast-check';
import { readQuestion } from '../../src/queries/answering/question.js';
import { compoundParts } from '../../src/queries/compound-parts.js';
import { withKnowledge } from '../../src/queries/knowledge.js';
import { Lexicon } from '../../src/queries/lexicon.js';
import { dataOn } from '../graphql/data-on.js';
import { smallStore } from '../small-tables.js';

const store = smallStore();
const data = await dataOn(store);
const QUERY = `query ($question: String!, $choices: [String!], $first: Int = 10) {
  answer(question: $question, choices: $choices, first: $first) {
    text score noun { lemma } evidence { from { lemma } to { lemma } kind fact { text } } } }`;
const answer = async (question, choices = undefined, first = undefined) =>
  (await data(QUERY, { question, choices, first })).answer;
const reasons = ({ evidence }) => evidence.map((x) => x.fact?.text ?? `${x.from.lemma} ${x.kind} ${x.to.lemma}`);

test.each([
  ['吠える動物は？', '動物', null, '吠える GA WO DE NI'],
  ['雨の日に差すものは何ですか', undefined, 'thing', '差す GA WO DE NI'],
  ['猫は何を飼う？', undefined, null, '飼う WO'],
  ['誰がブレーキを踏みますか', undefined, 'person', '踏む GA'],
  ['犬と散歩するところはどこ？', undefined, 'place', '散歩する NI DE HE WO KARA'],
  ['どんな動物を飼いますか', '動物', null, '飼う WO'],
  ['ブレーキを踏むことを何と言う？', undefined, 'deed', '踏む GA DE'],
  ['かわいい小動物といえば？', '動物', null, 'かわいい GA'],
])('%s asks for its kind, category and slot', async (text, kind, category, slot) => {
  const question = await withKnowledge(store, (knowledge) => readQuestion(knowledge, text));
  const gap = question.gaps.find(({ asked }) => asked);
  expect([question.kind?.lemma, question.category]).toEqual([kind, category]);
  expect([gap.word.lemma, ...gap.cases].join(' ')).toBe(slot);
});

test('without choices, nouns are found with their evidence, and never a word of the question', async () => {
  const answers = await answer('吠える動物は？');
  expect(answers[0]).toMatchObject({ text: '犬', noun: { lemma: '犬' } });
  expect(reasons(answers[0])).toEqual(['犬が吠える', '犬 HYPERNYM 動物']);
  expect(answers.map(({ text }) => text)).not.toContain('動物');
  expect(reasons((await answer('雨の日にさすものは？', []))[0])).toEqual(['傘を差す', '傘 ASSOCIATED 雨']);
  expect(await answer('光るものは？')).toEqual([]);
});

test('every choice is scored and comes back as it was typed: kana, a compound, a phrase, an unknown word', async () => {
  const choices = ['ほげ', 'ブレーキをかける', 'ｲﾇ', '', '傘'];
  const answers = await answer('吠える動物は？', choices);
  expect(answers[0]).toMatchObject({ text: 'ｲﾇ', noun: { lemma: '犬' } });
  expect(answers.map(({ text }) => text).sort()).toEqual(choices.toSorted());
  expect(answers.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(1, 2);
  expect(await answer('吠える動物は？', ['日傘', '柴犬'], 1)).toMatchObject([{ text: '柴犬', noun: null }]);
  expect((await answer('減速するときにすることは？', ['傘を差す', 'ブレーキを踏む']))[0].text).toBe('ブレーキを踏む');
});

test('an opposite is found by its edge', async () => {
  const [best] = await answer('踏むの反対は？', ['かける', '離す', '傘']);
  expect(reasons(best)).toEqual(['離す ANTONYM 踏む']);
});

test('any question scores any choices from 0 to 1, whatever their order', async () => {
  const pieces = '犬 何 を が は の 反対 どんな 吠える もの ？ 傘 と言う どこ 動物 🍪 小'.split(' ');
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 7 }).map((parts) => parts.join(''));
  const property = fc.asyncProperty(text, fc.array(text, { maxLength: 4 }), async (question, choices) => {
    const answers = await answer(question, choices);
    for (const { score } of answers) expect(score >= 0 && score <= 1).toBe(true);
    expect(await answer(question, choices.toReversed())).toEqual(answers);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['冷房車', ['冷房', '車']],
  ['ガソリン代', ['ガソリン']],
  ['ガソリンスタンド', ['ガソリン', 'スタンド']],
  ['ヒンドゥースタンド', []],
  ['冷房', []],
])('the parts of %s are %j', (compound, parts) => {
  const words = ['冷房', '車', 'ガソリン', 'スタンド'].map((lemma, id) => ({
    id,
    lemma,
    kind: 'NOUN',
    variants: [],
    count: 1,
  }));
  expect(compoundParts(new Lexicon({ words }), compound).map(({ word }) => word.lemma)).toEqual(parts);
});
