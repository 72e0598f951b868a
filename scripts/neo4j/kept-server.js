import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Neo4jServer } from './neo4j-server.js';

export const passwordFile = (home) => join(home, 'password');

/** A server whose data outlasts this process. Its password is chosen on the first start and kept beside the data. */
export function keptServer({ password = randomUUID(), ...options }) {
  const file = passwordFile(options.home);
  if (!existsSync(file)) {
    if (password.length < 8) throw new Error('Neo4j wants a password of at least 8 characters.');
    mkdirSync(options.home, { recursive: true });
    writeFileSync(file, password, { mode: 0o600 });
  }
  return new Neo4jServer({ ...options, password: readFileSync(file, 'utf8') });
}
