// The queries that the serve suite times: a name, a query, and its variables. `draw` is from draw-words.js.
const text = (draw) => ({ text: draw.noun() });
const pair = (draw) => ({ a: draw.noun(), b: draw.noun() });
const ofNoun = (selection) => `query ($text: String!) { noun(text: $text) { ${selection} } }`;
const ofPredicate = (selection) => `query ($text: String!) { predicate(text: $text) { ${selection} } }`;
const ofFact = (selection) => `query ($text: String!) { fact(text: $text) { ${selection} } }`;
const compare = (method) => `query ($a: String!, $b: String!) {
  compare(a: $a, b: $b, method: ${method}) { similarity shared { text } onlyA { text } onlyB { text } } }`;

const PAGE = `lemma reading count variants
  commonSense(first: 200) { slot case count score examples { text source } }
  similar(first: 20) { score shared { text } noun { lemma similar { score noun { lemma } } } }
  associated(first: 20) { score noun { lemma } }`;

export const QUERIES = [
  ['facts', ofNoun('commonSense { slot count score }'), text],
  ['facts by MAKABI', ofNoun('commonSense(method: MAKABI) { slot count score }'), text],
  ['similar, facts', ofNoun('similar { score noun { lemma commonSense { slot count score } } }'), text],
  ['similar, shared', ofNoun('similar { score noun { lemma } shared { text } }'), text],
  ['associated', ofNoun('associated { score noun { lemma } }'), text],
  ['a whole page', ofNoun(PAGE), text],
  [
    '100 nouns',
    'query ($texts: [String!]!) { nouns(texts: $texts) { lemma count } }',
    (draw) => ({ texts: Array.from({ length: 100 }, draw.noun) }),
  ],
  [
    'predicate',
    ofPredicate('facts { text score } similar { score predicate { lemma } }'),
    (draw) => ({ text: draw.predicate() }),
  ],
  ['fact', ofFact('count score exclusion examples { text }'), (draw) => ({ text: draw.fact() })],
  ['fact, parsed', ofFact('count score'), (draw) => ({ text: `その${draw.fact()}らしい` })],
  ['search', 'query ($text: String!) { search(text: $text) { lemma } }', (draw) => ({ text: draw.noun().slice(0, 3) })],
  ['compare', compare('RECOMMENDED'), pair],
  ['compare by MAKABI', compare('MAKABI'), pair],
  ['knowledgeBase', '{ knowledgeBase { id nouns facts } }', () => ({})],
].map(([name, query, variables]) => ({ name, query, variables }));
