import { events, functionWords } from '../../queries/contexts.js';
import { paraphrases } from '../../queries/paraphrases.js';
import { paperSimilarity, sharedFeatures } from '../../queries/shared-features.js';
import { synonymy as synonymyOf } from '../../queries/synonymy.js';
import type { Resolvers } from '../generated/types.js';

export const synonymy: Resolvers = {
  Query: {
    synonymy: (_, { a, b }, { knowledge }) => synonymyOf(knowledge, a, b),
  },
  Fact: {
    paraphrases: (fact, { first }, { knowledge }) => paraphrases(knowledge, fact, first),
    before: (fact, { first }, { knowledge }) => events(knowledge, fact, 'BEFORE', first),
    after: (fact, { first }, { knowledge }) => events(knowledge, fact, 'AFTER', first),
    functionWords: (fact, { first }, { knowledge }) => functionWords(knowledge, fact, first),
  },
  Synonymy: {
    predicateSimilarity: (pair, _, { knowledge }) => paperSimilarity(knowledge, pair, 'predicate'),
    contentSimilarity: (pair, _, { knowledge }) => paperSimilarity(knowledge, pair, 'content'),
    functionSimilarity: (pair, _, { knowledge }) => paperSimilarity(knowledge, pair, 'F3'),
    shared: (pair, { first }, { knowledge }) => sharedFeatures(knowledge, pair, first),
  },
  RankedPredicate: {
    predicate: ({ word }) => word,
  },
};
