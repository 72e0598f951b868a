import { findNoun, findPredicate } from '../../queries/find-word.js';
import { search } from '../../queries/search.js';
import type { Resolvers } from '../generated/types.js';

export const words: Resolvers = {
  Query: {
    noun: (_, { text }, { knowledge }) => findNoun(knowledge, text),
    nouns: (_, { texts }, { knowledge }) => Promise.all(texts.map((text) => findNoun(knowledge, text))),
    predicate: (_, { text }, { knowledge }) => findPredicate(knowledge, text),
    search: (_, { text, first }, { knowledge }) => search(knowledge, text, first),
  },
  Word: {
    __resolveType: (word) => (word.kind === 'NOUN' ? 'Noun' : 'Predicate'),
  },
};
