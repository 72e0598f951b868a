import { literalPath, withDuckDB } from '../../src/common/duckdb.js';

/** The rows of Parquet files of counts, summed and sorted, as `source kind noun/particle/predicate/other count`. */
export function readCounts(files) {
  const sql = `
    SELECT source || ' ' || kind || ' ' || concat_ws('/', noun, particle, predicate, other) || ' ' || sum(count)
    FROM read_parquet(string_split($1, '\n')) GROUP BY source, kind, noun, particle, predicate, other ORDER BY 1`;
  const paths = files.map(literalPath).join('\n');
  return withDuckDB({}, async (db) => (await db.runAndReadAll(sql, [paths])).getRows().flat());
}

const NOUNS = ['犬', '猫', '鳥', '馬', '牛', '熊', '猿'];
const DEEDS = ['公園を走る', '水を飲まない', '肉や魚を食べた', '家の庭で遊んでいる', '果物などの食べ物を探す'];

/** Lines of which `distinct` differ, each recurring at a long distance. */
export function corpus(lines, distinct) {
  const line = (n) => `${n}日目に${NOUNS[n % NOUNS.length]}が${DEEDS[n % DEEDS.length]}。\n`;
  return Array.from({ length: lines }, (_, n) => line(n % distinct)).join('');
}
