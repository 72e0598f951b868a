// `npm run neo4j [-- --port N --home DIR --heap SIZE]`: a Neo4j for development, until Ctrl-C.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { keptServer, passwordFile } from './kept-server.js';
import { CACHE } from './neo4j-server.js';

try {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '7687' },
      home: { type: 'string', default: join(CACHE, 'home') },
      heap: { type: 'string', default: '2g' },
    },
  });
  const home = resolve(values.home);
  const password = process.env.NEO4J_PASSWORD || undefined;
  const server = keptServer({ ...values, home, port: Number(values.port), password });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.stop().then(() => process.exit(0)));
  await server.start();
  console.log(`Neo4j is listening on ${server.uri}, with its data in ${home}. In another shell:

  export NEO4J_USERNAME=${server.username} NEO4J_PASSWORD="$(cat '${passwordFile(home)}')"
  npx joshiki load --neo4j ${server.uri}
  npx joshiki serve --neo4j ${server.uri}

Ctrl-C stops it.`);
  await server.exited;
  process.exitCode = 1;
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
