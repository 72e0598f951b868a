// `npm run neo4j [-- --port N --home DIR --heap SIZE]`: a Neo4j for development, until Ctrl-C.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CACHE, Neo4jServer } from './neo4j-server.js';

/** Chosen on the first start and kept beside the data. */
function passwordIn(file) {
  if (!existsSync(file)) {
    const password = process.env.NEO4J_PASSWORD || randomUUID();
    if (password.length < 8) throw new Error('Neo4j wants at least 8 characters in NEO4J_PASSWORD.');
    writeFileSync(file, password, { mode: 0o600 });
  }
  return readFileSync(file, 'utf8');
}

try {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '7687' },
      home: { type: 'string', default: join(CACHE, 'home') },
      heap: { type: 'string', default: '2g' },
    },
  });
  const home = resolve(values.home);
  mkdirSync(home, { recursive: true });
  const passwordFile = join(home, 'password');
  const server = new Neo4jServer({ ...values, home, port: Number(values.port), password: passwordIn(passwordFile) });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.stop().then(() => process.exit(0)));
  await server.start();
  console.log(`Neo4j is listening on ${server.uri}, with its data in ${home}. In another shell:

  export NEO4J_USERNAME=${server.username} NEO4J_PASSWORD="$(cat '${passwordFile}')"
  npx joshiki load --neo4j ${server.uri}
  npx joshiki serve --neo4j ${server.uri}

Ctrl-C stops it.`);
  await server.exited;
  process.exitCode = 1;
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
