import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { dataOn } from '../graphql/data-on.js';
import { factIdOf, smallKnowledgeBase, smallTables } from '../small-tables.js';

const data = await dataOn();
const QUERY = `query ($statements: [String!]!) {
  plausibility(statements: $statements) { statement score basis evidence { text } } }`;
const judge = async (statements, ask = data) => (await ask(QUERY, { statements })).plausibility;

test.each([
  ['犬が吠える', '猫が吠える'],
  ['猫が吠える', 'ブレーキが吠える'],
  ['柴犬が吠える', '傘が吠える'],
  ['犬が吠える', '犬を吠える'],
  ['犬が吠える', '犬が吠えない'],
  ['傘は吠えない', '犬は吠えない'],
  ['猫に噛まれる', '傘に噛まれる'],
  ['犬が飼われる', '犬に飼われる'],
  ['犬が猫を飼う', '犬がブレーキを飼う'],
  ['犬がブレーキを飼わない', '犬が猫を飼わない'],
  ['雨が降って犬が吠えた', '雨が降って傘が吠えた'],
])('%s is more plausible than %s', async (...statements) => {
  const [more, less] = await judge(statements);
  expect(more.score).toBeGreaterThan(less.score);
  expect(less.score).toEqual(expect.any(Number));
});

test.each([
  ['いぬがほえた', 'OBSERVED', '犬が吠える'],
  ['犬が吠えない', 'OBSERVED', '犬が吠える'],
  ['狼が吠えない', 'INFERRED', '狼が吠える'],
  ['猫が吠える', 'INFERRED', '犬が吠える'],
  ['柴犬が吠える', 'INFERRED', '犬が吠える'],
  ['象が吠える', 'UNKNOWN_WORD', undefined],
  ['犬が光る', 'UNKNOWN_WORD', undefined],
  ['犬', 'UNKNOWN_WORD', undefined],
  ['', 'UNKNOWN_WORD', undefined],
])('%s is %s', async (statement, basis, reason) => {
  const [verdict] = await judge([statement]);
  expect(verdict).toMatchObject({ statement, basis, score: reason ? expect.any(Number) : null });
  expect(verdict.evidence[0]?.text).toBe(reason);
});

test('what the corpus mostly denies is more plausible denied', async () => {
  const tables = smallTables();
  tables.facts.negatedCount[factIdOf('狼が吠える')] = 100;
  const ask = await dataOn(new EmbeddedStore(smallKnowledgeBase(tables)));
  const [stated, denied] = await judge(['狼が吠える', '狼が吠えない'], ask);
  expect([stated.score < 0.5, denied.score > 0.5]).toEqual([true, true]);
});

test('a passage is refused', async () => {
  await expect(judge(['犬が吠えた。'.repeat(13)])).rejects.toThrow('makes 13 claims, and a statement may make 12');
});
