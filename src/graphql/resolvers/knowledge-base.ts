import type { Resolvers } from '../generated/types.js';

export const knowledgeBase: Resolvers = {
  Query: {
    knowledgeBase: (_, __, { knowledge: { graph } }) => ({
      ...graph.manifest,
      store: graph.store,
      sources: graph.manifest.sources.map(({ name }) => name),
    }),
  },
};
