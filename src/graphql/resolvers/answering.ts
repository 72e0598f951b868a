import { answer } from '../../queries/answering/answer.js';
import { contextOf, ground } from '../../queries/ground.js';
import { plausibility } from '../../queries/plausibility.js';
import type { Resolvers } from '../generated/types.js';

export const answering: Resolvers = {
  Query: {
    plausibility: (_, { statements }, { knowledge }) =>
      Promise.all(statements.map((statement) => plausibility(knowledge, statement))),
    ground: (_, { text, first }, { knowledge }) => ground(knowledge, text, first),
    answer: (_, asking, { knowledge }) => answer(knowledge, asking),
  },
  Grounding: {
    context: (grounding, _, { knowledge }) => contextOf(knowledge.lexicon, grounding),
  },
  Answer: {
    evidence: (found, { first }) => found.evidence().slice(0, first),
  },
};
