import { z } from 'zod';
import type { Relation } from '../knowledge-base/tables.js';
import { caseFrame, commonSense } from '../queries/facts.js';
import { findWords } from '../queries/find-word.js';
import { neighbours } from '../queries/neighbours.js';
import { factText } from '../queries/slot.js';
import { count, findKnown, score, text, tool } from './tool.js';

export const lookUp = tool({
  title: 'Look up a word',
  description:
    'Gives what is commonly said of a Japanese noun or predicate (犬: 犬が吠える, 犬を飼う), the words of the same kind (猫) ' +
    'and the nouns that turn up with it (散歩). It takes kanji, kana or an inflected form.',
  inputSchema: z.object({ word: text.describe('A noun or predicate'), first: count(10, 'items in each list') }),
  outputSchema: z.object({
    lemma: z.string(),
    reading: z.string().nullable(),
    kind: z.string(),
    facts: z.array(z.object({ text: z.string(), count: z.number(), score })),
    similar: z.array(z.string()),
    associated: z.array(z.string()),
  }),
  async run(knowledge, { word: typed, first }) {
    const word = await findKnown(knowledge, typed, findWords);
    const lemmas = async (relation: Relation) =>
      (await neighbours(knowledge, word, relation, { first })).map((neighbour) => neighbour.word.lemma);
    const [facts, similar, associated] = await Promise.all([
      (word.kind === 'NOUN' ? commonSense : caseFrame)(knowledge, word, { first }),
      lemmas('similar'),
      lemmas('associated'),
    ]);
    return {
      lemma: word.lemma,
      reading: word.reading,
      kind: word.kind,
      facts: facts.map((fact) => ({ text: factText(knowledge.lexicon, fact), count: fact.count, score: fact.score })),
      similar,
      associated,
    };
  },
});
