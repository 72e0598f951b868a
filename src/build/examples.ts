import type { DuckDBConnection } from '@duckdb/node-api';
import { readColumns } from '../common/columns.js';
import type { ExampleTable } from '../knowledge-base/tables.js';

const EXAMPLES_PER_FACT = 3;
/** Past this many, every fact's first example is kept before any fact's second. It bounds memory. */
const MAX_EXAMPLES = 1_500_000;
const EASY_LENGTH = 25;

/** For each fact, the sentences from the weightiest sources that are nearest a length that is easy to read. */
export function chooseExamples(db: DuckDBConnection): Promise<ExampleTable> {
  return readColumns(
    db,
    { fact: 'int', text: 'text', source: 'text' },
    `FROM (
       SELECT fact, other AS text, min(source) AS source,
         row_number() OVER (PARTITION BY fact ORDER BY max(units) DESC, abs(length(other) - ${EASY_LENGTH}), other) AS rank
       FROM counts JOIN fact_ids USING (noun, particle, predicate) WHERE kind = 'example' GROUP BY fact, other
       QUALIFY rank <= ${EXAMPLES_PER_FACT} ORDER BY rank, fact LIMIT ${MAX_EXAMPLES}
     ) ORDER BY fact, rank`,
  );
}
