import type { DuckDBConnection } from '@duckdb/node-api';
import { streamColumns } from '../common/columns.js';
import type { Sentences } from '../scoring/cooccurrence.js';
import { WEIGHT_UNIT } from './attach-counts.js';
import type { Tally } from './tally.js';
import type { Vocabulary } from './vocabulary.js';

/** Past this many words, sentences are sampled by a hash of their content, which bounds memory. */
const MAX_TOKENS = 60_000_000;
const END = -1;

/** Each sentence as its distinct words. */
export async function readSentences(db: DuckDBConnection, tally: Tally, vocabulary: Vocabulary): Promise<Sentences> {
  const rows = `FROM counts WHERE kind = 'words'`;
  const size = await db.runAndReadAll(`
    SELECT count(*)::DOUBLE, coalesce(sum(len(string_split(noun || ' ' || predicate, ' '))), 0)::DOUBLE ${rows}`);
  const [sentences, tokens] = size.getRows()[0] as number[];
  const share = Math.min(1, MAX_TOKENS / Math.max(tokens, 1));
  // The margin is for a sample that comes out larger than its share.
  const room = (count: number) => Math.min(count, Math.ceil(count * share * 1.1));
  const start = new Int32Array(room(sentences) + 1);
  const weight = new Float32Array(room(sentences));
  const word = new Int32Array(room(tokens));

  // An enum turns spellings into numbers within the row, so that a sentence's words stay together without a sort.
  await db.run(`CREATE TYPE noun AS ENUM (SELECT text FROM nouns ORDER BY id);
    CREATE TYPE predicate AS ENUM (SELECT text FROM predicates ORDER BY id)`);
  const codes = (column: string) =>
    `list_transform(string_split(${column}, ' '), lambda text: enum_code(try_cast(text AS ${column}))::INTEGER)`;
  const nounSpellings = tally.nouns.text.length;
  const query = `SELECT spelling, weight / ${WEIGHT_UNIT} AS weight FROM (
      SELECT unnest(${codes('noun')} || list_transform(${codes('predicate')}, lambda code: code + ${nounSpellings}) || [${END}]) AS spelling, weight
      ${rows} AND hash(noun, predicate) % 1000000 < ${Math.ceil(share * 1_000_000)}
    ) WHERE spelling IS NOT NULL`;

  const wordOf = Int32Array.from([...vocabulary.nounOf, ...vocabulary.predicateOf]);
  const lastSeenAt = new Int32Array(vocabulary.words.length).fill(-1);
  let [sentence, token] = [0, 0];
  for await (const chunk of streamColumns(db, { spelling: 'int', weight: 'float' }, query)) {
    for (let row = 0; row < chunk.spelling.length && sentence < weight.length; row++) {
      const id = wordOf[chunk.spelling[row]] ?? -1;
      if (chunk.spelling[row] === END) {
        weight[sentence++] = chunk.weight[row];
        start[sentence] = token;
      } else if (id >= 0 && lastSeenAt[id] !== sentence && token < word.length) {
        lastSeenAt[id] = sentence;
        word[token++] = id;
      }
    }
  }
  return {
    start: start.subarray(0, sentence + 1),
    word: word.subarray(0, start[sentence]),
    weight: weight.subarray(0, sentence),
  };
}
