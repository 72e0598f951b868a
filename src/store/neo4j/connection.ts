import { auth, type Driver, driver, Neo4jError, type SessionMode } from 'neo4j-driver';
import { UserError } from '../../common/user-error.js';
import { StoreError } from '../store-error.js';
import { explainError } from './explain-error.js';
import type { Neo4jOptions } from './options.js';

type Parameters = Record<string, unknown>;

export interface Limits {
  /** In milliseconds. 0 is no limit. */
  timeout: number;
  metadata?: Parameters;
}

/** Neo4j looks at its own time limits only every two seconds. */
const TIMEOUT_SLACK = 2500;

/** The driver, with each statement a transaction of one round trip and each failure explained. */
export class Connection {
  /** For messages: the URI's scheme, host and port alone. */
  readonly server: string;
  private readonly driver: Driver;
  private database?: string;
  /** Whatever runs after a write must see it, on any member of a cluster. */
  private bookmarks: string[] = [];

  constructor({ uri, database, username, password }: Neo4jOptions) {
    this.server = serverOf(uri);
    this.database = database;
    this.driver = driver(uri, password ? auth.basic(username || 'neo4j', password) : undefined, {
      disableLosslessIntegers: true,
      connectionTimeout: 5000,
      notificationFilter: { minimumSeverityLevel: 'OFF' },
      telemetryDisabled: true,
    });
  }

  /** A server that hangs enforces no limit, so the limit is kept on this side too. */
  read<Row>(cypher: string, parameters: Parameters, limits: Limits): Promise<Row[]> {
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new StoreError('STORE_UNAVAILABLE', `Neo4j at ${this.server} does not answer.`));
      const timer = limits.timeout > 0 ? setTimeout(giveUp, limits.timeout + TIMEOUT_SLACK) : undefined;
      this.run<Row>('READ', cypher, parameters, limits)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  write<Row>(cypher: string, parameters: Parameters = {}): Promise<Row[]> {
    return this.run('WRITE', cypher, parameters, { timeout: 0 });
  }

  /** Runs a statement and leaves its transaction open, until the result is called or this process dies. */
  async hold(mode: SessionMode, cypher: string, metadata?: Parameters): Promise<() => Promise<void>> {
    const session = this.session(mode);
    // Closing rolls back. It fails only when the connection is lost, which has ended the transaction too.
    const release = () => session.close().catch(() => {});
    try {
      await session.beginTransaction({ timeout: 0, metadata }).run(cypher);
      return release;
    } catch (error) {
      await release();
      throw explainError(error, this.server, this.database);
    }
  }

  close(): Promise<void> {
    return this.driver.close();
  }

  private session(defaultAccessMode: SessionMode) {
    return this.driver.session({ defaultAccessMode, database: this.database, bookmarks: this.bookmarks });
  }

  private async run<Row>(mode: SessionMode, cypher: string, parameters: Parameters, limits: Limits): Promise<Row[]> {
    const session = this.session(mode);
    try {
      const { records, summary } = await session.run(cypher, parameters, limits);
      // With neo4j://, a session that names no database spends a round trip on asking which.
      this.database ??= summary.database.name ?? undefined;
      if (mode === 'WRITE') this.bookmarks = session.lastBookmarks();
      return records.map((record) => record.toObject() as Row);
    } catch (error) {
      // Neo4j rolls one party to a deadlock back, for it to try again.
      if (error instanceof Neo4jError && error.code.endsWith('.DeadlockDetected')) {
        return this.run(mode, cypher, parameters, limits);
      }
      throw explainError(error, this.server, this.database);
    } finally {
      await session.close();
    }
  }
}

/** A refused URI is not quoted, since no rule can tell which part of a malformed one is a password. */
function serverOf(uri: string): string {
  if (uri.includes('@')) {
    throw new UserError('The Neo4j URI holds credentials. Give them in NEO4J_USERNAME and NEO4J_PASSWORD instead.');
  }
  const url = URL.parse(uri);
  if (!url?.hostname || !/^(bolt|neo4j)(\+s|\+ssc)?:$/.test(url.protocol)) {
    throw new UserError('The Neo4j URI must be like bolt://HOST:PORT or neo4j://HOST:PORT, with +s or +ssc for TLS.');
  }
  if (url.search || url.pathname.length > 1) {
    throw new UserError('The Neo4j URI must end with its host and port. Name a database with --database.');
  }
  return `${url.protocol}//${url.host}`;
}
