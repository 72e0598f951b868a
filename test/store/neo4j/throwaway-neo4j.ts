import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { auth, driver } from 'neo4j-driver';
import { Neo4jServer } from '../../../scripts/neo4j/neo4j-server.js';
import { loadKnowledgeBase } from '../../../src/store/neo4j/load/load-knowledge-base.js';
import { openStore } from '../../../src/store/open-store.js';

/** A server of the tests' own, on a free port. Nothing here looks at NEO4J_URI. */
export class ThrowawayNeo4j extends Neo4jServer {
  #stores = [];

  constructor() {
    // A run this short is over before the optimising compiler pays for itself.
    const javaOptions = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
    super({ home: '', heap: '1g', pageCache: '128m', javaOptions });
  }

  start() {
    this.home ||= mkdtempSync(join(tmpdir(), 'joshiki-neo4j-'));
    return super.start();
  }

  async cypher(text, parameters = {}) {
    this.driver ??= driver(this.uri, auth.basic(this.username, this.password), { disableLosslessIntegers: true });
    return (await this.driver.executeQuery(text, parameters)).records.map((record) => record.toObject());
  }

  wipe() {
    return this.cypher('MATCH (node) DETACH DELETE node');
  }

  load(knowledgeBase, progress = undefined) {
    return loadKnowledgeBase(knowledgeBase, this.options, progress);
  }

  /** Skips the wait for readers that replacing a knowledge base has. */
  async loadAfresh(knowledgeBase) {
    await this.wipe();
    await this.load(knowledgeBase);
  }

  /** A store that lasts until `closeStores`. */
  async open(options = {}) {
    const store = await openStore({ neo4j: { ...this.options, ...options } });
    this.#stores.push(store);
    return store;
  }

  closeStores() {
    return Promise.all(this.#stores.splice(0).map((store) => store.close()));
  }

  async discard() {
    await this.driver?.close();
    await this.stop('SIGKILL');
    if (this.home) rmSync(this.home, { recursive: true, force: true });
  }
}

/** Retries a check until it passes. */
export async function eventually(check) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await delay(100)) {
    try {
      return await check();
    } catch {
      // Not yet.
    }
  }
  return check();
}
