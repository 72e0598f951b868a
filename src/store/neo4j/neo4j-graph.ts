import { gunzipSync } from 'node:zlib';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { Manifest } from '../../knowledge-base/manifest.js';
import type { Relation } from '../../knowledge-base/tables.js';
import { once } from '../once.js';
import type { Between, FactKey, FactPage, Graph, Page, Vocabulary } from '../store.js';
import * as lookups from './lookups.js';
import { KEYS_PER_LOAD } from './model.js';
import type { ReleaseReader } from './release-reader.js';

const VOCABULARY_TIMEOUT = 60_000;
/** About the memory of one fact, which is the unit of the cache's size. */
const ROW_BYTES = 150;
/** An entry's key and bookkeeping, in rows. */
const ENTRY_ROWS = 3;

type Request = number | { end?: number; [field: string]: unknown };

/** One release in Neo4j. It has its own cache, which goes when it does. */
export class Neo4jGraph implements Graph {
  readonly store = 'NEO4J';
  readonly manifest: Manifest;
  private readonly cache?: LRUCache<string, unknown[]>;
  private readonly loaders = new Map<string, DataLoader<Request, unknown[]>>();

  constructor(
    readonly reader: ReleaseReader,
    private readonly options: { cacheSize: number; timeout: number },
  ) {
    this.manifest = reader.release.manifest;
    if (options.cacheSize > 0) this.cache = new LRUCache({ maxSize: options.cacheSize });
  }

  readonly vocabulary = once(async () => {
    const { expression, decode } = lookups.VOCABULARY;
    const [parts] = await this.reader.evaluate<Int8Array>(expression, { requests: [0] }, VOCABULARY_TIMEOUT);
    return JSON.parse(gunzipSync(Buffer.concat(parts.map(decode))).toString()) as Vocabulary;
  });

  async vectors(words: readonly number[]) {
    const { similarity, topic } = this.manifest.dimensions;
    const rows = () => 3 + Math.ceil((similarity + topic) / ROW_BYTES);
    return (await this.fetch('vectors', lookups.VECTORS, words, rows)).flat();
  }

  facts(pages: readonly FactPage[]) {
    const requests = pages.map((page) => ({ ...rangeOf(page), case: page.case, commonSense: !!page.commonSense }));
    return this.fetch('facts', lookups.FACTS, requests);
  }

  factsBetween(requests: readonly Between[]) {
    return this.fetch('factsBetween', lookups.FACTS_BETWEEN, requests.map(distinct));
  }

  edges(relation: Relation, pages: readonly Page[]) {
    return this.fetch(relation, lookups.edgesLookup(relation), pages.map(rangeOf));
  }

  edgesBetween(relation: Relation, requests: readonly Between[]) {
    return this.fetch(`${relation}Between`, lookups.edgesBetweenLookup(relation), requests.map(distinct));
  }

  async contexts(facts: readonly FactKey[]) {
    const results = await this.fetch('contexts', lookups.CONTEXTS, idsOf(facts), ([all = []]) => all.length);
    return results.map(([all = []]) => all);
  }

  examples(facts: readonly FactKey[]) {
    return this.fetch('examples', lookups.EXAMPLES, idsOf(facts), (examples) => 2 * examples.length);
  }

  /** Answers from the cache what it can, and the rest in one statement. */
  private fetch<Row, Item>(
    name: string,
    lookup: lookups.Lookup<Row, Item>,
    requests: readonly Request[],
    rowsOf = (items: Item[]) => items.length,
  ): Promise<Item[][]> {
    const { cache } = this;
    const load = (request: Request) => this.loader(name, lookup).load(request) as Promise<Item[]>;
    if (!cache) return Promise.all(requests.map(load));
    return Promise.all(
      requests.map((request) => {
        const key = name + JSON.stringify(request);
        return (
          (cache.get(key) as Item[] | undefined) ??
          load(request).then((items) => {
            cache.set(key, items, { size: rowsOf(items) + ENTRY_ROWS + Math.floor(key.length / ROW_BYTES) });
            return items;
          })
        );
      }),
    );
  }

  /** A statement costs far more than a row, so clients whose requests arrive together share one. */
  private loader<Row, Item>(name: string, { expression, decode }: lookups.Lookup<Row, Item>) {
    let loader = this.loaders.get(name);
    if (!loader) {
      const batch = async (requests: readonly Request[]) => {
        const longest = requests.reduce((most: number, each) => Math.max(most, endOf(each)), 0);
        const parameters = { requests, longest };
        const results = await this.reader.evaluate<Row>(expression, parameters, this.options.timeout);
        return results.map((rows) => rows.map(decode));
      };
      loader = new DataLoader(batch, { cache: false, batchScheduleFn: setImmediate });
      this.loaders.set(name, loader);
    }
    return loader;
  }
}

const endOf = (request: Request) => (typeof request === 'object' && request.end) || 0;
const idsOf = (facts: readonly FactKey[]) => facts.map((fact) => fact.id);
const distinct = ({ sources, targets }: Between) => ({
  sources: [...new Set(sources)],
  targets: [...new Set(targets)],
});

function rangeOf({ word, offset = 0, first = Infinity }: Page) {
  // Cypher slices a list by 32-bit integers.
  const most = KEYS_PER_LOAD / 2 - 1;
  return { word, offset: Math.min(offset, most), end: Math.min(offset + first, most) };
}
