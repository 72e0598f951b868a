import Papa from 'papaparse';
import { RELATIONS, type Word } from '../knowledge-base/tables.js';
import { particleOf } from '../mining/case.js';
import type { Graph, Page } from '../store/store.js';

const WORDS_PER_READ = 50;

function* pagesOf(words: Word[]): Generator<Page[]> {
  for (let start = 0; start < words.length; start += WORDS_PER_READ) {
    yield words.slice(start, start + WORDS_PER_READ).map(({ id }) => ({ word: id }));
  }
}

async function* factRows(graph: Graph, words: Word[]) {
  for (const pages of pagesOf(words.slice(0, graph.manifest.nouns))) {
    yield (await graph.facts(pages)).flat().map((fact) => ({
      noun: words[fact.noun].lemma,
      case: fact.case,
      particle: particleOf(fact.case),
      predicate: words[fact.predicate].lemma,
      count: fact.count,
      negatedCount: fact.negatedCount,
      score: fact.score,
      exclusion: fact.exclusion,
    }));
  }
}

async function* edgeRows(graph: Graph, words: Word[]) {
  for (const relation of RELATIONS) {
    for (const pages of pagesOf(words)) {
      yield (await graph.edges(relation, pages)).flat().map(({ source, target, score }) => ({
        relation,
        source: words[source].lemma,
        sourceKind: words[source].kind,
        target: words[target].lemma,
        targetKind: words[target].kind,
        score,
      }));
    }
  }
}

const TABLES = {
  facts: {
    columns: ['noun', 'case', 'particle', 'predicate', 'count', 'negatedCount', 'score', 'exclusion'],
    rows: factRows,
  },
  edges: { columns: ['relation', 'source', 'sourceKind', 'target', 'targetKind', 'score'], rows: edgeRows },
};

/** Japanese spreadsheets take the full-width signs for the start of a formula too. */
const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;

const FORMATS = {
  jsonl: {
    header: () => '',
    lines: (rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join(''),
  },
  csv: {
    // Without the byte order mark, Excel reads the file as Shift_JIS.
    header: (columns: string[]) => `\uFEFF${columns.join(',')}\r\n`,
    lines: (rows: object[], columns: string[]) =>
      `${Papa.unparse(rows, { columns, header: false, escapeFormulae: FORMULA })}\r\n`,
  },
};

export type ExportTable = keyof typeof TABLES;
export type ExportFormat = keyof typeof FORMATS;

/** A whole table as text, a few words' rows at a time. */
export async function* exportText(graph: Graph, table: ExportTable, format: ExportFormat): AsyncGenerator<string> {
  const { columns, rows } = TABLES[table];
  const { header, lines } = FORMATS[format];
  const { words } = await graph.vocabulary();
  yield header(columns);
  for await (const batch of rows(graph, words)) if (batch.length > 0) yield lines(batch, columns);
}
