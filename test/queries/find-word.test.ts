import { findNoun, findPredicate, resolveSlot } from '../../src/queries/find-word.js';
import { withKnowledge } from '../../src/queries/knowledge.js';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { idOf, smallKnowledgeBase, smallTables } from '../small-tables.js';

const knowing = (tables) => withKnowledge(new EmbeddedStore(smallKnowledgeBase(tables)), async (held) => held);
const knowledge = await knowing(smallTables());

test.each([
  ['吠えた', '吠える'],
  ['ほえません', '吠える'],
  ['吠えている', '吠える'],
  ['噛まれました', '噛まれる'],
  ['散歩しなかった', '散歩する'],
  ['可愛かった', 'かわいい'],
  ['静かな', '静かだ'],
  ['静かに', '静かだ'],
  ['静かでした', '静かだ'],
  ['噛んだ', undefined],
  ['犬が吠えた', undefined],
  ['犬', undefined],
])('the predicate %s is %s', async (text, lemma) => {
  expect((await findPredicate(knowledge, text))?.lemma).toBe(lemma);
});

test.each([
  ['犬たち', '犬'],
  ['柴犬', undefined],
  ['犬小屋', undefined],
  ['かさね', undefined],
  ['吠える', undefined],
])('the noun %s is %s', async (text, lemma) => {
  expect((await findNoun(knowledge, text))?.lemma).toBe(lemma);
});

test('a slot keeps every predicate that it can stand for', async () => {
  expect(await resolveSlot(knowledge, '〜をささない')).toMatchObject({
    case: 'WO',
    negated: true,
    predicates: [{ lemma: '差す' }, { lemma: '刺す' }],
  });
  expect(await resolveSlot(knowledge, 'から泳ぐ')).toEqual({ case: 'KARA', negated: false, predicates: [] });
  expect(await resolveSlot(knowledge, '吠える')).toBeNull();
});

test("text is divided by the knowledge base's user dictionary", async () => {
  const tables = smallTables();
  tables.words[idOf('猫')].lemma = '招かれざる客';
  expect(await findNoun(await knowing(tables), '招かれざる客たち')).toBeNull();
  tables.userDictionary.line = ['招かれざる客'];
  expect(await findNoun(await knowing(tables), '招かれざる客たち')).toMatchObject({ id: idOf('猫') });
});
