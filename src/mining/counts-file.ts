import { open } from 'node:fs/promises';
import type { DuckDBConnection } from '@duckdb/node-api';
import { literalPath } from '../common/duckdb.js';
import { blame } from '../corpus/input-error.js';
import type { Input } from '../corpus/list-inputs.js';

const COLUMNS = 'source kind noun particle predicate other count';

/** Whether a file starts with Parquet's magic number and a page header. */
export async function isParquet({ name, path, size }: Input): Promise<boolean> {
  if (path === undefined || size === 0) return false;
  try {
    const file = await open(path);
    const { buffer } = await file.read(Buffer.alloc(5), 0, 5).finally(() => file.close());
    return buffer.toString('latin1', 0, 4) === 'PAR1' && buffer[4] < 0x20;
  } catch (error) {
    throw blame(name, 'it cannot be read', error);
  }
}

/** Whether a Parquet file has the columns of counts, whoever wrote it. A damaged one is left for its reader to refuse. */
export function holdsCounts(db: DuckDBConnection, path: string): Promise<boolean> {
  return db.run('FROM read_parquet($1, hive_partitioning = false) LIMIT 0', [literalPath(path)]).then(
    (result) => result.columnNames().join(' ') === COLUMNS,
    () => false,
  );
}

/** What was skipped when the file was counted; undefined when the file is damaged. */
export async function skippedIn(db: DuckDBConnection, path: string): Promise<Record<string, number> | undefined> {
  const sql = "SELECT decode(value) FROM parquet_kv_metadata($1) WHERE key = 'skipped'";
  try {
    return JSON.parse(String((await db.runAndReadAll(sql, [literalPath(path)])).value(0, 0))) as Record<string, number>;
  } catch {
    return undefined;
  }
}
