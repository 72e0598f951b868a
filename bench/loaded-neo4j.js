import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '../dist/common/package-path.js';
import { keptServer } from '../scripts/neo4j/kept-server.js';
import { CACHE } from '../scripts/neo4j/neo4j-server.js';

/** The data stays here between runs, so that only the first has to load it. */
const NEO4J_HOME = join(CACHE, 'bench');

/** Starts a Neo4j with a 2 GB heap, and runs `joshiki load` on it. */
export async function loadedNeo4j(kb) {
  const neo4j = await keptServer({ home: NEO4J_HOME }).start();
  const command = [packagePath('dist/cli/main.js'), 'load', '--kb', kb, '--neo4j', neo4j.uri];
  const start = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, command, { env: { ...process.env, ...neo4j.env } });
  console.log(`${stdout.trim()} \`joshiki load\` took ${Math.round((performance.now() - start) / 1000)} s.`);
  if (stdout.includes('already')) console.log(`Delete ${NEO4J_HOME} to time a whole load.`);
  return neo4j;
}
