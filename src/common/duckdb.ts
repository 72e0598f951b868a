import { type DuckDBConnection, DuckDBInstance } from '@duckdb/node-api';

export interface DuckDBLimits {
  /** In bytes. */
  memory?: number;
  threads?: number;
  /** Where work that does not fit in memory goes. Without it nothing is spilled. */
  spillFolder?: string;
}

/** Runs `work` on a database of its own, which never reaches for the network. */
export async function withDuckDB<T>(limits: DuckDBLimits, work: (db: DuckDBConnection) => Promise<T>): Promise<T> {
  const instance = await DuckDBInstance.create(':memory:', {
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    temp_directory: limits.spillFolder ?? '',
    ...(limits.memory && { memory_limit: `${Math.floor(limits.memory)}B` }),
    ...(limits.threads && { threads: String(limits.threads) }),
  });
  const db = await instance.connect();
  try {
    return await work(db);
  } finally {
    db.closeSync();
    instance.closeSync();
  }
}

/** DuckDB reads a path as a glob. This makes one stand for that file alone. */
export function literalPath(path: string): string {
  return path.replace(/[*?[]/g, '[$&]');
}
