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

const question = (draw) => ({ question: `${draw.fact()}ときに${draw.fact()}ものは？` });
/** The arguments of the question-answering fields, which the MCP tools share. */
export const ASKING = {
  question,
  choices: (draw) => ({ ...question(draw), choices: Array.from({ length: 5 }, draw.noun) }),
  passage: (draw) => ({ text: Array.from({ length: 4 }, () => `${draw.noun()}の${draw.fact()}。`).join('') }),
  statements: (draw) => ({ statements: [draw.fact(), `${draw.noun()}が${draw.predicate()}`] }),
  slots: (draw) => ({ slots: [`が${draw.predicate()}`, `を${draw.predicate()}`] }),
  ends: (draw) => ({ from: draw.noun(), to: draw.noun() }),
};
const EDGE = 'kind score to { lemma } fact { text }';
const ANSWER = `query ($question: String!, $choices: [String!]) {
  answer(question: $question, choices: $choices) { text score evidence { ${EDGE} } } }`;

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
  ['paraphrases', ofFact('paraphrases { score fact { text } }'), (draw) => ({ text: draw.fact() })],
  ['contexts', ofFact('before { score } after { score } functionWords { text }'), (draw) => ({ text: draw.fact() })],
  [
    'synonymy',
    'query ($a: String!, $b: String!) { synonymy(a: $a, b: $b) { score predicateSimilarity shared { text } } }',
    (draw) => ({ a: draw.fact(), b: draw.fact() }),
  ],
  ['search', 'query ($text: String!) { search(text: $text) { lemma } }', (draw) => ({ text: draw.noun().slice(0, 3) })],
  ['compare', compare('RECOMMENDED'), pair],
  ['compare by MAKABI', compare('MAKABI'), pair],
  ['nounsWith', 'query ($slots: [String!]!) { nounsWith(slots: $slots) { score noun { lemma } } }', ASKING.slots],
  ['path', `query ($from: String!, $to: String!) { path(from: $from, to: $to) { ${EDGE} } }`, ASKING.ends],
  [
    'plausibility of 2',
    'query ($statements: [String!]!) { plausibility(statements: $statements) { score basis evidence { text } } }',
    ASKING.statements,
  ],
  ['ground', 'query ($text: String!) { ground(text: $text) { mentions { start end } context } }', ASKING.passage],
  ['answer, 5 choices', ANSWER, ASKING.choices],
  ['answer, open', ANSWER, ASKING.question],
  ['knowledgeBase', '{ knowledgeBase { id nouns facts } }', () => ({})],
].map(([name, query, variables]) => ({ name, query, variables }));
