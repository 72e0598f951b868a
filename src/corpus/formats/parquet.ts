import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { DuckDBConnection } from '@duckdb/node-api';
import { literalPath, withDuckDB } from '../../common/duckdb.js';
import { blame } from '../input-error.js';
import { readRecords, type RecordSource } from '../records/read-records.js';
import type { Item } from './reader.js';

/** Types that can hold text, a count or a flag. Pictures and embeddings are left on disk. */
const USEFUL_TYPE = /VARCHAR|^(U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\(.*\)|BOOLEAN|JSON)$/;

export function readParquet(source: RecordSource, path: string): AsyncIterable<Item[]> {
  return readRecords(source, recordsOf(source.name, path));
}

async function* recordsOf(name: string, path: string): AsyncIterable<unknown[]> {
  const batches = new PassThrough({ objectMode: true, highWaterMark: 1 });
  const done = withDuckDB({ threads: 1 }, (db) => pipeline(rowsOf(db, path), batches)).catch((error) => {
    batches.destroy(error);
  });
  try {
    yield* batches;
  } catch (error) {
    throw blame(name, 'its Parquet data is truncated or damaged', error);
  } finally {
    await done;
  }
}

async function* rowsOf(db: DuckDBConnection, path: string): AsyncIterable<unknown[]> {
  const from = 'FROM read_parquet($1, hive_partitioning = false)';
  const query = async (sql: string) => (await db.runAndReadAll(sql, [literalPath(path)])).getRows();
  const columns = (await query(`DESCRIBE ${from}`))
    .filter(([, type]) => USEFUL_TYPE.test(String(type)))
    .map(([column]) => `"${String(column).replaceAll('"', '""')}"`);
  let missing = Number((await query(`SELECT count(*) ${from}`))[0][0]);
  const result = await db.stream(`SELECT ${columns.join(', ') || 'NULL'} ${from}`, [literalPath(path)]);
  for await (const rows of result.yieldRowObjectJs()) {
    missing -= rows.length;
    yield rows;
  }
  // A streamed result that fails just ends.
  if (missing > 0) throw new Error(`${missing} rows cannot be read`);
}
