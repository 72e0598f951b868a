// The statements that write a knowledge base, each one a bounded transaction.
// Rows are lists, which the driver packs faster than maps, and their numbers arrive as floats.
import { gzipSync } from 'node:zlib';
import { type EdgeTable, RELATIONS, roundScore, type Tables } from '../../../knowledge-base/tables.js';
import type { Manifest } from '../../../knowledge-base/manifest.js';
import { FactIndex } from '../../embedded/fact-index.js';
import { RowIndex } from '../../embedded/row-index.js';
import type { Vocabulary } from '../../store.js';
import { EDGE_TYPES } from '../model.js';
import { packContexts } from '../packed-contexts.js';

export interface Statement {
  cypher: string;
  rows: unknown[];
  /** How many words or relationships it creates. */
  size: number;
}

const ROWS_PER_TRANSACTION = { words: 5000, facts: 10_000, edges: 20_000 };
const VOCABULARY_PART_BYTES = 1 << 20;

const word = (name: string, id: string) =>
  `MATCH (${name}:JoshikiWord {key: $base + ${id}}) USING INDEX SEEK ${name}:JoshikiWord(key)`;

// The labels Noun and Predicate come with the switch, so Cypher users never see two copies.
const CREATE_WORDS = `
  UNWIND $rows AS row
  CREATE (:JoshikiWord {
    id: toInteger(row.id), key: toInteger($base + row.id), kind: row.kind,
    firstFact: toInteger($base + row.firstFact), facts: toInteger(row.facts),
    lemma: row.lemma, reading: row.reading, variants: row.variants, count: toInteger(row.count),
    voice: row.voice, concrete: row.concrete, similarityVector: row.similarity, topicVector: row.topic
  })`;

const CREATE_VOCABULARY = `
  UNWIND $rows AS row
  CREATE (:JoshikiVocabulary {base: toInteger($base), index: toInteger(row[0]), bytes: row[1]})`;

const createRelationships = (type: string, properties: string) => `
  UNWIND $rows AS run
  ${word('source', 'run[0]')}
  UNWIND run[1] AS row
  ${word('target', 'row[0]')}
  CREATE (source)-[:${type} {rank: toInteger(row[1]), score: row[2] ${properties}}]->(target)`;

const CREATE_FACTS = createRelationships(
  'FACT',
  `, nounOrder: toInteger($base + row[3]), predicateOrder: toInteger($base + row[4]), case: row[5], exclusion: row[6],
  count: toInteger(row[7]), negatedCount: toInteger(row[8]), pmi: row[9], argumentPmi: row[10], general: row[11],
  contexts: row[12], examples: row[13], exampleSources: row[14]`,
);

/** The nodes' statements, and then the relationships'. Within each, they may run in any order. */
export function statements(tables: Tables, manifest: Manifest): Generator<Statement>[] {
  const facts = new FactIndex(tables.facts, manifest);
  function* nodes() {
    yield* vocabularyStatements(tables);
    yield* wordStatements(tables, manifest, facts);
  }
  function* relationships() {
    yield* factStatements(tables, manifest, facts);
    for (const relation of RELATIONS) yield* edgeStatements(EDGE_TYPES[relation], tables[relation]);
  }
  return [nodes(), relationships()];
}

function* vocabularyStatements({ words, functionWords, userDictionary }: Tables) {
  const vocabulary: Vocabulary = { words, functionWords: functionWords.text, userDictionary: userDictionary.line };
  const bytes = new Int8Array(gzipSync(JSON.stringify(vocabulary)));
  for (let at = 0; at < bytes.length; at += VOCABULARY_PART_BYTES) {
    const rows = [[at / VOCABULARY_PART_BYTES, bytes.subarray(at, at + VOCABULARY_PART_BYTES)]];
    yield { cypher: CREATE_VOCABULARY, rows, size: 0 };
  }
}

function* wordStatements({ words, vectors }: Tables, { dimensions }: Manifest, facts: FactIndex) {
  const vector = (name: keyof typeof vectors, id: number) =>
    vectors[name].subarray(id * dimensions[name], (id + 1) * dimensions[name]);
  for (let at = 0; at < words.length; at += ROWS_PER_TRANSACTION.words) {
    const rows = words.slice(at, at + ROWS_PER_TRANSACTION.words).map((word) => {
      const { id } = word;
      const [start, end] = (word.kind === 'NOUN' ? facts.byNoun : facts.byPredicate().index).range(id);
      return {
        ...word,
        firstFact: start,
        facts: end - start,
        similarity: vector('similarity', id),
        topic: vector('topic', id),
      };
    });
    yield { cypher: CREATE_WORDS, rows, size: rows.length };
  }
}

function factStatements({ facts: table, contexts, examples }: Tables, manifest: Manifest, facts: FactIndex) {
  const predicateOrder = new Int32Array(manifest.facts);
  facts.byPredicate().order.forEach((row, place) => (predicateOrder[row] = place));
  const contextIndex = new RowIndex(contexts.fact, manifest.facts);
  const exampleIndex = new RowIndex(examples.fact, manifest.facts);
  return relationshipStatements(CREATE_FACTS, table.noun, ROWS_PER_TRANSACTION.facts, (id, rank) => {
    const fact = facts.fact(id);
    const contextRows = contextIndex.rows(id);
    const exampleRows = exampleIndex.rows(id);
    return [
      ...[fact.predicate, rank, fact.score, id, predicateOrder[id], fact.case, fact.exclusion],
      ...[fact.count, fact.negatedCount, fact.pmi, fact.argumentPmi, fact.general],
      contextRows.length > 0 ? packContexts(contexts, contextRows) : null,
      ...(exampleRows.length > 0 ? [examples.text, examples.source] : []).map((column) =>
        exampleRows.map((row) => column[row]),
      ),
    ];
  });
}

function edgeStatements(type: string, { source, target, score }: EdgeTable) {
  const rowOf = (row: number, rank: number) => [target[row], rank, roundScore(score[row])];
  return relationshipStatements(createRelationships(type, ''), source, ROWS_PER_TRANSACTION.edges, rowOf);
}

/** Sends a table as runs of one source, so that each source is looked up once. */
function* relationshipStatements(
  cypher: string,
  sources: Int32Array,
  limit: number,
  rowOf: (row: number, rank: number) => unknown[],
) {
  let rank = 0;
  for (let start = 0; start < sources.length; start += limit) {
    const end = Math.min(start + limit, sources.length);
    const runs: [number, unknown[]][] = [];
    for (let row = start; row < end; row++) {
      rank = sources[row] === sources[row - 1] ? rank + 1 : 1;
      if (rank === 1 || row === start) runs.push([sources[row], []]);
      runs[runs.length - 1][1].push(rowOf(row, rank));
    }
    yield { cypher, rows: runs, size: end - start };
  }
}
