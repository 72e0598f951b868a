// One file, because its parts share one server and Community has one database.
import { missingTools } from '../../scripts/neo4j/neo4j-server.js';
import { equalAnswers } from './neo4j/equal-answers.js';
import { failures } from './neo4j/failures.js';
import { loading } from './neo4j/loading.js';
import { swapping } from './neo4j/swapping.js';
import { ThrowawayNeo4j } from './neo4j/throwaway-neo4j.js';
import { storeContract } from './store-contract.js';

const missing = !process.env.CI && missingTools();
if (missing) process.stderr.write(`\nLeaving out the tests in test/store/neo4j.test.ts. ${missing}\n\n`);

(missing ? describe.skip : describe)('Neo4j', () => {
  const neo4j = new ThrowawayNeo4j();
  // The first run fetches the server.
  beforeAll(() => neo4j.start(), 600_000);
  afterAll(() => neo4j.discard());

  describe.each([
    ['bolt', undefined],
    ['neo4j', 0],
  ])('the contract over %s:// with a cache of %s', (scheme, cacheSize) => {
    storeContract(async (knowledgeBase) => {
      await neo4j.load(knowledgeBase);
      return neo4j.open({ uri: neo4j.uri.replace('bolt', scheme), cacheSize });
    });
  });

  describe.each(Object.entries({ equalAnswers, loading, swapping, failures }))('%s', (_, suite) => {
    afterEach(() => neo4j.closeStores());
    suite(neo4j);
  });
});
