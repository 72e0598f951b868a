// What every store must do, checked against plain filters and sorts over the tables' rows.
import fc from 'fast-check';
import { CONTEXT_KINDS, EXCLUSIONS, RELATIONS, roundScore } from '../../src/knowledge-base/tables.js';
import { CASES } from '../../src/mining/case.js';
import { randomKnowledgeBase } from './random-tables.js';

/** `storeOf` resolves to a store that holds the knowledge base. */
export function storeContract(storeOf) {
  const knowledgeBase = randomKnowledgeBase(1);
  const { manifest } = knowledgeBase;
  let store;
  beforeAll(async () => (store = await storeOf(knowledgeBase)));
  afterAll(() => store?.close());

  async function rowsOf(name) {
    const table = Object.entries(await knowledgeBase.table(name));
    const cell = (column, row) => (column instanceof Float32Array ? roundScore(column[row]) : column[row]);
    return Array.from(table[0][1], (_, row) =>
      Object.fromEntries(table.map(([key, column]) => [key, cell(column, row)])),
    );
  }

  const allFacts = async () =>
    (await rowsOf('facts')).map((row, id) => ({
      ...row,
      id,
      case: CASES[row.case],
      exclusion: EXCLUSIONS[row.exclusion],
      general: row.general === 1,
    }));

  /** Each batch is asked for twice, since the second answer may come from a cache. */
  function holds(request, ask, expected, numRuns = 25) {
    const property = fc.asyncProperty(fc.array(request, { maxLength: 8 }), async (requests) => {
      for (let time = 0; time < 2; time++) {
        expect(await store.read((graph) => ask(graph, requests))).toEqual(requests.map(expected));
      }
    });
    return fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  }

  const word = fc.noBias(fc.nat(manifest.nouns + manifest.predicates - 1));
  const optional = (value) => fc.option(value, { nil: undefined, freq: 2 });
  const range = { word, offset: optional(fc.oneof(fc.nat(6), fc.nat())), first: optional(fc.nat(12)) };
  const slice = (rows, { offset = 0, first = Infinity }) => rows.slice(offset, offset + first);
  const words = fc.array(word, { maxLength: 60, size: 'max' });
  const between = fc.record({ sources: words, targets: words });

  test('has the manifest and the vocabulary, in one graph for every read', async () => {
    await store.ready();
    const graph = await store.read(async (graph) => graph);
    expect(await store.read(async (graph) => graph)).toBe(graph);
    expect(graph.manifest).toEqual(manifest);
    expect(await store.read((graph) => graph.vocabulary())).toEqual({
      words: await knowledgeBase.table('words'),
      functionWords: ['ない', 'た'],
      userDictionary: ['𠮷野家'],
    });
  });

  test("passes on the work's failure", async () => {
    await expect(store.read(() => Promise.reject(new Error('mine')))).rejects.toThrow('mine');
  });

  test('vectors', async () => {
    const { similarity, topic } = await knowledgeBase.table('vectors');
    const plain = (vectors) => [[...vectors.similarity], [...vectors.topic]];
    await holds(
      word,
      async (graph, ids) => (await graph.vectors(ids)).map(plain),
      (id) => [[...similarity.slice(id * 5, id * 5 + 5)], [...topic.slice(id * 300, id * 300 + 300)]],
    );
  });

  test("a noun's or a predicate's facts, filtered and then paged", async () => {
    const facts = await allFacts();
    const frames = facts.toSorted(
      (a, b) => b.score - a.score || a.noun - b.noun || CASES.indexOf(a.case) - CASES.indexOf(b.case),
    );
    const page = fc.record({
      ...range,
      case: optional(fc.constantFrom(...CASES)),
      commonSense: optional(fc.boolean()),
    });
    const expected = (page) => {
      const all = [
        ...facts.filter(({ noun }) => noun === page.word),
        ...frames.filter(({ predicate }) => predicate === page.word),
      ];
      return slice(
        all.filter((fact) => fact.case === (page.case ?? fact.case) && !(page.commonSense && fact.exclusion)),
        page,
      );
    };
    await holds(page, (graph, pages) => graph.facts(pages), expected, 100);
  });

  test('the facts between words', async () => {
    const facts = await allFacts();
    await holds(
      between,
      (graph, requests) => graph.factsBetween(requests),
      ({ sources, targets }) => facts.filter((fact) => sources.includes(fact.noun) && targets.includes(fact.predicate)),
    );
  });

  test.each(RELATIONS)('%s edges, by page and between words', async (relation) => {
    const edges = await rowsOf(relation);
    await holds(
      fc.record(range),
      (graph, pages) => graph.edges(relation, pages),
      (page) =>
        slice(
          edges.filter(({ source }) => source === page.word),
          page,
        ),
      10,
    );
    await holds(
      between,
      (graph, requests) => graph.edgesBetween(relation, requests),
      ({ sources, targets }) => edges.filter((edge) => sources.includes(edge.source) && targets.includes(edge.target)),
      10,
    );
  });

  test("a fact's contexts and examples", async () => {
    const [facts, contexts, examples] = await Promise.all([allFacts(), rowsOf('contexts'), rowsOf('examples')]);
    const of = (rows, { id }) => rows.flatMap(({ fact, ...row }) => (fact === id ? [row] : []));
    await holds(
      fc.constantFrom(...facts),
      (graph, keys) => graph.contexts(keys),
      (fact) => of(contexts, fact).map((row) => ({ ...row, kind: CONTEXT_KINDS[row.kind] })),
    );
    await holds(
      fc.constantFrom(...facts),
      (graph, keys) => graph.examples(keys),
      (fact) => of(examples, fact),
    );
  });
}
