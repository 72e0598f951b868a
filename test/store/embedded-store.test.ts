import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { idOf, smallKnowledgeBase, smallTables } from '../small-tables.js';
import { storeContract } from './store-contract.js';

describe('the contract', () => storeContract(async (knowledgeBase) => new EmbeddedStore(knowledgeBase)));

test('reads a table only when it is needed, and all of them to be ready', async () => {
  const { manifest, table } = smallKnowledgeBase();
  const read = [];
  const store = new EmbeddedStore({ manifest, table: (name) => (read.push(name), table(name)) });
  await store.read((graph) => graph.edges('similar', [{ word: idOf('犬') }]));
  expect(read).toEqual(['similar']);
  await store.ready();
  expect(read.sort()).toEqual(Object.keys(smallTables()).sort());
});
