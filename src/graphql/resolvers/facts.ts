import { particleOf } from '../../mining/case.js';
import { caseFrame, commonSense, rescore } from '../../queries/facts.js';
import { factText, slotText } from '../../queries/slot.js';
import { findFact } from '../../queries/statement.js';
import type { Resolvers } from '../generated/types.js';

export const facts: Resolvers = {
  Query: {
    async fact(_, { text, method }, { knowledge }) {
      const fact = await findFact(knowledge, text);
      return fact && rescore(knowledge, fact, method);
    },
  },
  Noun: {
    commonSense: (noun, args, { knowledge }) => commonSense(knowledge, noun, args),
  },
  Predicate: {
    facts: (predicate, args, { knowledge }) => caseFrame(knowledge, predicate, args),
  },
  Fact: {
    noun: (fact, _, { knowledge }) => knowledge.lexicon.words[fact.noun],
    particle: (fact) => particleOf(fact.case),
    predicate: (fact, _, { knowledge }) => knowledge.lexicon.words[fact.predicate],
    slot: (fact, _, { knowledge }) => slotText(knowledge.lexicon, fact),
    text: (fact, _, { knowledge }) => factText(knowledge.lexicon, fact),
    examples: async (fact, { first }, { knowledge }) => (await knowledge.graph.examples([fact]))[0].slice(0, first),
  },
  Slot: {
    predicate: (slot, _, { knowledge }) => knowledge.lexicon.words[slot.predicate],
    text: (slot, _, { knowledge }) => slotText(knowledge.lexicon, slot),
  },
};
