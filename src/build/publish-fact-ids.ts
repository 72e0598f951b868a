import type { DuckDBConnection } from '@duckdb/node-api';
import { writeColumns } from '../common/columns.js';
import type { Tally } from './tally.js';

/**
 * Makes the table `fact_ids` (noun, particle, predicate, fact), by which counts, whose words are as they were spelt,
 * are joined to the facts that were kept.
 */
export async function publishFactIds(db: DuckDBConnection, { facts }: Tally, fact: Int32Array): Promise<void> {
  await writeColumns(db, 'tallied', { noun: 'int', case: 'byte', predicate: 'int', fact: 'int' }, { ...facts, fact });
  await db.run(`CREATE TABLE fact_ids AS
    SELECT nouns.text AS noun, particle, predicates.text AS predicate, fact
    FROM tallied JOIN nouns ON nouns.id = noun JOIN predicates ON predicates.id = predicate JOIN particles USING ("case")
    WHERE fact >= 0;
    DROP TABLE tallied`);
}
