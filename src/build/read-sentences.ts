import type { DuckDBConnection } from '@duckdb/node-api';
import { readColumns, streamColumns } from '../common/columns.js';
import type { Sentences } from '../scoring/cooccurrence.js';
import { WEIGHT_UNIT } from './attach-counts.js';
import type { Vocabulary } from './vocabulary.js';

/** Past this many words, sentences are sampled by a hash of their content, which bounds memory. */
const MAX_TOKENS = 60_000_000;
const END = -1;

/** 53 bits, which a double holds exactly. */
const keyOf = (role: string) => `(hash(text, '${role}') >> 11)::DOUBLE`;

/** Each sentence as its distinct words. */
export async function readSentences(db: DuckDBConnection, vocabulary: Vocabulary): Promise<Sentences> {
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

  // Words cross as hashes. A join would turn them into ids, but would not keep a sentence's words together.
  const wordOf = new Map<number, number>();
  for (const role of ['noun', 'predicate'] as const) {
    const spellings = await readColumns(
      db,
      { id: 'int', key: 'double' },
      `SELECT id, ${keyOf(role)} AS key FROM ${role}s`,
    );
    spellings.key.forEach((key, row) => wordOf.set(key, vocabulary[`${role}Of`][spellings.id[row]]));
  }
  const keys = (role: string) => `list_transform(string_split(${role}, ' '), lambda text: ${keyOf(role)})`;
  const query = `SELECT unnest(${keys('noun')} || ${keys('predicate')} || [${END}]) AS key, weight / ${WEIGHT_UNIT} AS weight
    ${rows} AND hash(noun, predicate) % 1000000 < ${Math.ceil(share * 1_000_000)}`;

  const lastSeenAt = new Int32Array(vocabulary.words.length).fill(-1);
  let [sentence, token] = [0, 0];
  for await (const chunk of streamColumns(db, { key: 'double', weight: 'float' }, query)) {
    for (let row = 0; row < chunk.key.length && sentence < weight.length; row++) {
      const id = wordOf.get(chunk.key[row]) ?? -1;
      if (chunk.key[row] === END) {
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
