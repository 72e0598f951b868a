import { nounsWith } from '../../queries/nouns-with.js';
import { findPath } from '../../queries/path.js';
import type { Resolvers } from '../generated/types.js';

export const traversal: Resolvers = {
  Query: {
    nounsWith: (_, { slots, first }, { knowledge }) => nounsWith(knowledge, slots, first),
    path: (_, { from, to, maxHops }, { knowledge }) => findPath(knowledge, from, to, maxHops),
  },
};
