import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { withDuckDB } from '../../src/common/duckdb.js';
import { parseCount } from '../../src/corpus/parse-count.js';
import { fact, folder, read, readPath, write } from './read.js';

const LINES = ['犬が吠える。', '猫が眠る。'];
const FACTS = [fact('犬', 'が', '吠える', 1200), fact('パン', 'を', '焼く', 3)];

test.each([
  ['a', '{"title":"犬の話","text":"犬が吠える。"}\n\n{"text":"猫が眠る。"}'],
  ['a', '{"id":1,"turns":[{"who":"はなこ","said":"犬が吠える。"},{"said":"猫が眠る。"}]}'],
  ['a', '{\n"text":"犬が吠える。"\n}\n{\n"turns":[{"text":"猫が眠る。"}]\n}'],
  ['a', '{"id":{"0":"a","1":"b"},"body":{"0":"犬が吠える。","1":"猫が眠る。"}}'],
  ['a', '["犬が吠える。\\r\\n猫が眠る。"]'],
  ['a', '{"content":"<p><b>犬</b>が吠える。</p><script>a(\'です\')</script>猫が&#x7720;る。"}'],
  ['a.csv', 'id,text\n1,"<a href=x>犬</a>が吠える。\n猫が眠る。<br>"'],
  ['a.csv', '調査の結果,,\n\n番号,名前,感想\n1,はなこ,犬が吠える。\n,,\n2,たろう,"猫が眠る。"'],
  ['a.csv', 'sep=;\nid;本文\n1;"犬が吠える。\n猫が眠る。"'],
  ['a.csv', 'text\n"犬が吠える。"\n猫が眠る。'],
  ['a.csv', '犬が吠える。\n猫が眠る。'],
  ['a', '1\tjpn\t犬が吠える。\n2\tjpn\t猫が眠る。'],
  ['a', '犬が吠える。\t5\n猫が眠る。\t1'],
])('finds the text in %s: %j', async (name, content) => {
  expect(await read(name, content)).toEqual(LINES);
});

test('asks which field is meant, and takes a name, a path or a number', async () => {
  const table = 'q,a\n犬が吠える。,猫が眠る。\n';
  await expect(read('a.csv', table)).rejects.toThrow('could be in "q", "a"');
  expect(await read('a.csv', table, { field: ['Q', '2'] })).toEqual(LINES);
  await expect(read('a.csv', table, { field: ['b'] })).rejects.toThrow('no text field "b"');
  const json = '{"text":"犬が吠える。","reply":{"text":"猫が眠る。"}}';
  expect(await read('a.json', json, { field: ['reply.text'] })).toEqual([LINES[1]]);
});

test('counts the prose that it leaves in other fields', async () => {
  const { skipped } = await readPath(write('a.json', '[{"text":"犬が吠える。","note":"猫が眠る。"}]'));
  expect(skipped).toEqual({ 'texts in "note", which --field can add': 1 });
});

test('streams JSON that is too large to parse whole', async () => {
  const records = Array.from({ length: 900 }, (_, i) => ({ text: LINES[i % 2], padding: 'x'.repeat(10_000) }));
  expect(await read('a.json', JSON.stringify({ data: records }))).toEqual(records.map(({ text }) => text));
});

test.each([
  ['a.json', '[{"text":"犬が吠える。"},', 'truncated'],
  ['a.jsonl', '{"text":"犬が吠える。"}\n{"text":"猫', 'line 2'],
  ['a.csv', 'case,predicate,count\nを,焼く,3', 'no column called "noun"'],
  ['a.csv', 'id,text\n1,"犬が吠える。\n2,猫が眠る。', 'row 2 is never closed'],
  ['a.csv', 'text,id\n犬が吠え,猫が眠る。,1\n鳥が飛ぶ。,2', 'more than 2 cells'],
  ['a.csv', 'noun,case,predicate,count\n犬,が,吠える,1.200', '"1.200"'],
  ['a.csv', 'noun,case,predicate,count\n犬,が,吠える,-1', '"-1"'],
  ['a.csv', 'noun,case,predicate,score\n犬,が,吠える,7', '"score" may be the count'],
])('refuses %s: %j', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test.each([
  'noun,case,predicate,count\n犬,が,吠える,"1,200"\nパン,を,焼く,3',
  '集計表\n頻度;述語;格;名詞\n１２００;吠える;ガ格;犬\n3.0;焼く;WO;ﾊﾟﾝ\n1203;;;合計',
  '犬\tが\t吠える\t1200\nパン\tを\t焼く\t3',
  '吠える\tガ\t犬/いぬ\t1200\n焼く\tヲ\tパン\t3',
  '\x1b[32m犬\x1b[0m,が,吠える,1200\nパン\0,を,焼く,3',
  '犬 が 吠える 1200\nパン を 焼く 3',
  '{"facts":[{"noun":"犬","case":"GA","predicate":"吠える","count":1200},{"noun":"パン","case":"WO","predicate":"焼く","count":3}]}',
])('reads the facts in %j', async (content) => {
  expect(await read('facts', content)).toEqual(FACTS);
});

test('reads negation, and counts rows that are no facts', async () => {
  const { items, skipped } = await readPath(write('a.csv', 'noun,case,verb,negated\n犬,が,飛ぶ,TRUE\n犬,も,走る,'));
  expect([items, skipped]).toEqual([[fact('犬', 'が', '飛ぶ', 1, true)], { 'rows whose particle is not a case': 1 }]);
});

test('parses counts as they are typed', () => {
  const typed = ['1 234', '1.234.567', '1,234.5', '2,5', '1.2E+3', '1.234', '0x10', '', '1e99'];
  expect(typed.map(parseCount)).toEqual([1234, 1234567, 1234.5, 2.5, 1200, ...Array(4).fill(undefined)]);
});

test('reads Parquet for its text or its facts, packed or not', async () => {
  const [texts, facts] = [join(folder, 'a[1].parquet'), join(folder, 'facts.parquet')];
  await withDuckDB({}, async (db) => {
    await db.run(`COPY (SELECT 1 AS id, [{said: '犬が吠える。'}, {said: '猫が眠る。'}] AS turns) TO '${texts}'`);
    await db.run(
      `COPY (SELECT '犬' AS noun, 'が' AS "case", '吠える' AS predicate, 1200::BIGINT AS count) TO '${facts}'`,
    );
  });
  expect((await readPath(texts)).items).toEqual(LINES);
  expect(await read('packed', gzipSync(readFileSync(facts)))).toEqual([FACTS[0]]);
  await expect(read('cut', readFileSync(texts).subarray(0, -9))).rejects.toThrow('cut: its Parquet data is truncated');
});

test('a field that only speaks of tags is kept as it is', async () => {
  const text = '<title>を書き、</p>で閉じる。';
  expect(await read('a.json', JSON.stringify({ text }))).toEqual([text]);
});
