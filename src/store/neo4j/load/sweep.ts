import { setTimeout as delay } from 'node:timers/promises';
import type { Connection } from '../connection.js';
import { KEYS_PER_LOAD, POLL_INTERVAL, READER_TAG, RELATIONSHIP_TYPES } from '../model.js';
import type { Progress } from './progress.js';

/** Time for every store to see the new release, and then for any read still on the old one to show itself. */
const GRACE = 3 * POLL_INTERVAL;
/** A reader that outlasts this starts again on the new release. */
const LONGEST_WAIT = 10 * 60_000;
const RELATIONSHIPS_PER_TRANSACTION = 20_000;
const WORDS_PER_TRANSACTION = 2000;

/** The words with keys from `$from` up to `$to`, in that order. */
export const WORDS_IN_RANGE = `
  MATCH (word:JoshikiWord) USING INDEX SEEK word:JoshikiWord(key) WHERE word.key >= $from AND word.key < $to
  WITH word ORDER BY word.key`;

const DELETE_RELATIONSHIPS = `
  ${WORDS_IN_RANGE}
  MATCH (word)-[ours:${RELATIONSHIP_TYPES.join('|')}]->(:JoshikiWord) WHERE ours.rank IS NOT NULL
  WITH word.key AS key, ours LIMIT ${RELATIONSHIPS_PER_TRANSACTION}
  DELETE ours
  RETURN count(*) AS deleted, max(key) AS reached`;

const successorOf = (node: string) => `coalesce(head(COLLECT {
  MATCH (next:Noun|Predicate {lemma: ${node}.lemma})
  WHERE ${node}:JoshikiWord AND next:JoshikiWord AND next.kind = ${node}.kind RETURN next
}), ${node})`;

/** What is left on an old word is a link that someone else made. It moves to the same word of the live release. */
const MOVE_LINKS = `
  ${WORDS_IN_RANGE} LIMIT ${WORDS_PER_TRANSACTION}
  MATCH (word)-[link]-()
  WITH DISTINCT link, startNode(link) AS start, endNode(link) AS end
  WITH link, ${successorOf('start')} AS newStart, ${successorOf('end')} AS newEnd
  WHERE newStart <> startNode(link) OR newEnd <> endNode(link)
  CREATE (newStart)-[moved:$(type(link))]->(newEnd) SET moved = properties(link)
  DELETE link`;

/** A word that is still linked has no successor, and stays as a stub so that the link is not lost. */
const DELETE_WORDS = `
  ${WORDS_IN_RANGE} LIMIT ${WORDS_PER_TRANSACTION}
  WITH word, word.key AS key, EXISTS { (word)--() } AS linked
  CALL (word, linked) { WITH word WHERE linked SET word = word {.lemma, .kind}, word:FormerWord REMOVE word:JoshikiWord }
  CALL (word, linked) { WITH word WHERE NOT linked DELETE word }
  RETURN count(*) AS deleted, max(key) AS reached`;

/**
 * Deletes the loads before `ours`, except the live one: replaced releases, and what killed loads left behind.
 * None of them can be published any more, and later loads are left alone.
 */
export async function sweep(connection: Connection, ours: number, live: number | undefined, progress: Progress) {
  const doomed = { ours, live: live ?? -1 };
  const isDoomed = 'node.base < $ours AND node.base <> $live';
  const replaced = await connection.write<{ base: number }>(
    `MATCH (node:JoshikiRelease) WHERE ${isDoomed} RETURN node.base AS base`,
    doomed,
  );
  if (replaced.length > 0) {
    progress.note('Waiting for readers of the old knowledge base');
    await waitForReaders(connection, replaced);
    await connection.write(`MATCH (node:JoshikiRelease) WHERE ${isDoomed} DELETE node`, doomed);
  }
  await connection.write(`MATCH (node:JoshikiVocabulary) WHERE ${isDoomed} DELETE node`, doomed);
  await deleteWords(connection, 0, live ?? 0, progress);
  await deleteWords(connection, live === undefined ? 0 : live + KEYS_PER_LOAD, ours, progress);
}

async function waitForReaders(connection: Connection, releases: { base: number }[]): Promise<void> {
  const deadline = Date.now() + LONGEST_WAIT;
  const readers = `SHOW TRANSACTIONS YIELD metaData WHERE metaData.${READER_TAG} IN $bases RETURN 1 LIMIT 1`;
  const bases = releases.map(({ base }) => base);
  await delay(GRACE);
  while (Date.now() < deadline && (await connection.write(readers, { bases })).length > 0) await delay(250);
}

async function deleteWords(connection: Connection, from: number, to: number, progress: Progress): Promise<void> {
  const [{ total }] = await connection.write<{ total: number }>(
    `${WORDS_IN_RANGE} RETURN count(*) + sum(COUNT { (word)-->() }) AS total`,
    { from, to },
  );
  if (total === 0) return;
  await progress.measure('Deleting an earlier load', async (report) => {
    let done = 0;
    for (const steps of [[DELETE_RELATIONSHIPS], [MOVE_LINKS, DELETE_WORDS]]) {
      // Each pass goes on from where the last stopped, so as not to walk over emptied words again.
      for (let next: number | null = from; next !== null;) {
        let rows: { deleted: number; reached: number | null }[] = [];
        for (const step of steps) rows = await connection.write(step, { from: next, to });
        report((done += rows[0].deleted), total);
        next = rows[0].reached;
      }
    }
  });
}
