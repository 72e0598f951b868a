import { mkdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { DuckDBConnection } from '@duckdb/node-api';
import { readColumns } from '../common/columns.js';
import { withDuckDB } from '../common/duckdb.js';
import { UserError } from '../common/user-error.js';
import type { Manifest } from '../knowledge-base/manifest.js';
import type { Tables } from '../knowledge-base/tables.js';
import { checkDestination, writeKnowledgeBase } from '../knowledge-base/write-knowledge-base.js';
import { Analyzer, loadAnalyzerData } from '../language/analyzer.js';
import { countInputs, type CountOptions } from '../mining/count-inputs.js';
import type { DeletionCurve } from '../scoring/general-slots.js';
import { attachCounts } from './attach-counts.js';
import { buildTables, type TableOptions } from './build-tables.js';

export interface BuildOptions extends TableOptions, Omit<CountOptions, 'folder' | 'onProgress'> {
  out: string;
  /** Where each file's counts are kept for later builds. Without it they last only until this one succeeds. */
  cache?: string;
  /** Runs the counting, and may show its progress. */
  whileCounting<T>(count: (onProgress: CountOptions['onProgress']) => Promise<T>): Promise<T>;
}

export interface BuildResult {
  manifest: Manifest;
  tables: Tables;
  skipped: Record<string, number>;
}

/** The database's share of the memory. The rest holds the matrices, whose sizes are capped. */
const DATABASE_SHARE = 0.25;

export async function buildKnowledgeBase(inputs: string[], options: BuildOptions): Promise<BuildResult> {
  checkDestination(options.out);
  const out = resolve(options.out);
  // It has a fixed name and outlives a failure, so that the same command resumes.
  const work = join(dirname(out), `.${basename(out)}.building`);
  const { files, skipped } = await options.whileCounting((onProgress) =>
    countInputs(inputs, { ...options, folder: options.cache ?? work, onProgress }),
  );
  if (files.length === 0) throw new UserError(`There is no Japanese sentence in ${inputs.join(', ')}.`);

  const limits = {
    memory: options.memory * DATABASE_SHARE,
    threads: options.workers,
    spillFolder: join(work, 'spill'),
  };
  mkdirSync(work, { recursive: true });
  const { tables, provenance } = await withDuckDB(limits, async (db) => {
    const sources = await attachCounts(db, files, options.weights);
    const line = await userDictionaryOf(db);
    const analyzer = new Analyzer(await loadAnalyzerData(line));
    const { tables, curve } = await buildTables(db, analyzer, options);
    return {
      tables: { ...tables, userDictionary: { line } },
      provenance: { sources, parameters: parametersOf(options, curve) },
    };
  });
  options.onStage('Writing');
  const manifest = await writeKnowledgeBase(options.out, tables, provenance);
  rmSync(work, { recursive: true, force: true });
  return { manifest, tables, skipped };
}

async function userDictionaryOf(db: DuckDBConnection): Promise<string[]> {
  const { line, lacking } = await readColumns(
    db,
    { line: 'text', lacking: 'text' },
    `WITH lines AS (SELECT other AS line, list(source) AS splitWithIt FROM counts WHERE kind = 'dictionary' GROUP BY other)
     SELECT line, coalesce((
       SELECT min(source) FROM counts WHERE kind = 'sentences' AND count > 0 AND NOT list_contains(splitWithIt, source)
     ), '') AS lacking FROM lines ORDER BY line`,
  );
  const mixed = lacking.findIndex(Boolean);
  if (mixed >= 0) {
    throw new UserError(
      `${lacking[mixed]} was counted without "${line[mixed]}", which the other inputs' user dictionary has. Count them all with one dictionary.`,
    );
  }
  return line;
}

function parametersOf({ maxNouns, maxPredicates, deletionCurve, edges }: BuildOptions, curve: DeletionCurve) {
  return {
    maxNouns,
    maxPredicates,
    deletionCurve,
    deletionScale: curve.scale,
    deletionExponent: curve.exponent,
    ...(edges ?? { method: 'RECOMMENDED' }),
  };
}
