import type { DuckDBConnection } from '@duckdb/node-api';
import { type Columns, readColumns, writeColumns } from '../common/columns.js';
import { PARTICLES } from '../mining/case.js';
import { WEIGHT_UNIT } from './attach-counts.js';
import type { ModelOptions } from './options.js';

const SPELLINGS = { text: 'text', count: 'double', weight: 'double' } as const;
const FACTS = {
  noun: 'int',
  case: 'byte',
  predicate: 'int',
  count: 'double',
  negated: 'double',
  weight: 'float',
} as const;
const LINKS = { kind: 'byte', a: 'int', b: 'int', count: 'float', weight: 'float' } as const;

/** AのB, coordination, and A as a kind of B. A link's `kind` is an index into this list. */
export const LINK_KINDS = ['of', 'and', 'kind'] as const;

export type Spellings = Columns<typeof SPELLINGS>;
export type FactTally = Columns<typeof FACTS>;
export type LinkTally = Columns<typeof LINKS>;

/** The counts, added up. Words are still as they were spelt, and are given by their row in `nouns` or `predicates`. */
export interface Tally {
  /** The commonest first. */
  nouns: Spellings;
  predicates: Spellings;
  facts: FactTally;
  links: LinkTally;
}

// Only the commonest spellings and rows leave the database, which bounds memory whatever the size of the corpus.
const SPELLINGS_PER_WORD = 2;
const MAX_FACTS = 8_000_000;
const MAX_LINKS = 4_000_000;

/** Also leaves the tables `nouns` and `predicates` (text, id) and `particles` (particle, case) in the database. */
export async function tally(db: DuckDBConnection, { maxNouns, maxPredicates }: ModelOptions): Promise<Tally> {
  const particles = { particle: [...PARTICLES], case: Uint8Array.from(PARTICLES.keys()) };
  await writeColumns(db, 'particles', { particle: 'text', case: 'byte' }, particles);
  const nouns = await tallySpellings(db, 'noun', maxNouns * SPELLINGS_PER_WORD);
  const predicates = await tallySpellings(db, 'predicate', maxPredicates * SPELLINGS_PER_WORD);
  const facts = await readColumns(
    db,
    FACTS,
    `SELECT nouns.id AS noun, "case", predicates.id AS predicate,
       sum(if(kind = 'fact', count, 0)) AS count, sum(if(kind = 'fact', 0, count)) AS negated,
       sum(if(kind = 'fact', weight, 0)) / ${WEIGHT_UNIT} AS weight
     FROM counts JOIN nouns ON nouns.text = noun JOIN predicates ON predicates.text = predicate JOIN particles USING (particle)
     WHERE kind IN ('fact', 'negated') GROUP BY ALL
     ORDER BY sum(counts.weight) DESC, 1, 2, 3 LIMIT ${MAX_FACTS}`,
  );
  const kinds = LINK_KINDS.map((kind) => `'${kind}'`);
  const links = await readColumns(
    db,
    LINKS,
    `SELECT list_position([${kinds}], kind) - 1 AS kind, a.id AS a, b.id AS b,
       sum(count) AS count, sum(weight) / ${WEIGHT_UNIT} AS weight
     FROM counts JOIN nouns a ON a.text = noun JOIN nouns b ON b.text = other
     WHERE counts.kind IN (${kinds}) GROUP BY ALL
     ORDER BY 5 DESC, 1, 2, 3 LIMIT ${MAX_LINKS}`,
  );
  return { nouns, predicates, facts, links };
}

/** A word is counted by its sentences, or by its facts if those are more, as in a table of facts that has no sentences. */
async function tallySpellings(db: DuckDBConnection, column: 'noun' | 'predicate', limit: number): Promise<Spellings> {
  const greatest = (of: string) => `greatest(sum(${of}) FILTER (inSentence), sum(${of}) FILTER (NOT inSentence))`;
  const spellings = await readColumns(
    db,
    SPELLINGS,
    `SELECT text, ${greatest('count')} AS count, ${greatest('weight')} / ${WEIGHT_UNIT} AS weight
     FROM (
       SELECT unnest(string_split(${column}, ' ')) AS text, kind = 'words' AS inSentence, count, weight
       FROM counts WHERE kind IN ('fact', 'negated', 'words') AND ${column} <> ''
     ) GROUP BY text ORDER BY 3 DESC, text LIMIT ${limit}`,
  );
  const id = Int32Array.from(spellings.text.keys());
  await writeColumns(db, `${column}s`, { text: 'text', id: 'int' }, { text: spellings.text, id });
  return spellings;
}
