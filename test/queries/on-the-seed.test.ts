// What a speaker would expect of the knowledge base that ships. The expectations are model-labelled.
import { serveSeed } from '../seed.js';

const { data } = await serveSeed();

test.each([
  ['雨の日に差すものは？', '傘'],
  ['吠える動物は？', '犬'],
  ['本を借りる場所は？', '図書館'],
  ['誰が病気を治す？', '医者'],
  ['桜が咲く季節は？', '春'],
  ['お金を預けるところは？', '銀行'],
])('%s is answered by %s, with a fact', async (question, text) => {
  const query =
    'query ($question: String!) { answer(question: $question, first: 1) { text evidence(first: 1) { kind } } }';
  expect((await data(query, { question })).answer).toEqual([{ text, evidence: [{ kind: 'FACT' }] }]);
});

test.each([
  ['柴犬が吠える', '冷蔵庫が吠える'],
  ['犬が吠える', '犬が吠えない'],
  ['犬に噛まれる', '犬を吠える'],
  ['犬が骨を噛む', '骨が犬を噛む'],
  ['包丁で野菜を切る', '豆腐で野菜を切る'],
  ['猫は石を食べない', '猫が石を食べる'],
])('%s is plausible, and %s is not', async (...statements) => {
  const query = 'query ($statements: [String!]!) { plausibility(statements: $statements) { score } }';
  const { plausibility } = await data(query, { statements });
  expect(plausibility.map(({ score }) => Math.sign(score - 0.5))).toEqual([1, -1]);
});

test('犬 barks and is kept, and is a short way from 公園', async () => {
  const { nounsWith, path } = await data(`{
    nounsWith(slots: ["が吠える", "を飼う"], first: 1) { noun { lemma } }
    path(from: "犬", to: "公園") { to { lemma } }
  }`);
  expect(nounsWith).toEqual([{ noun: { lemma: '犬' } }]);
  expect(path.map(({ to }) => to.lemma).join(' ')).toMatch(/^(\S*(散歩|遊ぶ)\S* )?公園$/);
});
