import { type DuckDBConnection, listValue } from '@duckdb/node-api';
import picomatch from 'picomatch';
import { readColumns, writeColumns } from '../common/columns.js';
import { literalPath } from '../common/duckdb.js';
import { UserError } from '../common/user-error.js';
import type { Manifest } from '../knowledge-base/manifest.js';
import type { ModelOptions } from './options.js';

/** Weights are summed as whole thousandths, which give the same total in any order. */
export const WEIGHT_UNIT = 1000;

/** Makes the view `counts`: the rows of all the files, each with its `weight` in WEIGHT_UNITs. */
export async function attachCounts(
  db: DuckDBConnection,
  files: string[],
  weights: ModelOptions['weights'],
): Promise<Manifest['sources']> {
  await db.run('SET VARIABLE files = $files', { files: listValue(files.map(literalPath)) });
  const parquet = `read_parquet(getvariable('files'), hive_partitioning = false)`;
  const { source, sentences } = await readColumns(
    db,
    { source: 'text', sentences: 'double' },
    `SELECT source, coalesce(sum(count) FILTER (kind = 'sentences'), 0) AS sentences
     FROM ${parquet} GROUP BY source ORDER BY source`,
  );
  const weight = new Float64Array(source.length).fill(1);
  for (const [pattern, value] of weights) {
    const isMatch = picomatch(pattern, { dot: true });
    const matches = source.flatMap((name, index) => (isMatch(name) ? [index] : []));
    if (matches.length === 0) {
      throw new UserError(`--weight ${pattern} matches no source. The sources are: ${source.join(', ')}.`);
    }
    for (const index of matches) weight[index] = value;
  }
  const units = weight.map((value) => Math.round(value * WEIGHT_UNIT));
  await writeColumns(db, 'sources', { source: 'text', units: 'double' }, { source, units });
  await db.run(`CREATE VIEW counts AS
    SELECT *, count * units AS weight FROM ${parquet} JOIN sources USING (source) WHERE units > 0`);
  return source
    .map((name, index) => ({ name, sentences: sentences[index], weight: weight[index] }))
    .filter((kept) => kept.weight > 0);
}
