// A knowledge base small enough to check by eye, with rows in every table. Its figures are made up.
import { FORMAT_VERSION } from '../src/knowledge-base/manifest.js';
import { CONTEXT_KINDS, EXCLUSIONS, RELATIONS } from '../src/knowledge-base/tables.js';
import { PARTICLES } from '../src/mining/case.js';
import { EmbeddedStore } from '../src/store/embedded/embedded-store.js';

// Lemma, reading, count, similarity vector, topic vector, and whatever else is not the default.
const NOUNS = [
  ['犬', 'いぬ', 500, [120, 30, 0, 0], [120, 10, 0], { variants: ['いぬ', 'イヌ'] }],
  ['猫', 'ねこ', 400, [115, 45, 0, 0], [118, 0, 10], { variants: ['ねこ', 'ネコ'] }],
  ['狼', 'おおかみ', 90, [110, 0, 30, 0], [100, 20, -20]],
  ['動物', 'どうぶつ', 200, [90, 40, 20, 10], [110, 0, 0]],
  ['傘', 'かさ', 150, [0, 0, 120, 20], [0, 125, 0], { variants: ['かさ'] }],
  ['雨', 'あめ', 300, [0, -20, 40, 110], [5, 120, 10]],
  ['蚊', 'か', 40, [60, -60, 0, 0], [50, 30, 0]],
  ['ブレーキ', 'ぶれーき', 60, [0, 90, 60, -40], [0, 10, 125]],
  ['世の中', null, 30, [0, 0, 0, 0], [0, 0, 0], { concrete: false }],
];
const PREDICATES = [
  ['吠える', 'ほえる', 80, [120, 10, 0, 0], [122, 0, 0], { variants: ['ほえる'] }],
  ['鳴く', 'なく', 90, [110, 40, 0, 0], [115, 5, 5]],
  ['飼う', 'かう', 120, [40, 110, 0, 0], [119, 0, 0]],
  ['いる', 'いる', 900, [50, 50, 50, 50], [40, 40, 40]],
  ['噛まれる', 'かまれる', 25, [80, 0, 60, 0], [100, 0, 0], { voice: 'PASSIVE' }],
  ['散歩する', 'さんぽする', 45, [30, 80, 0, 30], [90, 40, 0], { kind: 'VERBAL_NOUN' }],
  ['かわいい', 'かわいい', 70, [70, 70, 0, 0], [100, 0, 0], { kind: 'ADJECTIVE', variants: ['可愛い'] }],
  ['静かだ', 'しずかだ', 50, [0, 20, 0, 90], [0, 60, 20], { kind: 'ADJECTIVAL_NOUN' }],
  ['差す', 'さす', 60, [0, 0, 120, 0], [0, 120, 0], { variants: ['さす'] }],
  ['刺す', 'さす', 35, [60, -40, 60, 0], [50, 20, 0], { variants: ['さす'] }],
  ['降る', 'ふる', 200, [0, 0, 10, 120], [0, 124, 0]],
  ['踏む', 'ふむ', 55, [0, -100, 0, 60], [0, 0, 110]],
  ['かける', 'かける', 300, [0, -90, 20, 60], [0, 10, 90]],
  ['離す', 'はなす', 40, [0, -70, -30, 60], [0, 0, 80]],
  ['減速する', 'げんそくする', 20, [-60, 0, 0, 90], [0, 0, 122], { kind: 'VERBAL_NOUN' }],
  ['徐行する', 'じょこうする', 10, [-70, 0, 10, 80], [0, 10, 120], { kind: 'VERBAL_NOUN' }],
];

// Noun, particle, predicate, count, score, and whatever else is not the default.
const FACTS = [
  ['犬', 'が', '吠える', 60, 0.95, { negatedCount: 3, pmi: 4.2, argumentPmi: 3.9 }],
  ['犬', 'を', '飼う', 70, 0.9, { pmi: 3.1 }],
  ['犬', 'に', '噛まれる', 20, 0.7, { pmi: 3.5 }],
  ['犬', 'と', '散歩する', 15, 0.6],
  ['犬', 'が', '散歩する', 5, 0.6],
  ['犬', 'が', 'かわいい', 18, 0.5, { pmi: 1.2 }],
  ['犬', 'が', 'いる', 90, 0.1, { exclusion: 'TOO_GENERAL', general: true, pmi: -0.25, argumentPmi: -0.1 }],
  ['犬', 'が', '鳴く', 2, 0.05, { exclusion: 'TOO_RARE', pmi: 0.1 }],
  ['猫', 'を', '飼う', 45, 0.9],
  ['猫', 'が', '鳴く', 50, 0.85, { pmi: 3.8 }],
  ['猫', 'が', 'かわいい', 40, 0.8],
  ['猫', 'が', 'いる', 70, 0.1, { exclusion: 'TOO_GENERAL', general: true, pmi: -0.2 }],
  ['狼', 'が', '吠える', 15, 0.8],
  ['狼', 'に', '噛まれる', 4, 0.4],
  ['動物', 'を', '飼う', 5, 0.55, { general: true }],
  ['傘', 'を', '差す', 55, 0.97, { pmi: 5.5 }],
  ['雨', 'が', '降る', 190, 0.99, { negatedCount: 12, pmi: 5 }],
  ['雨', 'が', '静かだ', 3, 0.2],
  ['蚊', 'が', '刺す', 20, 0.9],
  ['ブレーキ', 'を', '踏む', 25, 0.92],
  ['ブレーキ', 'を', 'かける', 30, 0.88],
  ['ブレーキ', 'を', '離す', 4, 0.3],
];

const EDGES = {
  similar:
    '犬 猫 .992, 犬 狼 .936, 犬 動物 .936, 猫 犬 .992, 猫 狼 .898, 狼 犬 .936, 狼 猫 .898, 動物 犬 .936, 傘 雨 .487, ' +
    '吠える 鳴く .965, 鳴く 吠える .965, 踏む かける .985, 踏む 離す .941, かける 踏む .985, 減速する 徐行する .988',
  associated: '傘 雨 .9, 雨 傘 .8, 犬 猫 .6, 犬 狼 .3, 猫 犬 .6, 降る 雨 .95, 降る 傘 .5',
  associatedPredicate: '傘 降る .6, 傘 差す .9, 雨 降る .95, 犬 吠える .8, 踏む 減速する .5',
  hypernym: '犬 動物 .8, 猫 動物 .7',
  hyponym: '動物 犬 .8, 動物 猫 .7',
  antonym: '踏む 離す 1, 離す 踏む 1',
};

const FUNCTION_WORDS = ['てしまう', 'ない', 'た'];

// Fact, kind, feature, sets, score.
const CONTEXTS = [
  ['ブレーキを踏む', 'BEFORE', '徐行する', 0, 0.6],
  ['ブレーキを踏む', 'AFTER', '減速する', 0, 0.9],
  ['ブレーキを踏む', 'AFTER', '離す', 0, 0.25],
  ['ブレーキを踏む', 'FUNCTION_WORD', 'てしまう', 0b111, 0.4],
  ['ブレーキをかける', 'BEFORE', '徐行する', 0, 0.5],
  ['ブレーキをかける', 'AFTER', '減速する', 0, 0.85],
  ['ブレーキをかける', 'FUNCTION_WORD', 'てしまう', 0b101, 0.3],
  ['雨が降る', 'AFTER', '差す', 0, 0.7],
  ['雨が降る', 'FUNCTION_WORD', 'た', 0b1, 0.1],
];

const EXAMPLES = [
  ['犬が吠える', '隣の犬が吠えた。', 'diary'],
  ['犬が吠える', '夜になると犬が吠える。', 'tales'],
  ['傘を差す', '彼女は赤い傘をさした。', 'tales'],
];

const byText = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const entries = [NOUNS, PREDICATES].flatMap((part) => part.toSorted(([a], [b]) => byText(a, b)));

/** The id of a word, by its lemma. */
export const idOf = (lemma) => entries.findIndex((entry) => entry[0] === lemma);

const facts = FACTS.toSorted((a, b) => idOf(a[0]) - idOf(b[0]) || b[4] - a[4] || byText(a[1] + a[2], b[1] + b[2]));

/** The id of a fact, by its text: 犬が吠える. */
export const factIdOf = (text) => facts.findIndex((fact) => fact.slice(0, 3).join('') === text);

function edgeTable(relation) {
  const rows = EDGES[relation]
    .split(', ')
    .map((edge) => edge.split(' '))
    .map(([source, target, score]) => [idOf(source), idOf(target), Number(score)])
    .sort((a, b) => a[0] - b[0] || b[2] - a[2] || a[1] - b[1]);
  return {
    source: Int32Array.from(rows, (row) => row[0]),
    target: Int32Array.from(rows, (row) => row[1]),
    score: Float32Array.from(rows, (row) => row[2]),
  };
}

/** A fresh copy, which a test may change. */
export function smallTables() {
  const byFact = (a, b) => factIdOf(a[0]) - factIdOf(b[0]);
  const contexts = CONTEXTS.toSorted(byFact);
  const examples = EXAMPLES.toSorted(byFact);
  return {
    words: entries.map(([lemma, reading, count, , , rest], id) => ({
      id,
      lemma,
      reading,
      count,
      variants: [],
      ...(id < NOUNS.length
        ? { kind: 'NOUN', voice: null, concrete: true }
        : { kind: 'VERB', voice: 'ACTIVE', concrete: null }),
      ...rest,
    })),
    vectors: {
      similarity: Int8Array.from(entries.flatMap((entry) => entry[3])),
      topic: Int8Array.from(entries.flatMap((entry) => entry[4])),
    },
    facts: {
      noun: Int32Array.from(facts, (fact) => idOf(fact[0])),
      case: Uint8Array.from(facts, (fact) => PARTICLES.indexOf(fact[1])),
      predicate: Int32Array.from(facts, (fact) => idOf(fact[2])),
      count: Float64Array.from(facts, (fact) => fact[3]),
      negatedCount: Float64Array.from(facts, (fact) => fact[5]?.negatedCount ?? 0),
      score: Float32Array.from(facts, (fact) => fact[4]),
      exclusion: Uint8Array.from(facts, (fact) => EXCLUSIONS.indexOf(fact[5]?.exclusion ?? null)),
      pmi: Float32Array.from(facts, (fact) => fact[5]?.pmi ?? 2.5),
      argumentPmi: Float32Array.from(facts, (fact) => fact[5]?.argumentPmi ?? 2),
      general: Uint8Array.from(facts, (fact) => fact[5]?.general ?? 0),
    },
    ...Object.fromEntries(RELATIONS.map((relation) => [relation, edgeTable(relation)])),
    contexts: {
      fact: Int32Array.from(contexts, (row) => factIdOf(row[0])),
      kind: Uint8Array.from(contexts, (row) => CONTEXT_KINDS.indexOf(row[1])),
      feature: Int32Array.from(contexts, ([, kind, text]) =>
        kind === 'FUNCTION_WORD' ? FUNCTION_WORDS.indexOf(text) : idOf(text),
      ),
      sets: Uint8Array.from(contexts, (row) => row[3]),
      score: Float32Array.from(contexts, (row) => row[4]),
    },
    functionWords: { text: [...FUNCTION_WORDS] },
    examples: {
      fact: Int32Array.from(examples, (row) => factIdOf(row[0])),
      text: examples.map((row) => row[1]),
      source: examples.map((row) => row[2]),
    },
    userDictionary: { line: ['世の中'] },
  };
}

/** Wraps tables as a knowledge base, without touching the disk. */
export function smallKnowledgeBase(tables = smallTables(), id = 'small') {
  const { words, vectors } = tables;
  const nouns = words.filter((word) => word.kind === 'NOUN').length;
  const manifest = {
    format: 'joshiki',
    formatVersion: FORMAT_VERSION,
    id,
    sentences: 1000,
    nouns,
    predicates: words.length - nouns,
    facts: tables.facts.noun.length,
    dimensions: { similarity: vectors.similarity.length / words.length, topic: vectors.topic.length / words.length },
    sources: [
      { name: 'diary', sentences: 400, weight: 1 },
      { name: 'tales', sentences: 600, weight: 0.5 },
    ],
    parameters: {},
  };
  return { manifest, table: async (name) => tables[name] };
}

export const smallStore = () => new EmbeddedStore(smallKnowledgeBase());
