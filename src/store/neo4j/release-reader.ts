import { Neo4jError } from 'neo4j-driver';
import { StoreError } from '../store-error.js';
import type { Connection } from './connection.js';
import { POLL_INTERVAL, READER_TAG, type Release } from './model.js';

/**
 * Reads one release, though a load may be replacing it. A load deletes a release only after stores have had time to
 * see the new one, and no transaction is tagged with the old. Should that fail (a process that was suspended, say),
 * each statement ends by checking that the release is still there, so a part of one is never taken for the whole.
 */
export class ReleaseReader {
  /** How many statements have found the release gone. */
  misses = 0;
  private slowReads = 0;
  private pin?: Promise<(() => Promise<void>) | undefined>;
  private readonly metadata;

  constructor(
    private readonly connection: Connection,
    readonly release: Release,
  ) {
    this.metadata = { [READER_TAG]: release.base };
  }

  /** The value of `expression` for each request. */
  async evaluate<Row>(expression: string, parameters: { requests: readonly unknown[] }, timeout: number) {
    const cypher = `
      UNWIND $requests AS request
      WITH collect(${expression}) AS results
      RETURN results, EXISTS { (:JoshikiRelease {base: $base, id: $id}) } AS whole`;
    const { base, manifest } = this.release;
    try {
      const [{ results, whole }] = await this.connection.read<{ results: Row[][]; whole: boolean }>(
        cypher,
        { ...parameters, base, id: manifest.id },
        { timeout, metadata: this.metadata },
      );
      if (whole) return results;
    } catch (error) {
      if (!(error instanceof Neo4jError && error.code.endsWith('.EntityNotFound'))) throw error;
    }
    this.misses++;
    throw new StoreError('STORE_UNAVAILABLE', 'The knowledge base was replaced while it was being read.');
  }

  /** Runs `work`, and if it is slow keeps a tagged transaction open until it settles. A quick one costs nothing. */
  async keep<T>(work: () => Promise<T>): Promise<T> {
    let slow = false;
    const timer = setTimeout(() => {
      slow = true;
      this.slowReads++;
      // Without Neo4j there is no pin, and the work's own statements will say why.
      this.pin ??= this.connection.hold('READ', 'RETURN 1', this.metadata).catch(() => undefined);
    }, POLL_INTERVAL).unref();
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      if (slow && --this.slowReads === 0) {
        void this.pin?.then((release) => release?.());
        this.pin = undefined;
      }
    }
  }
}
