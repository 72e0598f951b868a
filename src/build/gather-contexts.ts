import type { DuckDBConnection } from '@duckdb/node-api';
import { readColumns, streamColumns, writeColumns } from '../common/columns.js';
import { CONTEXT_KINDS, type Tables } from '../knowledge-base/tables.js';
import { ContextWeigher, type MarkedFeature } from '../scoring/context-weigher.js';
import { ContextTableBuilder } from './context-table.js';
import type { Vocabulary } from './vocabulary.js';

/** Only the commonest features leave the database, which bounds memory. */
const MAX_FEATURES = 300_000;
const FEATURE = `unnest(string_split(other, ' '))`;

/** What a column of the matrix of facts by features stands for. `feature` is -1 for a predicate that was not kept. */
interface Column {
  kind: number;
  feature: number;
}

/** Nakamura et al.'s features of each kept fact, from the database's `counts` and `fact_ids`. */
export async function gatherContexts(
  db: DuckDBConnection,
  predicateSpellings: readonly string[],
  { predicateOf }: Pick<Vocabulary, 'predicateOf'>,
): Promise<Pick<Tables, 'contexts' | 'functionWords'>> {
  const { text, count } = await readColumns(
    db,
    { text: 'text', count: 'double' },
    `SELECT text, sum(count) AS count FROM (SELECT ${FEATURE} AS text, count FROM counts WHERE kind = 'context')
     WHERE regexp_matches(text, '^([<>]|[A-D][=-]).') GROUP BY text ORDER BY 2 DESC, text LIMIT ${MAX_FEATURES}`,
  );
  await writeColumns(db, 'features', { text: 'text', id: 'int' }, { text, id: Int32Array.from(text.keys()) });
  const predicates = new Map(predicateSpellings.map((spelling, row) => [spelling, predicateOf[row]]));
  const { features, columns, functionWords } = indexFeatures(text, count, predicates);

  const weigher = new ContextWeigher(features, columns.length);
  const table = new ContextTableBuilder();
  let fact = -1;
  const finishFact = () => {
    const contexts = weigher.take().map(({ column, count, sets, score }) => {
      const { kind, feature } = columns[column];
      return { kind, feature, count, sets, score };
    });
    table.add(
      fact,
      contexts.filter(({ feature }) => feature >= 0),
    );
  };
  const query = `SELECT fact, id, count
    FROM (SELECT fact, ${FEATURE} AS text, count FROM counts JOIN fact_ids USING (noun, particle, predicate) WHERE kind = 'context')
    JOIN features USING (text) ORDER BY fact`;
  for await (const chunk of streamColumns(db, { fact: 'int', id: 'int', count: 'double' }, query)) {
    for (let row = 0; row < chunk.fact.length; row++) {
      if (chunk.fact[row] !== fact) finishFact();
      fact = chunk.fact[row];
      weigher.add(chunk.id[row], chunk.count[row]);
    }
  }
  finishFact();
  return { contexts: table.table(), functionWords: { text: functionWords } };
}

function indexFeatures(texts: readonly string[], counts: Float64Array, predicates: ReadonlyMap<string, number>) {
  const marked = texts.map((text) => {
    const kind = CONTEXT_KINDS.indexOf(text[0] === '<' ? 'BEFORE' : text[0] === '>' ? 'AFTER' : 'FUNCTION_WORD');
    const isFunctionWord = CONTEXT_KINDS[kind] === 'FUNCTION_WORD';
    const mark = text.slice(0, isFunctionWord ? 2 : 1);
    return { kind, isFunctionWord, mark, word: text.slice(mark.length) };
  });
  const functionWords = [...new Set(marked.filter((each) => each.isFunctionWord).map(({ word }) => word))].sort();
  const functionWordIds = new Map(functionWords.map((word, id) => [word, id]));

  const columns: Column[] = [];
  const columnOf = new Map<string, number>();
  const features = marked.map(({ kind, isFunctionWord, mark, word }, row): MarkedFeature => {
    const feature = (isFunctionWord ? functionWordIds : predicates).get(word) ?? -1;
    const key = `${kind} ${feature}`;
    const column = columnOf.get(key) ?? columns.push({ kind, feature }) - 1;
    columnOf.set(key, column);
    return { mark, column, count: counts[row] };
  });
  return { features, columns, functionWords };
}
