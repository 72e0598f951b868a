import { ContextTableBuilder } from '../../src/build/context-table.js';
import { gatherContexts } from '../../src/build/gather-contexts.js';
import { predicateVectors } from '../../src/build/predicate-vectors.js';
import { withDuckDB } from '../../src/common/duckdb.js';
import { CONTEXT_KINDS } from '../../src/knowledge-base/tables.js';
import { rowOf } from '../../src/scoring/embed.js';
import { slotOf } from '../../src/scoring/slot.js';
import { sparseMatrix } from '../../src/scoring/sparse-matrix.js';
import { cosine } from '../../src/scoring/vectors.js';

const LEMMAS = ['徐行する', '止まる', '笑う'];

function gather(rows) {
  return withDuckDB({}, async (db) => {
    await db.run(`CREATE TABLE counts (kind TEXT, noun TEXT, particle TEXT, predicate TEXT, other TEXT, count DOUBLE);
      CREATE TABLE fact_ids AS FROM (VALUES ('ブレーキ', 'を', 'かける', 0), ('ブレーキ', 'を', '掛ける', 0), ('冗談', 'を', '言う', 1))
        AS rows(noun, particle, predicate, fact)`);
    for (const row of rows) await db.run(`INSERT INTO counts VALUES ('context', $1, 'を', $2, $3, $4)`, row);
    const predicateOf = Int32Array.of(0, 1, 2, 1);
    const { contexts, functionWords } = await gatherContexts(db, [...LEMMAS, 'とまる'], { predicateOf });
    return Array.from(contexts.fact, (fact, row) => {
      const kind = CONTEXT_KINDS[contexts.kind[row]];
      const text = (kind === 'FUNCTION_WORD' ? functionWords.text : LEMMAS)[contexts.feature[row]];
      return `${fact} ${kind} ${text} ${contexts.sets[row]} ${contexts.score[row].toFixed(2)}`;
    });
  });
}

describe('gatherContexts', () => {
  const ROWS = [
    ['ブレーキ', 'かける', '<徐行する >止まる D-咄嗟に', 1],
    ['ブレーキ', '掛ける', '>とまる', 2],
    ['ブレーキ', 'かける', '>笑う', 1],
    ['ブレーキ', 'かける', '>つんのめる', 1],
    ['冗談', '言う', '>笑う A=ている', 2],
    ['漫画', '読む', '>笑う D-こっそり', 4],
  ];

  test('merges spellings, and takes MI on all the counts, kept or not', async () => {
    // Of 12 content features, ブレーキをかける has 6. 止まる: (3/6) / (3/12) = 2, so 1 - (1 + 3 ln 3)^-0.2 = 0.253.
    // 笑う: (1/6) / (7/12) < 1. 咄嗟に: (1/1) / (1/7) in F1 and F3, so 1 - (1 + ln 8)^-0.2 = 0.201. Scores are rounded up.
    expect(await gather(ROWS)).toEqual([
      '0 BEFORE 徐行する 0 0.14',
      '0 AFTER 止まる 0 0.26',
      `0 FUNCTION_WORD 咄嗟に ${0b1101} 0.21`,
      '1 AFTER 笑う 0 0.20',
      `1 FUNCTION_WORD ている ${0b0101} 0.25`,
    ]);
  });

  test('does not depend on the order of the counts', async () => {
    expect(await gather(ROWS.toReversed())).toEqual(await gather(ROWS));
  });

  test('gives nothing for counts without contexts', async () => {
    expect(await gather([])).toEqual([]);
  });
});

test('a full context table keeps what was seen most, wherever it comes', () => {
  const builder = new ContextTableBuilder(10);
  const often = [3, 50, 51, 52, 99];
  for (let fact = 0; fact < 100; fact++) {
    const count = often.includes(fact) ? 50 : 1 + (fact % 5);
    builder.add(fact, [{ kind: 0, feature: fact + 1, sets: 0, score: 0.5, count }]);
  }
  const { fact, feature } = builder.table();
  expect([...fact]).toEqual(often);
  expect([...feature]).toEqual(often.map((id) => id + 1));
});

test('predicates are alike by their arguments, and one without any by its kanji', () => {
  const words = ['パン', '米', '道', '食べる', 'いただく', '歩く', '食する'].map((lemma) => ({ lemma, count: 10 }));
  const facts = sparseMatrix(3, slotOf(0, words.length), (add) => {
    for (const noun of [0, 1]) for (const predicate of [3, 4]) add(noun, slotOf(1, predicate), 5);
    add(2, slotOf(1, 5), 10);
  });
  const vectors = predicateVectors(facts, { words, nounCount: 3 });
  const toEat = [1, 2, 3].map((row) => cosine(rowOf(vectors, 0), rowOf(vectors, row)));
  expect(toEat).toEqual([1, 0, 1].map((value) => expect.closeTo(value)));
});
