import { type Command, Option } from 'commander';
import { UserError } from '../common/user-error.js';
import type { Neo4jStoreOptions } from '../store/neo4j/options.js';
import type { Store } from '../store/store.js';
import { wholeNumber } from './whole-number.js';

export interface StoreFlags {
  kb?: string;
  neo4j?: string;
  database?: string;
  neo4jCache?: number;
}

export const kbOption = () => new Option('--kb <dir>', 'knowledge base folder (default: the seed)');
export const neo4jOption = () =>
  new Option('--neo4j <uri>', 'Neo4j server, such as bolt://127.0.0.1:7687; set NEO4J_USERNAME and NEO4J_PASSWORD');
export const databaseOption = () => new Option('--database <name>', "Neo4j database (default: the server's own)");

/** Adds the options that choose the store that a command reads. */
export function withStoreOptions(command: Command): Command {
  return command
    .addOption(kbOption().conflicts('neo4j'))
    .addOption(neo4jOption())
    .addOption(databaseOption())
    .option('--neo4j-cache <rows>', 'most rows to keep from Neo4j; 0 turns the cache off', wholeNumber(0, 100_000_000));
}

/** Credentials come from the environment, since other users of a machine can see a command's arguments. */
export function neo4jOptionsOf(uri: string, { database, neo4jCache }: StoreFlags): Neo4jStoreOptions {
  const { NEO4J_USERNAME: username, NEO4J_PASSWORD: password } = process.env;
  return { uri, database, username, password, cacheSize: neo4jCache };
}

export async function openStoreOf(flags: StoreFlags): Promise<Store> {
  const { kb, neo4j, database, neo4jCache } = flags;
  if (neo4j === undefined && (database ?? neo4jCache) !== undefined) {
    throw new UserError(`${database === undefined ? '--neo4j-cache' : '--database'} needs --neo4j.`);
  }
  const { openStore } = await import('../store/open-store.js');
  return openStore(neo4j === undefined ? { kb } : { neo4j: neo4jOptionsOf(neo4j, flags) });
}
