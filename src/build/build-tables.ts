import type { DuckDBConnection } from '@duckdb/node-api';
import { UserError } from '../common/user-error.js';
import type { Tables } from '../knowledge-base/tables.js';
import type { Analyzer } from '../language/analyzer.js';
import { fitDeletionCurve, PAPER_CURVE } from '../scoring/general-slots.js';
import { antonymEdges } from './antonym-edges.js';
import { associateOnWorker } from './associate-on-worker.js';
import { chooseExamples } from './examples.js';
import { gatherContexts } from './gather-contexts.js';
import { kindEdges } from './kind-edges.js';
import { mergeFacts, seenFacts } from './merge-facts.js';
import type { ModelOptions } from './options.js';
import { publishFactIds } from './publish-fact-ids.js';
import { rankFacts } from './rank-facts.js';
import { readSentences } from './read-sentences.js';
import { relateWords } from './relate-words.js';
import { type Tally, tally } from './tally.js';
import { buildVocabulary, type Vocabulary } from './vocabulary.js';

export interface TableOptions extends ModelOptions {
  examples: boolean;
  onStage(stage: string): void;
}

/** Every table but the user dictionary, from the database's `counts`, and the deletion curve that was used. */
export async function buildTables(db: DuckDBConnection, analyzer: Analyzer, options: TableOptions) {
  options.onStage('Adding up the counts');
  const tallied = await tally(db, options);
  if (!tallied.facts.count.some((count) => count > 0)) {
    throw new UserError('The input holds no fact, such as 犬が吠える, to build a knowledge base from.');
  }

  options.onStage('Merging spellings');
  const vocabulary = buildVocabulary(tallied, analyzer, options);
  const { words, weights } = vocabulary;

  options.onStage('Finding associated words');
  const sentences = await readSentences(db, vocabulary);
  const done = new AbortController();
  const [{ topic, ...associations }, { curve, similarity, ...rest }] = await Promise.all([
    associateOnWorker({ sentences, words, weights }, done.signal),
    tablesOfFacts(db, tallied, vocabulary, options),
  ]).finally(() => done.abort());

  const antonym = antonymEdges(options.antonyms, words);
  const tables: Omit<Tables, 'userDictionary'> = {
    words,
    vectors: { similarity, topic },
    antonym,
    ...associations,
    ...rest,
  };
  return { tables, curve };
}

async function tablesOfFacts(db: DuckDBConnection, tallied: Tally, vocabulary: Vocabulary, options: TableOptions) {
  options.onStage('Ranking facts');
  const merged = mergeFacts(tallied.facts, vocabulary);
  const seen = seenFacts(merged);
  const curve = options.deletionCurve === 'fitted' ? fitDeletionCurve(seen) : PAPER_CURVE;
  const { table: facts, factOfCell } = rankFacts(merged, seen, curve);

  options.onStage('Gathering contexts and examples');
  const factOfRow = merged.cellOfFact.map((cell) => factOfCell[cell] ?? -1);
  await publishFactIds(db, tallied, factOfRow);
  const contexts = await gatherContexts(db, tallied.predicates.text, vocabulary);
  const examples = options.examples ? await chooseExamples(db) : { fact: new Int32Array(), text: [], source: [] };

  options.onStage('Finding similar words');
  const paper = options.edges && { facts, edges: options.edges };
  const { similar, similarity } = relateWords({ vocabulary, slots: merged, links: tallied.links, paper });
  const kinds = kindEdges(tallied.links, vocabulary, similarity);
  return { curve, facts, ...contexts, examples, similar, similarity, ...kinds };
}
