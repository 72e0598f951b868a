import { join } from 'node:path';
import type { DuckDBConnection } from '@duckdb/node-api';
import { quotedString } from '@duckdb/node-api';
import { literalPath } from '../common/duckdb.js';

const EXAMPLES_PER_FACT = 3;

export interface CountsFile {
  /** Where the workers staged the input's sentences and observations. */
  staging: string;
  path: string;
  source: string;
  examples: boolean;
  userDictionary: string[];
  /** What reading skipped. It is kept in the file's metadata, so that a resumed run can report it again. */
  skipped: Record<string, number>;
}

/** Drops the repeated sentences of one staged input, and sums its observations into a Parquet file. */
export async function writeCounts(db: DuckDBConnection, file: CountsFile): Promise<void> {
  const staged = (name: string, columns: string) => `read_csv(
    ${quotedString(join(literalPath(file.staging), `${name}-*.tsv`))}, columns = {${columns}}, auto_detect = false,
    delim = '\t', new_line = '\\n', quote = '', escape = '', header = false, null_padding = true, hive_partitioning = false,
    buffer_size = 4194304)`;
  const sentences = staged('sentences', 'id: BIGINT, text: VARCHAR');
  const observations = staged(
    'observations',
    'id: BIGINT, count: DOUBLE, kind: VARCHAR, a: VARCHAR, b: VARCHAR, c: VARCHAR, d: VARCHAR',
  );

  // Equal sentences have equal observations, so it does not matter which of them stays.
  await db.run(`
    CREATE OR REPLACE TEMP TABLE repeats AS
    SELECT id FROM ${sentences} ANTI JOIN (SELECT min(id) AS id FROM ${sentences} GROUP BY md5_number(text)) USING (id)`);
  const kept = `${observations} ANTI JOIN repeats USING (id)`;

  const parts = [
    `SELECT 'sentences', '', '', '', '', count(*) FROM ${sentences} ANTI JOIN repeats USING (id)`,
    ...(file.userDictionary.length > 0
      ? [`SELECT 'dictionary', '', '', '', unnest(string_split($words, '\n')), 1`]
      : []),
    `SELECT kind, a, if(c IS NULL, '', b), coalesce(c, ''), if(c IS NULL, b, ''), sum(count)
     FROM ${kept} WHERE kind NOT IN ('context', 'words') GROUP BY kind, a, b, c`,
    `SELECT kind, coalesce(a, ''), if(kind = 'words', '', b), coalesce(if(kind = 'words', b, c), ''), coalesce(d, ''), count
     FROM ${kept} WHERE kind IN ('context', 'words')`,
    ...(file.examples ? [examplesOf(kept, sentences)] : []),
  ];
  await db.run(
    `COPY (
      SELECT ${quotedString(file.source)} AS source, kind, noun, particle, predicate, other, count::DOUBLE AS count
      FROM (${parts.join(' UNION ALL ')}) AS counts(kind, noun, particle, predicate, other, count)
    ) TO ${quotedString(file.path)} (
      FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 1, USE_TMP_FILE false,
      KV_METADATA { skipped: ${quotedString(JSON.stringify(file.skipped))} }
    )`,
    file.userDictionary.length > 0 ? { words: file.userDictionary.join('\n') } : undefined,
  );
}

/** A fact's examples are the sentences nearest to 10 to 60 characters, and among those the ones with the least hash. */
function examplesOf(observations: string, sentences: string): string {
  return `
    SELECT 'example', a, b, c, text, 1 FROM (
      SELECT id, a, b, c
      FROM (SELECT DISTINCT id, a, b, c FROM ${observations} WHERE kind = 'fact')
      JOIN (SELECT id, greatest(10 - length(text), length(text) - 60, 0) AS misfit, hash(text) AS lot FROM ${sentences})
      USING (id)
      QUALIFY row_number() OVER (PARTITION BY a, b, c ORDER BY misfit, lot) <= ${EXAMPLES_PER_FACT}
    ) JOIN ${sentences} USING (id)`;
}
