import type { Manifest } from '../../knowledge-base/manifest.js';
import type { Connection } from './connection.js';
import type { Release } from './model.js';

/** The pointer is the newest release, so that it moves by creating one node and is never seen half changed. */
export async function liveRelease(connection: Connection, timeout: number): Promise<Release | undefined> {
  const [row] = await connection.read<{ base: number; manifest: string }>(
    `MATCH (release:JoshikiRelease)
     WITH release.base AS base, release.manifest AS manifest WHERE base IS NOT NULL AND manifest IS NOT NULL
     RETURN base, manifest ORDER BY base DESC LIMIT 1`,
    {},
    { timeout },
  );
  return row && { base: row.base, manifest: JSON.parse(row.manifest) as Manifest };
}
