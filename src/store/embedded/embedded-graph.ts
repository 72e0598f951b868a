import type { Manifest } from '../../knowledge-base/manifest.js';
import {
  CONTEXT_KINDS,
  type EdgeTable,
  type KnowledgeBase,
  type Relation,
  RELATIONS,
  roundScore,
} from '../../knowledge-base/tables.js';
import { once } from '../once.js';
import type { Between, Edge, FactKey, FactPage, Graph, Page } from '../store.js';
import { FactIndex } from './fact-index.js';
import { RowIndex } from './row-index.js';

/** A knowledge base's tables in memory. Each is read and indexed when it is first needed. */
export class EmbeddedGraph implements Graph {
  readonly store = 'EMBEDDED';
  readonly manifest: Manifest;

  constructor(private readonly knowledgeBase: KnowledgeBase) {
    this.manifest = knowledgeBase.manifest;
  }

  private readonly vectorTable = once(() => this.knowledgeBase.table('vectors'));
  private readonly factIndex = once(async () => new FactIndex(await this.knowledgeBase.table('facts'), this.manifest));
  private readonly contextIndex = this.indexByFact('contexts');
  private readonly exampleIndex = this.indexByFact('examples');
  private readonly edgeIndexes = RELATIONS.map((relation) =>
    once(async () => {
      const table = await this.knowledgeBase.table(relation);
      return { table, index: new RowIndex(table.source, this.manifest.nouns + this.manifest.predicates) };
    }),
  );

  private indexByFact<Name extends 'contexts' | 'examples'>(name: Name) {
    return once(async () => {
      const table = await this.knowledgeBase.table(name);
      return { table, index: new RowIndex(table.fact, this.manifest.facts) };
    });
  }

  /** Reads everything, so that no request has to wait. */
  async loadAll(): Promise<void> {
    const parts = [this.vocabulary, this.vectorTable, this.contextIndex, this.exampleIndex, ...this.edgeIndexes];
    await Promise.all([this.factIndex().then((index) => index.byPredicate()), ...parts.map((load) => load())]);
  }

  readonly vocabulary = once(async () => {
    const [words, functionWords, userDictionary] = await Promise.all([
      this.knowledgeBase.table('words'),
      this.knowledgeBase.table('functionWords'),
      this.knowledgeBase.table('userDictionary'),
    ]);
    return { words, functionWords: functionWords.text, userDictionary: userDictionary.line };
  });

  async vectors(words: readonly number[]) {
    const table = await this.vectorTable();
    const { similarity, topic } = this.manifest.dimensions;
    return words.map((word) => ({
      similarity: table.similarity.subarray(word * similarity, (word + 1) * similarity),
      topic: table.topic.subarray(word * topic, (word + 1) * topic),
    }));
  }

  async facts(pages: readonly FactPage[]) {
    const index = await this.factIndex();
    return pages.map((page) => index.page(page));
  }

  async factsBetween(requests: readonly Between[]) {
    const index = await this.factIndex();
    return requests.map((request) => index.between(request));
  }

  async edges(relation: Relation, pages: readonly Page[]) {
    const { table, index } = await this.edgeIndexes[RELATIONS.indexOf(relation)]();
    return pages.map(({ word, offset, first }) => index.rows(word, offset, first).map((row) => edgeAt(table, row)));
  }

  async edgesBetween(relation: Relation, requests: readonly Between[]) {
    const { table, index } = await this.edgeIndexes[RELATIONS.indexOf(relation)]();
    return requests.map(({ sources, targets }) =>
      index.rowsWith(sources, table.target, targets).map((row) => edgeAt(table, row)),
    );
  }

  async contexts(facts: readonly FactKey[]) {
    const { table, index } = await this.contextIndex();
    return facts.map(({ id }) =>
      index.rows(id).map((row) => ({
        kind: CONTEXT_KINDS[table.kind[row]],
        feature: table.feature[row],
        sets: table.sets[row],
        score: roundScore(table.score[row]),
      })),
    );
  }

  async examples(facts: readonly FactKey[]) {
    const { table, index } = await this.exampleIndex();
    return facts.map(({ id }) => index.rows(id).map((row) => ({ text: table.text[row], source: table.source[row] })));
  }
}

function edgeAt(table: EdgeTable, row: number): Edge {
  return { source: table.source[row], target: table.target[row], score: roundScore(table.score[row]) };
}
