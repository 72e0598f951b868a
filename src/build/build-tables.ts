import type { DuckDBConnection } from '@duckdb/node-api';
import { Piscina } from 'piscina';
import { packagePath } from '../common/package-path.js';
import { UserError } from '../common/user-error.js';
import type { Tables } from '../knowledge-base/tables.js';
import type { Analyzer } from '../language/analyzer.js';
import { type DeletionCurve, fitDeletionCurve, PAPER_CURVE } from '../scoring/general-slots.js';
import { antonymEdges } from './antonym-edges.js';
import { chooseExamples } from './examples.js';
import { gatherContexts } from './gather-contexts.js';
import { kindEdges } from './kind-edges.js';
import { mergeFacts, seenFacts } from './merge-facts.js';
import type * as stages from './model-worker.js';
import type { ModelOptions } from './options.js';
import { publishFactIds } from './publish-fact-ids.js';
import { rankFacts } from './rank-facts.js';
import { readSentences } from './read-sentences.js';
import { tally } from './tally.js';
import { buildVocabulary } from './vocabulary.js';

export interface TableOptions extends ModelOptions {
  workers: number;
  examples: boolean;
  onStage?(stage: string): void;
}

type Stages = typeof stages;

/** Every table but the user dictionary, from the database's `counts`. */
export async function buildTables(
  db: DuckDBConnection,
  analyzer: Analyzer,
  options: TableOptions,
): Promise<{ tables: Omit<Tables, 'userDictionary'>; curve: DeletionCurve }> {
  options.onStage?.('Adding up the counts');
  const tallied = await tally(db, options);
  if (!tallied.facts.count.some((count) => count > 0)) {
    throw new UserError('The input holds no fact, such as 犬が吠える, to build a knowledge base from.');
  }

  options.onStage?.('Merging spellings');
  const vocabulary = buildVocabulary(tallied, analyzer, options);
  const { words, weights } = vocabulary;

  const pool = new Piscina({
    filename: packagePath('dist/build/model-worker.js'),
    minThreads: 0,
    maxThreads: Math.min(2, options.workers),
  });
  function start<Name extends keyof Stages>(
    name: Name,
    task: Parameters<Stages[Name]>[0],
    transferList?: ArrayBuffer[],
  ) {
    const result = pool.run(task, { name, transferList }) as Promise<ReturnType<Stages[Name]>>;
    // A failure is reported where the result is awaited.
    result.catch(() => undefined);
    return result;
  }
  try {
    options.onStage?.('Reading the words of each sentence');
    const sentences = await readSentences(db, vocabulary);
    const associations = start(
      'associate',
      { sentences, words, weights },
      Object.values(sentences).map((array) => array.buffer),
    );

    options.onStage?.('Ranking facts');
    const merged = mergeFacts(tallied.facts, vocabulary);
    const seen = seenFacts(merged);
    const curve = options.deletionCurve === 'fitted' ? fitDeletionCurve(seen) : PAPER_CURVE;
    const { table: facts, factOfCell } = rankFacts(merged, seen, curve);
    const { rows, columns, start: rowStart, column, value } = merged;
    const similarities = start('relateWords', {
      vocabulary,
      slots: { rows, columns, start: rowStart, column, value },
      links: tallied.links,
      paper: options.edges && { facts, edges: options.edges },
    });

    options.onStage?.('Gathering contexts and examples');
    await publishFactIds(
      db,
      tallied,
      merged.cellOfFact.map((cell) => factOfCell[cell] ?? -1),
    );
    const { contexts, functionWords } = await gatherContexts(db, tallied.predicates.text, vocabulary);
    const examples = options.examples ? await chooseExamples(db) : { fact: new Int32Array(), text: [], source: [] };

    options.onStage?.('Finding similar and associated words');
    const { similar, similarity } = await similarities;
    const { topic, ...associated } = await associations;
    const edges = {
      similar,
      ...associated,
      ...kindEdges(tallied.links, vocabulary, similarity),
      antonym: antonymEdges(options.antonyms, words),
    };
    return {
      tables: { words, vectors: { similarity, topic }, facts, ...edges, contexts, functionWords, examples },
      curve,
    };
  } finally {
    await pool.destroy();
  }
}
