import { Neo4jError } from 'neo4j-driver';
import type { Connection } from '../connection.js';

interface Rule {
  /** A label, or FACT. */
  on: string;
  property: string;
  unique?: boolean;
}

/** What lets loads take turns, and so must be made before they do. */
export const LOCK_SCHEMA: Rule[] = [{ on: 'JoshikiLock', property: 'name', unique: true }];

/** Only our own labels are constrained, since others may have Noun nodes in the same database. */
export const GRAPH_SCHEMA: Rule[] = [
  { on: 'JoshikiRelease', property: 'base', unique: true },
  { on: 'JoshikiWord', property: 'key', unique: true },
  { on: 'Noun', property: 'lemma' },
  { on: 'Predicate', property: 'lemma' },
  { on: 'FACT', property: 'nounOrder' },
  { on: 'FACT', property: 'predicateOrder' },
];

/** Creates only what is missing: even IF NOT EXISTS takes a lock that would hold up readers. */
export async function createSchema(connection: Connection, rules: Rule[]): Promise<void> {
  const existing = await connection.write<{ on: string[]; properties: string[] }>(
    'SHOW RANGE INDEXES YIELD labelsOrTypes AS on, properties',
  );
  for (const rule of rules) {
    if (existing.some(({ on, properties }) => `${on}` === rule.on && `${properties}` === rule.property)) continue;
    await connection.write(statementFor(rule)).catch((error: unknown) => {
      // Another load made it in the meantime.
      if (!(error instanceof Neo4jError && error.code.endsWith('AlreadyExists'))) throw error;
    });
  }
  for (const rule of rules) {
    const [index] = await connection.write('SHOW INDEXES YIELD name WHERE name = $name', { name: nameOf(rule) });
    if (index) await connection.write('CALL db.awaitIndex($name, 3600)', { name: nameOf(rule) });
  }
}

const nameOf = ({ on, property }: Rule) => `joshiki_${on.replace('Joshiki', '')}_${property}`.toLowerCase();

function statementFor(rule: Rule): string {
  const target = `${nameOf(rule)} IF NOT EXISTS FOR ${rule.on === 'FACT' ? '()-[x:FACT]-()' : `(x:${rule.on})`}`;
  return rule.unique
    ? `CREATE CONSTRAINT ${target} REQUIRE x.${rule.property} IS UNIQUE`
    : `CREATE INDEX ${target} ON x.${rule.property}`;
}
