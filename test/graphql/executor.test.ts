import { jest } from '@jest/globals';
import { UserError } from '../../src/common/user-error.js';
import { createQuery } from '../../src/graphql/create-query.js';
import { StoreError } from '../../src/store/store-error.js';
import { smallStore } from '../small-tables.js';
import { dataOn } from './data-on.js';
import { storeWith } from './store-with.js';

const RUNS = 6;

test('each level of a query is one round trip to a database, interpreted or compiled', async () => {
  let calls;
  const data = await dataOn(storeWith((name, call) => (calls.push(name), call()), 'NEO4J'));
  for (let run = 0; run < RUNS; run++) {
    calls = [];
    await data(`{ nouns(texts: ["犬", "猫", "狼"]) { similar { noun { commonSense { examples { text } } } } }
      noun(text: "傘") { similar { score } } }`);
    expect(calls).toEqual(['edges', 'facts', 'examples']);
  }
});

test('a wide query on the embedded store lets a later one finish first', async () => {
  const data = await dataOn();
  const finished = [];
  const texts = Array(500).fill('犬');
  const wide = data('query ($texts: [String!]!) { nouns(texts: $texts) { commonSense { slot } } }', { texts });
  const later = new Promise(setImmediate).then(() => data('{ noun(text: "猫") { commonSense { slot } } }'));
  await Promise.all([wide.then(() => finished.push('wide')), later.then(() => finished.push('later'))]);
  expect(finished).toEqual(['later', 'wide']);
  expect((await wide).nouns.map(({ commonSense }) => commonSense.length)).toEqual(Array(500).fill(6));
});

test.each([
  [
    'fragments and directives',
    `query ($no: Boolean = false) { search(text: "い") { ...W ... on Noun { similar @skip(if: $no) { score } } } }
    fragment W on Word { lemma count @include(if: $no) }`,
  ],
  [
    'aliases that objects have',
    '{ constructor: noun(text: "犬") { toString: lemma hasOwnProperty: commonSense { slot } } }',
  ],
  [
    'text that looks like code',
    '{ search(text: "`${1}\\"\\\\ \\u2028 */") { lemma } noun(text: "\'); throw 1") { lemma } }',
  ],
  ['a variable that is left out', 'query ($n: Int) { noun(text: "犬") { commonSense(first: $n) { slot } } }'],
  ['one text for a list', '{ nouns(texts: "犬") { lemma } }'],
])('a query that is repeated, and so compiled, answers as it first did: %s', async (_, source) => {
  const data = await dataOn();
  const first = JSON.stringify(await data(source));
  for (let run = 1; run < RUNS; run++) expect(JSON.stringify(await data(source))).toBe(first);
});

test('the operation is chosen by name', async () => {
  const query = await createQuery(smallStore());
  const source = 'query A { noun(text: "犬") { lemma } } query B { noun(text: "猫") { lemma } }';
  for (let run = 0; run < RUNS; run++) {
    expect(await query(source, {}, 'B')).toEqual({ data: { noun: { lemma: '猫' } } });
    expect(await query(source, {}, 'A')).toEqual({ data: { noun: { lemma: '犬' } } });
  }
});

describe('errors', () => {
  const FACTS = '{ noun(text: "犬") { commonSense { slot } } }';

  test.each([
    ['{ noun(', 'GRAPHQL_PARSE_FAILED', /Syntax Error/],
    ['{ noun(text: "犬") { lema } }', 'GRAPHQL_VALIDATION_FAILED', /Did you mean "lemma"/],
    ['{ ...A } fragment A on Query { ...A }', 'GRAPHQL_VALIDATION_FAILED', /within itself/],
    ['mutation { noun(text: "犬") { lemma } }', 'GRAPHQL_VALIDATION_FAILED', /read-only/],
    ['query ($text: String!) { noun(text: $text) { lemma } }', 'BAD_USER_INPUT', /"\$text".*not provided/],
    ['query A { __typename } query B { __typename }', 'OPERATION_RESOLUTION_FAILURE', /operation name/],
    ['', 'BAD_REQUEST', /non-empty/],
  ])('%s is %s', async (source, code, message) => {
    const query = await createQuery(smallStore());
    for (let run = 0; run < 2; run++) {
      expect(await query(source)).toEqual({
        errors: [expect.objectContaining({ message: expect.stringMatching(message), extensions: { code } })],
      });
    }
  });

  async function failingWith(error) {
    const onFault = jest.fn();
    const query = await createQuery(
      storeWith(() => Promise.reject(error)),
      onFault,
    );
    const results = [];
    for (let run = 0; run < RUNS; run++) results.push(await query(FACTS));
    for (const result of results) expect(result).toEqual(results[0]);
    return { result: results[0], onFault };
  }

  test('a fault is hidden from the client, and reported', async () => {
    const fault = new TypeError('at /srv/secret');
    const { result, onFault } = await failingWith(fault);
    expect(result.errors).toMatchObject([{ message: 'Internal server error.', path: ['noun', 'commonSense'] }]);
    expect(result.errors[0].extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR' });
    expect(onFault).toHaveBeenCalledWith(fault);
  });

  test("the user's own mistake is shown", async () => {
    const { result, onFault } = await failingWith(new UserError('No such slot.'));
    expect(result.errors).toMatchObject([{ message: 'No such slot.', extensions: { code: 'BAD_USER_INPUT' } }]);
    expect(onFault).not.toHaveBeenCalled();
  });

  test("a store's failure has its code, and no data that could pass for an unknown word", async () => {
    const { result } = await failingWith(new StoreError('STORE_TIMEOUT', 'Too slow.'));
    expect(result).toEqual({ errors: [{ message: 'Too slow.', extensions: { code: 'STORE_TIMEOUT' } }] });
  });
});
