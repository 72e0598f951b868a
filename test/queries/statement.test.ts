import fc from 'fast-check';
import { withKnowledge } from '../../src/queries/knowledge.js';
import { factText } from '../../src/queries/slot.js';
import { findFact, resolveStatement } from '../../src/queries/statement.js';
import { smallStore } from '../small-tables.js';

const knowledge = await withKnowledge(smallStore(), async (held) => held);

/** An unknown word is in brackets, ¬ marks a denial, and ? a fact that was never seen. */
async function claims(text) {
  const name = (word, lemma) => (word ? word.lemma : `[${lemma}]`);
  return (await resolveStatement(knowledge, text))
    .map(
      (c) =>
        `${name(c.noun, c.lemmas.noun)} ${c.case} ${name(c.predicate, c.lemmas.predicate)}${c.negated ? '¬' : ''}${c.fact ? '' : '?'}`,
    )
    .join(', ');
}

test.each([
  ['犬が吠える', '犬 GA 吠える'],
  ['犬が吠えない', '犬 GA 吠える¬'],
  ['ｲﾇ が ほえました。', '犬 GA 吠える'],
  ['いぬがほえなかった', '犬 GA 吠える¬'],
  ['犬は吠える', '犬 GA 吠える'],
  ['犬に噛まれた', '犬 NI 噛まれる'],
  ['犬と散歩', '犬 TO 散歩する'],
  ['傘をさす', '傘 WO 差す'],
  ['かさをさした', '傘 WO 差す'],
  ['蚊がさす', '蚊 GA 刺す'],
  ['かがさした', '蚊 GA 刺す'],
  ['傘が吠えない', '傘 GA 吠える¬?'],
  ['犬を吠える', '犬 WO 吠える?'],
  ['猫も飼った', '猫 WO 飼う'],
  ['傘は吠える', '傘 GA 吠える?'],
  ['冷蔵庫が吠える', '[冷蔵庫] GA 吠える?'],
  ['犬が泳いだ', '犬 GA [泳ぐ]?'],
  ['猫がブレーキを踏んだ', '猫 GA 踏む?, ブレーキ WO 踏む'],
  ['雨が降った。犬が吠えた。', '雨 GA 降る, 犬 GA 吠える'],
  ['犬', ''],
  ['', ''],
])('%s', async (text, expected) => {
  expect(await claims(text)).toBe(expected);
});

test('every fact is found by its own text', async () => {
  const nouns = knowledge.lexicon.words.filter(({ kind }) => kind === 'NOUN');
  const facts = (await knowledge.graph.facts(nouns.map(({ id }) => ({ word: id })))).flat();
  expect(await Promise.all(facts.map((fact) => findFact(knowledge, factText(knowledge.lexicon, fact))))).toEqual(facts);
});

test('any text is read without failing', async () => {
  const piece = fc.oneof(
    fc.constantFrom('犬', 'が', 'の', '吠え', 'ない', '「', '。', '\n', '\0', '\uD800'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      for (const claim of await resolveStatement(knowledge, pieces.join(''))) expect(claim.case).toBeDefined();
    }),
    { seed: 1, numRuns: 500 },
  );
});
