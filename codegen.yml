# `npm run generate` writes the resolvers' types from the schema.
schema: schema/*.graphql
generates:
  src/graphql/generated/types.ts:
    plugins: [typescript, typescript-resolvers]
    config:
      enumsAsTypes: true
      immutableTypes: true
      useTypeImports: true
      contextType: ../context.js#Context
      # What a resolver of each type gets as its parent.
      mappers:
        Comparison: ../../queries/comparison.js#Comparison as ComparisonModel
        Fact: ../../store/store.js#Fact as FactModel
        Noun: ../../knowledge-base/tables.js#Word as WordModel
        Predicate: ../../knowledge-base/tables.js#Word as WordModel
        RankedNoun: ../../queries/neighbours.js#RankedWord
        SimilarNoun: ../../queries/neighbours.js#Neighbour
        SimilarPredicate: ../../queries/neighbours.js#RankedWord
        Slot: ../../queries/slot.js#Slot as SlotModel
