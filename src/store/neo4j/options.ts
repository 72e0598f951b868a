export interface Neo4jOptions {
  /** `bolt://` or `neo4j://`, with `+s` or `+ssc` for TLS. */
  uri: string;
  /** The server's default database when it is left out. */
  database?: string;
  username?: string;
  password?: string;
}

export interface Neo4jStoreOptions extends Neo4jOptions {
  /** The most rows (facts, edges and so on) to keep from earlier reads. 0 turns the cache off. */
  cacheSize?: number;
  /** The time limit of one read, in milliseconds. */
  timeout?: number;
}
