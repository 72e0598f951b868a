import { type DuckDBConnection, DuckDBDataChunk, type DuckDBValue } from '@duckdb/node-api';
import duckdb from '@duckdb/node-bindings';

// Moves whole columns between DuckDB and typed arrays. Numbers are copied as memory, not value by value.

const SQL_TYPES = { int: 'INTEGER', byte: 'UTINYINT', float: 'FLOAT', double: 'DOUBLE', text: 'VARCHAR' } as const;
const ARRAYS = { int: Int32Array, byte: Uint8Array, float: Float32Array, double: Float64Array };
const CHUNK_ROWS = 2048;

interface ColumnTypes {
  int: Int32Array;
  byte: Uint8Array;
  float: Float32Array;
  double: Float64Array;
  text: string[];
}
export type Shape = Record<string, keyof ColumnTypes>;
export type Columns<S extends Shape> = { [Name in keyof S]: ColumnTypes[S[Name]] };
type Parameters = Record<string, DuckDBValue>;

/** A query's named columns, which may hold no null, a few thousand rows at a time. A chunk lasts until the next. */
export async function* streamColumns<const S extends Shape>(
  db: DuckDBConnection,
  shape: S,
  query: string,
  parameters?: Parameters,
): AsyncGenerator<Columns<S>> {
  const entries = Object.entries(shape);
  const casts = entries.map(([name, type]) => `"${name}"::${SQL_TYPES[type]}`);
  for await (const chunk of await db.stream(`SELECT ${casts.join()} FROM (${query})`, parameters)) {
    const columns = entries.map(([name, type], index) => {
      if (type === 'text') return [name, chunk.getColumnValues(index)];
      const size = chunk.rowCount * ARRAYS[type].BYTES_PER_ELEMENT;
      const bytes = duckdb.vector_get_data(duckdb.data_chunk_get_vector(chunk.chunk, index), size);
      return [name, new ARRAYS[type](bytes.buffer as ArrayBuffer, bytes.byteOffset, chunk.rowCount)];
    });
    yield Object.fromEntries(columns) as Columns<S>;
    // The garbage collector does not see a chunk's memory, and would let many pile up.
    chunk.reset();
  }
}

/** All of a query's rows. Where their number is known, `expectedRows` saves growing the arrays. */
export async function readColumns<const S extends Shape>(
  db: DuckDBConnection,
  shape: S,
  query: string,
  parameters?: Parameters,
  expectedRows = CHUNK_ROWS,
): Promise<Columns<S>> {
  const entries = Object.entries(shape);
  const columns = entries.map(([, type]) => (type === 'text' ? ([] as string[]) : new ARRAYS[type](expectedRows)));
  let rows = 0;
  for await (const chunk of streamColumns(db, shape, query, parameters)) {
    entries.forEach(([name, type], index) => {
      let column = columns[index];
      if (type === 'text' || Array.isArray(column)) return void (column as string[]).push(...(chunk[name] as string[]));
      if (rows + chunk[name].length > column.length) {
        const larger = new ARRAYS[type](2 * (rows + chunk[name].length));
        larger.set(column);
        columns[index] = column = larger;
      }
      column.set(chunk[name] as ArrayLike<number>, rows);
    });
    rows += chunk[entries[0][0]].length;
  }
  const fitted = columns.map((column) => (column.length === rows ? column : column.slice(0, rows)));
  return Object.fromEntries(entries.map(([name], index) => [name, fitted[index]])) as Columns<S>;
}

/** Creates the table, or replaces it, with these rows in this order. */
export async function writeColumns<const S extends Shape>(
  db: DuckDBConnection,
  table: string,
  shape: S,
  columns: Columns<S>,
): Promise<void> {
  const entries = Object.entries(shape);
  await db.run(`CREATE OR REPLACE TABLE "${table}" (${entries.map(([name, type]) => `"${name}" ${SQL_TYPES[type]}`)})`);
  const appender = await db.createAppender(table);
  const chunk = DuckDBDataChunk.create(entries.map((_, index) => appender.columnType(index)));
  const rows = columns[entries[0][0]].length;
  for (let from = 0; from < rows; from += CHUNK_ROWS) {
    chunk.reset();
    chunk.rowCount = Math.min(CHUNK_ROWS, rows - from);
    entries.forEach(([name], index) => {
      const part = columns[name].slice(from, from + CHUNK_ROWS);
      const vector = duckdb.data_chunk_get_vector(chunk.chunk, index);
      if (Array.isArray(part)) part.forEach((text, row) => duckdb.vector_assign_string_element(vector, row, text));
      else duckdb.copy_data_to_vector(vector, 0, part.buffer, 0, part.byteLength);
    });
    appender.appendDataChunk(chunk);
  }
  appender.closeSync();
}
