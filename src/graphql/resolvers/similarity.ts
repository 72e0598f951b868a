import { sharedSlots, similarityOf, slotsOfOne } from '../../queries/comparison.js';
import { findNoun } from '../../queries/find-word.js';
import { neighbours } from '../../queries/neighbours.js';
import type { Resolvers } from '../generated/types.js';

export const similarity: Resolvers = {
  Query: {
    async compare(_, args, { knowledge }) {
      const [a, b] = await Promise.all([findNoun(knowledge, args.a), findNoun(knowledge, args.b)]);
      return a && b && { a, b, method: args.method ?? 'RECOMMENDED' };
    },
  },
  Noun: {
    similar: (noun, args, { knowledge }) => neighbours(knowledge, noun, 'similar', args),
    associated: (noun, args, { knowledge }) => neighbours(knowledge, noun, 'associated', args),
  },
  Predicate: {
    similar: (predicate, args, { knowledge }) => neighbours(knowledge, predicate, 'similar', args),
  },
  RankedNoun: {
    noun: ({ word }) => word,
  },
  SimilarNoun: {
    noun: ({ word }) => word,
    shared: ({ of, word }, { first }, { knowledge }) =>
      sharedSlots(knowledge, { a: of, b: word, method: 'RECOMMENDED' }, first),
  },
  SimilarPredicate: {
    predicate: ({ word }) => word,
  },
  Comparison: {
    similarity: (pair, _, { knowledge }) => similarityOf(knowledge, pair),
    shared: (pair, { first }, { knowledge }) => sharedSlots(knowledge, pair, first),
    onlyA: (pair, { first }, { knowledge }) => slotsOfOne(knowledge, pair, first),
    onlyB: ({ a, b, method }, { first }, { knowledge }) => slotsOfOne(knowledge, { a: b, b: a, method }, first),
  },
};
