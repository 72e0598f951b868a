import { UserError } from '../../../common/user-error.js';
import { TABLE_NAMES } from '../../../knowledge-base/table-formats.js';
import { type KnowledgeBase, RELATIONS, type Tables } from '../../../knowledge-base/tables.js';
import { Connection } from '../connection.js';
import { liveRelease } from '../live-release.js';
import { EDGE_TYPES, KEYS_PER_LOAD, RELATIONSHIP_TYPES, type Release } from '../model.js';
import type { Neo4jOptions } from '../options.js';
import { createSchema, GRAPH_SCHEMA, LOCK_SCHEMA } from './create-schema.js';
import type { Progress } from './progress.js';
import { claimKeys, moveLabels, publish } from './publish.js';
import { type Statement, statements } from './statements.js';
import { sweep, WORDS_IN_RANGE } from './sweep.js';

const FIRST_CONTACT_TIMEOUT = 30_000;
/** One transaction is packed and run while another commits. */
const WRITERS = 2;
const SILENT: Progress = { note() {}, measure: (_, stage) => stage(() => {}) };

/**
 * Writes a knowledge base beside the live one, checks it, switches to it and deletes the old one.
 * Stopped at any point it leaves the live one whole, and the next load clears up after it.
 * Resolves to false when this knowledge base was live and whole already.
 */
export async function loadKnowledgeBase(
  knowledgeBase: KnowledgeBase,
  options: Neo4jOptions,
  progress = SILENT,
): Promise<boolean> {
  const connection = new Connection(options);
  let unlock;
  try {
    await liveRelease(connection, FIRST_CONTACT_TIMEOUT);
    const tables = await readTables(knowledgeBase);
    unlock = await takeTurn(connection, progress);
    await createSchema(connection, GRAPH_SCHEMA);
    const release = { base: await claimKeys(connection), manifest: knowledgeBase.manifest };
    const live = await liveRelease(connection, FIRST_CONTACT_TIMEOUT);
    if (live) await moveLabels(connection, live.base);
    await sweep(connection, release.base, live?.base, progress);
    const sameManifest = live && JSON.stringify(live.manifest) === JSON.stringify(release.manifest);
    if (sameManifest && !(await findMiscount(connection, live.base, tables))) return false;
    await write(connection, release, tables, progress);
    progress.note('Switching');
    await publish(connection, release);
    await sweep(connection, release.base, release.base, progress);
    return true;
  } finally {
    await unlock?.();
    await connection.close();
  }
}

/** All of them first, so that a damaged one is found before anything is written. */
async function readTables(knowledgeBase: KnowledgeBase): Promise<Tables> {
  const tables: Record<string, unknown> = {};
  for (const name of TABLE_NAMES) tables[name] = await knowledgeBase.table(name);
  return tables as unknown as Tables;
}

/** The lock is an open transaction's, so Neo4j frees it at once when a load is killed. */
async function takeTurn(connection: Connection, progress: Progress): Promise<() => Promise<void>> {
  await createSchema(connection, LOCK_SCHEMA);
  const timer = setTimeout(() => progress.note('Waiting for any other load to finish'), 2000);
  try {
    return await connection.hold('WRITE', "MERGE (turn:JoshikiLock {name: 'turn'})");
  } finally {
    clearTimeout(timer);
  }
}

async function write(connection: Connection, { base, manifest }: Release, tables: Tables, progress: Progress) {
  const total = Object.values(countsOf(tables)).reduce((sum, count) => sum + count);
  await progress.measure(`Writing ${total.toLocaleString('en')} words and relationships`, async (report) => {
    let done = 0;
    // The writers share one generator, so a failure in one ends it for all.
    async function writer(queue: Iterable<Statement>) {
      for (const { cypher, rows, size } of queue) {
        await connection.write(cypher, { base, rows });
        report((done += size), total);
      }
    }
    for (const queue of statements(tables, manifest)) {
      await Promise.all(Array.from({ length: WRITERS }, () => writer(queue)));
    }
  });
  const miscount = await findMiscount(connection, base, tables);
  if (miscount) throw new UserError(`The load was not published: ${miscount}. Run it again.`);
}

function countsOf(tables: Tables): Record<string, number> {
  const edges = RELATIONS.map((relation) => [EDGE_TYPES[relation], tables[relation].source.length] as const);
  return { words: tables.words.length, FACT: tables.facts.noun.length, ...Object.fromEntries(edges) };
}

async function findMiscount(connection: Connection, base: number, tables: Tables): Promise<string | undefined> {
  const degrees = RELATIONSHIP_TYPES.map((type) => `sum(COUNT { (word)-[:${type}]->() }) AS ${type}`);
  const [found] = await connection.write<Record<string, number>>(
    `${WORDS_IN_RANGE} RETURN count(*) AS words, ${degrees.join(', ')}`,
    { from: base, to: base + KEYS_PER_LOAD },
  );
  const wrong = Object.entries(countsOf(tables)).find(([name, count]) => found[name] !== count);
  return wrong && `Neo4j holds ${found[wrong[0]]} ${wrong[0]} where there should be ${wrong[1]}`;
}
