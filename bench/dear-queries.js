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
  'repeated fields': (size) => [`{ ${times(size, (i) => `a${i % 10}: noun(text: "犬") { lemma }`)} }`],
  fragments: (size) => [
    `{ ${times(size, (i) => `...F${i}`)} } ${times(size, (i) => `fragment F${i} on Query { a${i}: __typename }`)}`,
  ],
  introspection: (size) => [`{ __schema { types { fields { args { ${times(size, (i) => `a${i}: name`)} } } } } }`],
};
