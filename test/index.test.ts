import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { mergeSchemas } from '@graphql-tools/schema';
import { knowledgePlugin } from '../src/graphql/knowledge-plugin.js';
import { open, UserError } from '../src/index.js';
import { smallFolder } from './small-folder.js';
import { smallStore } from './small-tables.js';

const kb = await smallFolder();
const joshiki = await open({ kb });
afterAll(() => joshiki.close());

test('answers queries in-process', async () => {
  const source = 'query ($text: String!) { noun(text: $text) { commonSense(first: 1) { text } } }';
  expect(await joshiki.query(source, { text: 'いぬ' })).toEqual({
    data: { noun: { commonSense: [{ text: '犬が吠える' }] } },
  });
});

test.each([undefined, null])('a variable that is %s takes its default', async (n) => {
  const source = 'query ($n: Int) { noun(text: "犬") { similar(first: $n) { score } } }';
  expect((await joshiki.query(source, { n })).data.noun.similar).toHaveLength(3);
});

test('a null `first` costs what its default does', async () => {
  const source =
    '{ noun(text: "犬") { similar(first: null) { noun { similar(first: 1000) { noun { lemma reading count variants } } } } } }';
  expect((await joshiki.query(source)).errors).toEqual(
    (await joshiki.query(source.replace('(first: null)', ''))).errors,
  );
  expect((await joshiki.query(source)).errors[0].extensions.code).toBe('QUERY_TOO_COMPLEX');
});

test.each([kb, { path: kb }])('refuses options that would leave it with the seed', async (options) => {
  await expect(open(options)).rejects.toThrow('open takes { kb');
});

test('refuses a folder that is no knowledge base', async () => {
  await expect(open({ kb: `${kb}/missing` })).rejects.toThrow(UserError);
});

test("mounts in an application's own Apollo Server, beside its fields and under the cost limit", async () => {
  const schema = mergeSchemas({
    schemas: [joshiki.schema],
    typeDefs: 'extend type Noun { greeting(first: Int): String! }',
    resolvers: { Noun: { greeting: (noun, _, { user }) => `${user}の${noun.lemma}` } },
  });
  const server = new ApolloServer({ schema, plugins: [joshiki.plugin] });
  const listen = { host: '127.0.0.1', port: 0 };
  const { url } = await startStandaloneServer(server, { listen, context: async () => ({ user: '私' }) });
  const headers = { 'content-type': 'application/json' };
  const post = async (query) => (await fetch(url, { method: 'POST', headers, body: JSON.stringify({ query }) })).json();
  try {
    expect(await post('{ noun(text: "犬") { greeting(first: 0) similar(first: 1) { noun { lemma } } } }')).toEqual({
      data: { noun: { greeting: '私の犬', similar: [{ noun: { lemma: '猫' } }] } },
    });
    const { errors } = await post('{ noun(text: "犬") { similar(first: 1000) { shared { text } } } }');
    expect(errors[0].extensions.code).toBe('QUERY_TOO_COMPLEX');
    const badHops = await post('{ path(from: "犬", to: "猫", maxHops: 0) { kind } }');
    expect(badHops.errors[0].extensions.code).toBe('BAD_USER_INPUT');
  } finally {
    await server.stop();
  }
});

test('a mounted schema holds its knowledge base for just as long as a request runs', async () => {
  const store = smallStore();
  const events = [];
  const read = (work) => store.read(work).finally(() => events.push('released'));
  const observer = {
    requestDidStart: async () => ({
      executionDidStart: async () => ({ executionDidEnd: async () => events.push('executed') }),
    }),
  };
  const server = new ApolloServer({ schema: joshiki.schema, plugins: [knowledgePlugin({ read }), observer] });
  await server.executeOperation({ query: '{ noun(text: "犬") { commonSense { text } } }' });
  await new Promise(setImmediate);
  expect(events).toEqual(['executed', 'released']);
});
