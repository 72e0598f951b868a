import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { createQuery } from '../../src/graphql/create-query.js';
import { dataOn } from './data-on.js';
import { storeWith } from './store-with.js';

let reads = 0;
const query = await createQuery(storeWith((_, call) => (reads++, call())));
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join(' ');
const dog = (selection) => `{ noun(text: "犬") { ${selection} } }`;

async function refusal(source, variables = undefined) {
  reads = 0;
  const { data, errors } = await query(source, variables);
  expect([data, reads, errors?.length]).toEqual([undefined, 0, 1]);
  return `${errors[0].extensions.code}: ${errors[0].message}`;
}

describe('is refused before it reads anything', () => {
  const WIDE = 'similar(first: $n) { noun { commonSense(first: $n) { slot } } }';

  test.each([
    ['nested lists', dog(WIDE.replaceAll('$n', '300'))],
    ['`first` in a variable', `query ($n: Int) ${dog(WIDE)}`, { n: 300 }],
    ["a variable's default", `query ($n: Int = 300) ${dog(WIDE)}`],
    ['default lengths', dog(`${'similar { noun { '.repeat(5)} lemma ${'} } '.repeat(5)}`)],
    ['aliases', dog(times(60, (i) => `a${i}: commonSense(first: 1000) { slot }`))],
    [
      'fragments',
      `{ ${times(60, (i) => `a${i}: noun(text: "犬") { ...F }`)} } fragment F on Noun { commonSense(first: 1000) { slot } }`,
    ],
    ['an interface', '{ search(text: "い", first: 1000) { ... on Noun { commonSense(first: 100) { slot } } } }'],
    [
      'a list argument',
      'query ($t: [String!]!) { nouns(texts: $t) { commonSense(first: 100) { slot } } }',
      { t: Array(1000).fill('犬') },
    ],
    [
      'one long text used often',
      `query ($t: String!) { ${times(60, (i) => `a${i}: fact(text: $t) { text }`)} }`,
      { t: '犬'.repeat(2000) },
    ],
    [
      'whole rows',
      'query ($t: [String!]!) { nouns(texts: $t) { commonSense(method: TF) { slot } } }',
      { t: Array(100).fill('犬') },
    ],
    [
      'introspection under aliases',
      `{ ${times(60, (i) => `a${i}: __schema { types { fields { type { fields { name } } } } }`)} }`,
    ],
  ])('for its cost: %s', async (_, source, variables = undefined) => {
    expect(await refusal(source, variables)).toMatch(
      /^QUERY_TOO_COMPLEX: The query costs [\d,]+, and the limit is 50,000/,
    );
  });

  test.each([
    ['20 levels', dog(`${'similar(first: 1) { noun { '.repeat(10)} lemma ${'} } '.repeat(10)}`)],
    ['25 fields named "lemma"', dog('lemma '.repeat(26))],
    ['25 fields named "lemma"', `{ __typename } fragment Unused on Noun { ${'lemma '.repeat(1500)} }`],
    ['100 characters in an alias', dog(`${'a'.repeat(101)}: lemma`)],
    ['1,000 selections', `{ ...F0 } ${times(60, (i) => `fragment F${i} on Query { ...F${i + 1} ...F${i + 1} }`)}`],
  ])('for more than %s', async (limit, source) => {
    expect(await refusal(source)).toContain(`QUERY_TOO_COMPLEX: The query has more than ${limit}`);
  });

  test('for more than 2,000 tokens', async () => {
    expect(await refusal(dog(times(700, (i) => `a${i}: lemma`)))).toMatch(/^GRAPHQL_PARSE_FAILED: .* 2000 tokens/);
  });

  test.each([0, -1, 1001])('for first: %s', async (n) => {
    const message = `BAD_USER_INPUT: Argument "first" of "commonSense" must be from 1 to 1,000, not ${n}.`;
    expect(await refusal(dog(`commonSense(first: ${n}) { slot }`))).toBe(message);
    expect(await refusal(`query ($n: Int) ${dog('commonSense(first: $n) { slot }')}`, { n })).toBe(message);
  });

  test('for a negative offset, a long text or a long list', async () => {
    const nouns = (t) => refusal('query ($t: [String!]!) { nouns(texts: $t) { lemma } }', { t });
    expect(await refusal(dog('similar(offset: -1) { score }'))).toMatch(/^BAD_USER_INPUT: .*"offset".* 0 or more/);
    expect(await nouns(['犬'.repeat(2001)])).toMatch(/^BAD_USER_INPUT: .*at most 2,000 characters, not 2,001/);
    expect(await nouns(Array(1001).fill('犬'))).toMatch(/^BAD_USER_INPUT: .*at most 1,000 items, not 1,001/);
  });

  test('for the first bad item of a list, however many follow', async () => {
    const t = Array(100_000).fill(1);
    expect(await refusal('query ($t: [String!]!) { nouns(texts: $t) { lemma } }', { t })).toContain('at "t[0]"');
  });

  test('for an alias that could not be a key of the reply', async () => {
    expect(await refusal(dog('__proto__: lemma'))).toMatch(/^GRAPHQL_VALIDATION_FAILED: .*reserved/);
  });

  test('even when the same query was allowed with another text, list or method', async () => {
    const source = `query ($t: [String!]!, $m: Method) { ${times(60, (i) => `a${i}: nouns(texts: $t) { commonSense(method: $m) { slot } }`)} }`;
    expect((await query(source, { t: '犬', m: 'RECOMMENDED' })).errors).toBeUndefined();
    expect(await refusal(source, { t: '犬'.repeat(2000), m: 'RECOMMENDED' })).toMatch(/^QUERY_TOO_COMPLEX/);
    expect(await refusal(source, { t: Array(100).fill('犬'), m: 'RECOMMENDED' })).toMatch(/^QUERY_TOO_COMPLEX/);
    expect(await refusal(source, { t: '犬', m: 'TF' })).toMatch(/^QUERY_TOO_COMPLEX/);
    expect(await refusal(source, { t: '犬', m: 'recommended' })).toMatch(/^BAD_USER_INPUT/);
    expect(await refusal(source, { t: 1, m: 'RECOMMENDED' })).toMatch(/^BAD_USER_INPUT/);
  });

  test('even when it has been compiled with smaller variables', async () => {
    const source = `query ($n: Int) ${dog(WIDE)}`;
    for (let run = 0; run < 6; run++) expect((await query(source, { n: 5 })).errors).toBeUndefined();
    expect(await refusal(source, { n: 300 })).toMatch(/^QUERY_TOO_COMPLEX/);
  });
});

describe('is allowed', () => {
  test("GraphiQL's introspection", async () => {
    const options = {
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      schemaDescription: true,
      inputValueDeprecation: true,
      oneOf: true,
    };
    const data = await dataOn();
    expect(buildClientSchema(await data(getIntrospectionQuery(options))).getType('Noun')).toBeDefined();
  });

  test.each([
    [
      'a rich page',
      dog(`lemma reading count variants
        commonSense(first: 200) { slot text case count negatedCount score predicate { lemma reading } examples { text source } }
        similar(first: 20) { score shared { text } noun { lemma count similar(first: 20) { score noun { lemma } } } }
        associated(first: 50) { score noun { lemma } }`),
    ],
    [
      'the longest page',
      dog(
        'commonSense(first: 1000) { text slot case count score noun { lemma } predicate { lemma } examples { text source } }',
      ),
    ],
    [
      'the most nouns, with their facts',
      'query ($t: [String!]!) { nouns(texts: $t) { lemma commonSense { slot score } } }',
      { t: Array(1000).fill('犬') },
    ],
  ])('%s', async (_, source, variables = undefined) => {
    expect((await query(source, variables)).errors).toBeUndefined();
  });
});
