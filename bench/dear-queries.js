// The ways to make the server work hardest. Each takes a size, and the suite finds the largest that is allowed.
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join(' ');
const ofNouns = (selection) => (size, nouns) => [
  `query ($texts: [String!]!) { nouns(texts: $texts) { ${selection} } }`,
  { texts: nouns.slice(0, size) },
];
const aliases = (field) => (size, nouns) => [`{ ${times(size, (i) => `a${i}: ${field(nouns[i], nouns[i + 1])}`)} }`];
const withText = (field, text) => (size) => [
  `query ($t: String!) { ${times(size, (i) => `a${i}: ${field}`)} }`,
  { t: text },
];

export const DEAR_QUERIES = {
  'long pages': ofNouns('commonSense(first: 1000) { text }'),
  examples: ofNouns('commonSense(first: 100) { examples(first: 1) { text } }'),
  'deep lists': ofNouns('similar { noun { similar { noun { similar(first: 1) { score } } } } }'),
  'case frames': ofNouns('commonSense { predicate { facts(first: 1, case: YORI) { score } } }'),
  shared: ofNouns('similar { shared(first: 50) { case } }'),
  method: ofNouns('commonSense(method: MAKABI, first: 1) { score }'),
  compare: aliases((a, b) => `compare(a: "${a}", b: "${b}") { onlyA(first: 1) { case } }`),
  'compare by method': aliases(
    (a, b) => `compare(a: "${a}", b: "${b}", method: MAKABI) { similarity shared { case } }`,
  ),
  search: withText('search(text: $t) { lemma }', 'しんぞうる'),
  statements: withText('fact(text: $t) { score }', '犬が猫を噛んで、'.repeat(250)),
  paraphrases: ofNouns('commonSense(first: 1, case: WO) { paraphrases(first: 1) { score } }'),
  synonymy: aliases((a, b) => `synonymy(a: "${a}をする", b: "${b}がある") { shared(first: 1) { text } }`),
  nounsWith: aliases(() => 'nounsWith(slots: ["がある", "をする", "になる"], first: 1) { score }'),
  path: aliases((a, b) => `path(from: "${a}", to: "${b}", maxHops: 6) { score }`),
  plausibility: (size, nouns) => [
    'query ($texts: [String!]!) { plausibility(statements: $texts) { score } }',
    { texts: nouns.slice(0, size).map((noun) => `${noun}や人や手が目を見られる`) },
  ],
  ground: withText('ground(text: $t, first: 1) { context }', '人が手で目を見て、顔を出す話を聞く子供の家。'),
  'open answers': withText('answer(question: $t, first: 100) { score }', '人が手で目を見て、顔を出す話を聞く動物は？'),
  choices: (size, nouns) => [
    'query ($texts: [String!]) { answer(question: "人が手で目を見る場所は？", choices: $texts) { score } }',
    { texts: nouns.slice(0, size).map((noun, i) => `${noun}の${nouns[999 - i]}`) },
  ],
  'repeated fields': (size) => [`{ ${times(size, (i) => `a${i % 10}: noun(text: "犬") { lemma }`)} }`],
  fragments: (size) => [
    `{ ${times(size, (i) => `...F${i}`)} } ${times(size, (i) => `fragment F${i} on Query { a${i}: __typename }`)}`,
  ],
  introspection: (size) => [`{ __schema { types { fields { args { ${times(size, (i) => `a${i}: name`)} } } } } }`],
};
