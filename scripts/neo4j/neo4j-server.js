// Runs a real Neo4j Community server from Maven's jars, for development, tests and benchmarks.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import neo4j from 'neo4j-driver';

export const CACHE = fileURLToPath(new URL('../../.cache/neo4j', import.meta.url));
const POM = fileURLToPath(new URL('pom.xml', import.meta.url));
const JARS = join(CACHE, `lib-${createHash('sha256').update(readFileSync(POM)).digest('hex').slice(0, 8)}`);
const OPENED_PACKAGES = ['java.nio', 'java.io', 'sun.nio.ch'];

/** What this machine lacks to run Neo4j and how to get it, or undefined when it lacks nothing. */
export function missingTools() {
  const tools = existsSync(JARS) ? ['java'] : ['java', 'mvn'];
  const missing = tools.filter((tool) => spawnSync(tool, ['--version']).status !== 0);
  if (missing.length === 0) return undefined;
  return (
    `Neo4j needs Java 17 or 21 and Maven, and ${missing.join(' and ')} could not be run. ` +
    'Install them with `apt-get install openjdk-17-jre-headless maven` or `brew install openjdk@17 maven`.'
  );
}

async function fetchJars() {
  if (existsSync(JARS)) return;
  console.error('Fetching Neo4j with Maven (about 120 MB, once)');
  // The folder gets its name only when it is complete, so a download that was cut short is not trusted later.
  const partial = `${JARS}.${process.pid}`;
  const goal = ['dependency:copy-dependencies', '-DincludeScope=runtime', `-DoutputDirectory=${partial}`];
  try {
    await promisify(execFile)('mvn', ['--batch-mode', '--quiet', '--file', POM, ...goal]);
    if (!existsSync(JARS)) renameSync(partial, JARS);
  } catch (error) {
    throw new Error(`Maven could not fetch Neo4j:\n${error.stdout || error.message}`, { cause: error });
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}

/** Resolves to `port` if it is free, or to any free port when it is 0. */
export async function freePort(port = 0) {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const { port: found } = server.address();
  await once(server.close(), 'close');
  return found;
}

export class Neo4jServer {
  username = 'neo4j';

  /** `home` holds the data, and is kept. `javaOptions` go to the JVM. */
  constructor({ home, port = 0, password = randomUUID(), heap = '2g', pageCache = '1g', javaOptions = [] }) {
    Object.assign(this, { home, port, password, heap, pageCache, javaOptions });
  }

  get uri() {
    return `bolt://127.0.0.1:${this.port}`;
  }

  /** As `openStore` and `loadKnowledgeBase` take them. */
  get options() {
    return { uri: this.uri, username: this.username, password: this.password };
  }

  /** As the command line takes them. */
  get env() {
    return { NEO4J_USERNAME: this.username, NEO4J_PASSWORD: this.password };
  }

  /** Resolves when it answers. After `stop`, it starts again on the same port and data. */
  async start() {
    const missing = missingTools();
    if (missing) throw new Error(missing);
    await fetchJars();
    this.port = await freePort(this.port);
    this.#configure();
    const args = [
      ...['-cp', join(JARS, '*'), `-Xmx${this.heap}`, '-Dfile.encoding=UTF-8', ...this.javaOptions],
      ...OPENED_PACKAGES.map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
      ...['org.neo4j.server.CommunityEntryPoint', `--home-dir=${this.home}`, `--config-dir=${this.home}`],
      '--console-mode',
    ];
    const child = (this.process = spawn('java', args, { stdio: ['ignore', 'pipe', 'pipe'] }));
    const kill = () => child.kill('SIGKILL');
    process.once('exit', kill);
    this.exited = once(child, 'close').finally(() => process.off('exit', kill));
    await new Promise((resolve, reject) => {
      let log = '';
      const watch = (text) => (log = (log + text).slice(-20_000)).includes(' Started.') && resolve();
      for (const stream of [child.stdout, child.stderr]) stream.on('data', watch);
      this.exited.then(() => reject(new Error(`Neo4j stopped as it started:\n${log}`)), reject);
    });
    await this.#setPassword();
    return this;
  }

  async stop(signal = 'SIGTERM') {
    this.process?.kill(signal);
    await this.exited;
  }

  #configure() {
    const settings = {
      'server.bolt.enabled': true,
      'server.bolt.listen_address': `127.0.0.1:${this.port}`,
      'server.bolt.advertised_address': `127.0.0.1:${this.port}`,
      'server.http.enabled': false,
      'server.memory.pagecache.size': this.pageCache,
      'dbms.security.auth_enabled': true,
      'dbms.usage_report.enabled': false,
      'db.tx_log.preallocate': false,
      'db.tx_log.rotation.retention_policy': 'keep_none',
    };
    mkdirSync(this.home, { recursive: true });
    const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
    writeFileSync(join(this.home, 'neo4j.conf'), lines.join(''));
  }

  /** A new server takes the password `neo4j`, and only in order to change it. */
  async #setPassword() {
    const driver = neo4j.driver(this.uri, neo4j.auth.basic(this.username, 'neo4j'));
    try {
      const change = "ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $password";
      await driver.executeQuery(change, { password: this.password }, { database: 'system' });
    } catch (error) {
      if (error.code !== 'Neo.ClientError.Security.Unauthorized') throw error;
    } finally {
      await driver.close();
    }
  }
}
