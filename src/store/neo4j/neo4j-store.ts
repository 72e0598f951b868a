import { setTimeout as delay } from 'node:timers/promises';
import { FORMAT_VERSION } from '../../knowledge-base/manifest.js';
import { StoreError } from '../store-error.js';
import type { Graph, Store } from '../store.js';
import { Connection } from './connection.js';
import { liveRelease } from './live-release.js';
import { POLL_INTERVAL, type Release } from './model.js';
import { Neo4jGraph } from './neo4j-graph.js';
import type { Neo4jStoreOptions } from './options.js';
import { ReleaseReader } from './release-reader.js';

// In milliseconds.
const POLL_TIMEOUT = 3000;
/** How long a request during an outage waits to hear whether Neo4j is back. */
const RECHECK_WAIT = 250;
/** Neo4j locks a user out for a few seconds after each wrong password, and that user's other clients too. */
const UNAUTHORIZED_POLL_INTERVAL = 30_000;

/** Serves whichever knowledge base is live in Neo4j. It watches the pointer in the background, so requests need not. */
export class Neo4jStore implements Store {
  private readonly connection: Connection;
  private readonly limits;
  /** Kept through an outage, with its vocabulary and cache. */
  private graph?: Neo4jGraph;
  /** Why the latest poll failed. */
  private failure?: unknown;
  private polling?: Promise<void>;
  private timer?: NodeJS.Timeout;
  private closed = false;

  constructor({ cacheSize = 500_000, timeout = 10_000, ...options }: Neo4jStoreOptions) {
    this.connection = new Connection(options);
    this.limits = { cacheSize, timeout };
  }

  async read<T>(work: (graph: Graph) => Promise<T>): Promise<T> {
    const graph = await this.live();
    const { misses } = graph.reader;
    const result = graph.reader.keep(() => work(graph));
    // GraphQL turns a failed look-up into part of its result, so the outcome does not tell whether the release held.
    await result.catch(() => {});
    if (graph.reader.misses === misses) return result;
    await this.refresh();
    return this.graph === graph ? result : this.read(work);
  }

  async ready(): Promise<void> {
    if (!this.failure) await this.refresh();
    await (await this.live()).vocabulary();
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.connection.close();
  }

  private async live(): Promise<Neo4jGraph> {
    if (this.closed) throw new StoreError('STORE_UNAVAILABLE', 'The store has been closed.');
    if (!this.failure && !this.graph) await this.poll();
    else if (this.failure && !this.unauthorized) await Promise.race([this.poll(), delay(RECHECK_WAIT)]);
    if (this.failure || !this.graph) throw this.failure;
    return this.graph;
  }

  private get unauthorized(): boolean {
    return this.failure instanceof StoreError && this.failure.code === 'STORE_UNAUTHORIZED';
  }

  /** A poll that is under way may have read the pointer before this was called. */
  private async refresh(): Promise<void> {
    await this.polling;
    if (!this.failure) await this.poll();
  }

  private poll(): Promise<void> {
    clearTimeout(this.timer);
    // A server that has just started is slow to plan its first statement.
    const timeout = this.graph && !this.failure ? POLL_TIMEOUT : this.limits.timeout;
    return (this.polling ??= liveRelease(this.connection, timeout)
      .then((release) => this.follow(release))
      .catch((error: unknown) => {
        // A server that enforces a time limit is busy, not down, which is no reason to turn requests away.
        const busy = error instanceof StoreError && error.code === 'STORE_TIMEOUT';
        if (!busy || !this.graph) this.failure = error;
      })
      .finally(() => {
        this.polling = undefined;
        const interval = this.unauthorized ? UNAUTHORIZED_POLL_INTERVAL : POLL_INTERVAL;
        if (!this.closed) this.timer = setTimeout(() => void this.poll(), interval).unref();
      }));
  }

  private follow(release: Release | undefined): void {
    const { server } = this.connection;
    if (!release) {
      throw new StoreError('STORE_EMPTY', `Neo4j at ${server} holds no knowledge base. Run \`joshiki load\` first.`);
    }
    const { id, formatVersion } = release.manifest;
    if (formatVersion > FORMAT_VERSION) {
      const message = `The knowledge base in Neo4j at ${server} has format version ${formatVersion}, which is newer than this joshiki's ${FORMAT_VERSION}. Upgrade joshiki.`;
      throw new StoreError('STORE_INCOMPATIBLE', message);
    }
    if (this.graph?.reader.release.base !== release.base || this.graph.manifest.id !== id) {
      this.graph = new Neo4jGraph(new ReleaseReader(this.connection, release), this.limits);
    }
    this.failure = undefined;
  }
}
