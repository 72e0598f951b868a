// Each look-up is a Cypher expression that answers one `request`, with the function that decodes its rows.
// Numbers arrive as floats, which Neo4j compares with integers exactly. Hints keep the plans the same however much is loaded.
import type { Relation } from '../../knowledge-base/tables.js';
import type { Context, Edge, Example, Fact, Vectors } from '../store.js';
import { EDGE_TYPES } from './model.js';
import { unpackContexts } from './packed-contexts.js';

export interface Lookup<Row, Item> {
  expression: string;
  decode(row: Row): Item;
}

const matchWord = (id: string) =>
  `MATCH (word:JoshikiWord {key: $base + ${id}}) USING INDEX SEEK word:JoshikiWord(key)`;

const matchFact = 'MATCH ()-[fact:FACT {nounOrder: $base + request}]->() USING INDEX SEEK fact:FACT(nounOrder)';

const FACT_ROW = `[fact.nounOrder - $base, startNode(fact).id, fact.case, endNode(fact).id, fact.count, fact.negatedCount,
  fact.score, fact.exclusion, fact.pmi, fact.argumentPmi, fact.general]`;

type FactRow = [
  number,
  number,
  Fact['case'],
  number,
  number,
  number,
  number,
  Fact['exclusion'],
  number,
  number,
  boolean,
];

function decodeFact(row: FactRow): Fact {
  const [id, noun, caseName, predicate, count, negatedCount, score, exclusion, pmi, argumentPmi, general] = row;
  return { id, noun, case: caseName, predicate, count, negatedCount, score, exclusion, pmi, argumentPmi, general };
}

/** A word's facts are a run of an index, in rank order, so a page of a hub such as する costs no more than any other. */
const rankedFacts = (order: string) => `COLLECT {
  MATCH ()-[fact:FACT]->() USING INDEX SEEK fact:FACT(${order})
  WHERE fact.${order} >= word.firstFact AND fact.${order} < word.firstFact + word.facts
    AND (request.case IS NULL OR fact.case = request.case) AND (NOT request.commonSense OR fact.exclusion IS NULL)
  RETURN fact ORDER BY fact.${order} LIMIT toInteger($longest)
}`;

export const FACTS: Lookup<FactRow, Fact> = {
  expression: `COLLECT {
    ${matchWord('request.word')}
    WITH CASE word.kind WHEN 'NOUN' THEN ${rankedFacts('nounOrder')} ELSE ${rankedFacts('predicateOrder')} END AS facts
    UNWIND facts[toInteger(request.offset)..toInteger(request.end)] AS fact
    RETURN ${FACT_ROW}
  }`,
  decode: decodeFact,
};

/** Walks out from the sources: a predicate can have far more facts than any noun. */
const between = (type: string, name: string) => `
  WITH COLLECT { UNWIND request.targets AS id ${matchWord('id')} RETURN word } AS targets
  UNWIND request.sources AS id
  ${matchWord('id')}
  MATCH (word)-[${name}:${type}]->(target) WHERE target IN targets
  WITH word, ${name}, target WHERE ${name}.rank IS NOT NULL`;

export const FACTS_BETWEEN: Lookup<FactRow, Fact> = {
  expression: `COLLECT { ${between('FACT', 'fact')} RETURN ${FACT_ROW} ORDER BY fact.nounOrder }`,
  decode: decodeFact,
};

const decodeEdge = ([source, target, score]: number[]): Edge => ({ source, target, score });

export const edgesLookup = (relation: Relation): Lookup<number[], Edge> => ({
  expression: `COLLECT {
    ${matchWord('request.word')}
    MATCH (word)-[edge:${EDGE_TYPES[relation]}]->(target:JoshikiWord)
    WHERE edge.rank > request.offset AND edge.rank <= request.end
    RETURN [word.id, target.id, edge.score] ORDER BY edge.rank
  }`,
  decode: decodeEdge,
});

export const edgesBetweenLookup = (relation: Relation): Lookup<number[], Edge> => ({
  expression: `COLLECT {
    ${between(EDGE_TYPES[relation], 'edge')}
    RETURN [word.id, target.id, edge.score] ORDER BY word.id, edge.rank
  }`,
  decode: decodeEdge,
});

export const VECTORS: Lookup<Int8Array[], Vectors> = {
  expression: `COLLECT { ${matchWord('request')} RETURN [word.similarityVector, word.topicVector] }`,
  decode: ([similarity, topic]) => ({ similarity, topic }),
};

export const CONTEXTS: Lookup<Int8Array, Context[]> = {
  expression: `COLLECT { ${matchFact} WHERE fact.contexts IS NOT NULL RETURN fact.contexts }`,
  decode: unpackContexts,
};

export const EXAMPLES: Lookup<string[], Example> = {
  expression: `COLLECT {
    ${matchFact}
    UNWIND range(0, size(coalesce(fact.examples, [])) - 1) AS i
    RETURN [fact.examples[i], fact.exampleSources[i]]
  }`,
  decode: ([text, source]) => ({ text, source }),
};

/** The parts of the vocabulary's gzipped JSON, which is many times quicker to fetch than its nodes. */
export const VOCABULARY: Lookup<Int8Array, Uint8Array> = {
  expression: 'COLLECT { MATCH (part:JoshikiVocabulary {base: $base}) RETURN part.bytes ORDER BY part.index }',
  decode: (bytes) => new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length),
};
