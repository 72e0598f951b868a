// Apollo Server + @neo4j/graphql over the graph that `joshiki load` wrote, set up as that library's manual advises.
import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { Neo4jGraphQL } from '@neo4j/graphql';
import neo4j from 'neo4j-driver';

const typeDefs = `
  type Noun @node {
    lemma: String!
    facts: [Predicate!]! @relationship(type: "FACT", direction: OUT, properties: "Fact")
    similar: [Noun!]! @relationship(type: "SIMILAR_TO", direction: OUT, properties: "Similarity")
  }
  type Predicate @node {
    lemma: String!
  }
  type Fact @relationshipProperties {
    case: String!
    count: Int!
    score: Float!
    rank: Int!
    exclusion: String
  }
  type Similarity @relationshipProperties {
    score: Float!
    rank: Int!
  }
  extend schema @mutation(operations: [])`;

const { NEO4J_USERNAME, NEO4J_PASSWORD } = process.env;
const driver = neo4j.driver(process.argv[2], neo4j.auth.basic(NEO4J_USERNAME, NEO4J_PASSWORD));
const schema = await new Neo4jGraphQL({ typeDefs, driver }).getSchema();
const { url } = await startStandaloneServer(new ApolloServer({ schema }), {
  listen: { host: '127.0.0.1', port: 0 },
  context: async () => ({ sessionConfig: { database: 'neo4j' } }),
});
console.log(url);
