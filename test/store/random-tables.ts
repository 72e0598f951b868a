import fc from 'fast-check';
import { RELATIONS } from '../../src/knowledge-base/tables.js';
import { smallKnowledgeBase } from '../small-tables.js';

const columns = (rows, types) =>
  Object.fromEntries(Object.entries(types).map(([name, Type]) => [name, Type.from(rows, (row) => row[name])]));

/** A knowledge base of noise, with hubs, many tied scores, words with no edges, and text that Cypher would choke on. */
export function randomKnowledgeBase(seed, { nouns = 60, predicates = 40, degree = 30 } = {}) {
  const noise = fc.sample(fc.noBias(fc.nat(2 ** 30)), { seed, numRuns: 100_003 });
  let next = 0;
  const below = (limit) => noise[next++ % noise.length] % limit;
  const skewed = (limit) => below(1 + below(limit));
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  const distinct = (rows, keyOf) => [...new Map(rows.map((row) => [keyOf(row), row])).values()];
  const score = () => below(9) / 8;

  const words = Array.from({ length: nouns + predicates }, (_, id) => ({
    id,
    lemma: `${String(id).padStart(6, '0')}𠮷'"\`}) $x`,
    reading: below(2) ? 'よし' : null,
    variants: some(2, () => `異${below(99)}`),
    count: below(1000) * 1e9,
    ...(id < nouns
      ? { kind: 'NOUN', voice: null, concrete: [true, false, null][below(3)] }
      : { kind: 'VERB', voice: 'PASSIVE', concrete: null }),
  }));
  const fact = (noun) => ({
    noun,
    case: skewed(10),
    predicate: nouns + skewed(predicates),
    count: below(4) * 3e9,
    negatedCount: below(3),
    score: score(),
    exclusion: below(3),
    pmi: (below(9000) - 2000) / 1000,
    argumentPmi: below(9000) / 1000,
    general: below(2),
  });
  const facts = words.slice(0, nouns).flatMap(({ id }) =>
    distinct(
      some(degree, () => fact(id)),
      (row) => `${row.case} ${row.predicate}`,
    ).sort((a, b) => b.score - a.score),
  );
  const edges = () =>
    words.flatMap(({ id }) =>
      distinct(
        some(degree >> 1, () => ({ source: id, target: skewed(words.length), score: score() })),
        (row) => row.target,
      ).sort((a, b) => b.score - a.score || a.target - b.target),
    );
  const contexts = facts.flatMap((_, id) =>
    some(8, () => ({
      fact: id,
      kind: below(3),
      feature: below(70_000),
      sets: below(256),
      score: below(9999) / 1000,
    })).sort((a, b) => a.kind - b.kind || b.score - a.score),
  );
  const examples = facts.flatMap((_, id) =>
    some(below(3), () => ({ fact: id, text: `例\n${below(99)}`, source: `${below(3)}` })),
  );
  const vectors = (length) => Int8Array.from({ length: words.length * length }, () => below(256) - 128);

  const [ids, bytes, counts, scores] = [Int32Array, Uint8Array, Float64Array, Float32Array];
  const tables = {
    words,
    vectors: { similarity: vectors(5), topic: vectors(300) },
    facts: columns(facts, {
      ...{ noun: ids, case: bytes, predicate: ids, count: counts, negatedCount: counts },
      ...{ score: scores, exclusion: bytes, pmi: scores, argumentPmi: scores, general: bytes },
    }),
    ...Object.fromEntries(
      RELATIONS.map((name) => [name, columns(edges(), { source: ids, target: ids, score: scores })]),
    ),
    contexts: columns(contexts, { fact: ids, kind: bytes, feature: ids, sets: bytes, score: scores }),
    functionWords: { text: ['ない', 'た'] },
    examples: columns(examples, { fact: ids, text: Array, source: Array }),
    userDictionary: { line: ['𠮷野家'] },
  };
  return smallKnowledgeBase(tables, `random-${seed}`);
}
