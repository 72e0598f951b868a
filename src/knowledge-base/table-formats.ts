import { blobValue, type DuckDBBlobValue, type DuckDBConnection } from '@duckdb/node-api';
import { type Columns, readColumns, type Shape, writeColumns } from '../common/columns.js';
import type { Manifest } from './manifest.js';
import { type Relation, RELATIONS, type Tables, type VectorTable, type Word } from './tables.js';

/** How a table is laid out in Parquet. docs/format.md describes the same for other programs. */
interface TableFormat<Table> {
  /** Returns the query whose rows are the file's. */
  stage(db: DuckDBConnection, table: Table, manifest: Manifest): Promise<string>;
  read(db: DuckDBConnection, path: string, manifest: Manifest): Promise<Table>;
}

const FILE = 'FROM read_parquet($path, hive_partitioning = false)';

function columnar<const S extends Shape>(shape: S): TableFormat<Columns<S>> {
  return {
    async stage(db, table) {
      await writeColumns(db, 'staged', shape, table);
      return 'FROM staged';
    },
    async read(db, path) {
      const { rows } = await readColumns(db, { rows: 'int' }, `SELECT count(*) AS rows ${FILE}`, { path });
      return readColumns(db, shape, FILE, { path }, rows[0]);
    },
  };
}

// JSON is the quickest way for this many small objects to cross.
const words: TableFormat<Word[]> = {
  async stage(db, table) {
    await writeColumns(db, 'staged', { word: 'text' }, { word: table.map((word) => JSON.stringify(word)) });
    return `SELECT unnest(from_json(word, '{"id": "INTEGER", "kind": "VARCHAR", "lemma": "VARCHAR",
      "reading": "VARCHAR", "variants": "VARCHAR[]", "count": "DOUBLE", "voice": "VARCHAR", "concrete": "BOOLEAN"}'))
      FROM staged`;
  },
  async read(db, path) {
    const query = `SELECT '[' || string_agg(to_json(word)::VARCHAR, ',') || ']' AS json FROM (${FILE}) word`;
    const { json } = await readColumns(db, { json: 'text' }, query, { path });
    return (JSON.parse(json[0]) as Word[]).sort((a, b) => a.id - b.id);
  },
};

const SPACES = ['similarity', 'topic'] as const;

const vectors: TableFormat<VectorTable> = {
  async stage(db, table, { dimensions, nouns, predicates }) {
    await db.run('CREATE OR REPLACE TABLE staged (id INTEGER, similarity BLOB, topic BLOB)');
    const appender = await db.createAppender('staged');
    for (let id = 0; id < nouns + predicates; id++) {
      appender.appendInteger(id);
      for (const space of SPACES) {
        const vector = table[space].slice(id * dimensions[space], (id + 1) * dimensions[space]);
        appender.appendValue(blobValue(new Uint8Array(vector.buffer)));
      }
      appender.endRow();
    }
    appender.closeSync();
    return 'FROM staged';
  },
  async read(db, path, { dimensions, nouns, predicates }) {
    const [similarity, topic] = SPACES.map((space) => new Int8Array((nouns + predicates) * dimensions[space]));
    // Each blob that crosses costs more than its bytes, so a word's two cross as one.
    for await (const chunk of await db.stream(`SELECT id, similarity || topic ${FILE}`, { path })) {
      for (const [id, { bytes }] of chunk.getRows() as [number, DuckDBBlobValue][]) {
        similarity.set(bytes.subarray(0, dimensions.similarity), id * dimensions.similarity);
        topic.set(bytes.subarray(dimensions.similarity), id * dimensions.topic);
      }
      chunk.reset();
    }
    return { similarity, topic };
  },
};

const edges = columnar({ source: 'int', target: 'int', score: 'float' });

export const TABLE_FORMATS: { [Name in keyof Tables]: TableFormat<Tables[Name]> } = {
  words,
  vectors,
  facts: columnar({
    noun: 'int',
    case: 'byte',
    predicate: 'int',
    count: 'double',
    negatedCount: 'double',
    score: 'float',
    exclusion: 'byte',
    pmi: 'float',
    argumentPmi: 'float',
    general: 'byte',
  }),
  ...(Object.fromEntries(RELATIONS.map((relation) => [relation, edges])) as Record<Relation, typeof edges>),
  contexts: columnar({ fact: 'int', kind: 'byte', feature: 'int', sets: 'byte', score: 'float' }),
  functionWords: columnar({ text: 'text' }),
  examples: columnar({ fact: 'int', text: 'text', source: 'text' }),
  userDictionary: columnar({ line: 'text' }),
};

export const TABLE_NAMES = Object.keys(TABLE_FORMATS) as (keyof Tables)[];

export function fileOf(table: keyof Tables): string {
  return `${table}.parquet`;
}
