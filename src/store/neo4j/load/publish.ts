import { UserError } from '../../../common/user-error.js';
import type { Connection } from '../connection.js';
import { KEYS_PER_LOAD, type Release } from '../model.js';

/** Up to this many words, which is well above the seed's, labels and pointer move in one transaction. */
const WORDS_PER_TRANSACTION = 250_000;

const IS_LIVE = 'word.key >= $base AND word.key < $end';

const MOVE_LABELS = `
  CALL () {
    MATCH (word:JoshikiWord) WHERE (word:Noun OR word:Predicate) AND NOT (${IS_LIVE})
    WITH word LIMIT ${WORDS_PER_TRANSACTION}
    REMOVE word:Noun:Predicate
    RETURN count(*) AS removed
  }
  CALL () {
    MATCH (word:JoshikiWord) WHERE ${IS_LIVE} AND NOT (word:Noun OR word:Predicate)
    WITH word LIMIT ${WORDS_PER_TRANSACTION}
    SET word:$(CASE word.kind WHEN 'NOUN' THEN 'Noun' ELSE 'Predicate' END)
    RETURN count(*) AS added
  }
  RETURN removed = ${WORDS_PER_TRANSACTION} OR added = ${WORDS_PER_TRANSACTION} AS more`;

/** Takes the next block of keys. From then on, no earlier load can be published. */
export async function claimKeys(connection: Connection): Promise<number> {
  const [{ base }] = await connection.write<{ base: number }>(
    `MERGE (latest:JoshikiLock {name: 'latest'})
     SET latest.base = coalesce(latest.base, 0) + ${KEYS_PER_LOAD}
     RETURN latest.base AS base`,
  );
  return base;
}

/** Switches the pointer, unless this load lost its turn with its connection and another has begun. */
export async function publish(connection: Connection, { base, manifest }: Release): Promise<void> {
  const [moved] = await connection.write<{ more: boolean }>(
    `MATCH (latest:JoshikiLock {name: 'latest'}) SET latest.lastSwitch = datetime()
     WITH latest WHERE latest.base = $base
     CREATE (:JoshikiRelease {base: latest.base, id: $id, manifest: $manifest, published: datetime()})
     WITH latest ${MOVE_LABELS}`,
    { base, end: base + KEYS_PER_LOAD, id: manifest.id, manifest: JSON.stringify(manifest) },
  );
  if (!moved) throw new UserError('Another load began before this one could finish, so this one was not published.');
  if (moved.more) await moveLabels(connection, base);
}

/** Gives Noun and Predicate to the live words alone. */
export async function moveLabels(connection: Connection, base: number): Promise<void> {
  for (let more = true; more;) {
    [{ more }] = await connection.write<{ more: boolean }>(MOVE_LABELS, { base, end: base + KEYS_PER_LOAD });
  }
}
