import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openKnowledgeBase } from '../../src/knowledge-base/open-knowledge-base.js';
import { TABLE_NAMES } from '../../src/knowledge-base/table-formats.js';
import { writeKnowledgeBase } from '../../src/knowledge-base/write-knowledge-base.js';
import { scratchFolder } from '../run-cli.js';
import { smallTables } from '../small-tables.js';

const scratch = scratchFolder();
const provenance = { sources: [{ name: 'notes', sentences: 3, weight: 1 }], parameters: {} };
const plain = (table) => JSON.parse(JSON.stringify(table));

async function written(name, tables = smallTables()) {
  const folder = join(scratch, name);
  await writeKnowledgeBase(folder, tables, provenance);
  return folder;
}

test('every table is read as it was written, whatever the folder is called', async () => {
  const knowledgeBase = await openKnowledgeBase(await written("it's [a] *常識?/id=1"));
  for (const name of TABLE_NAMES) expect(plain(await knowledgeBase.table(name))).toEqual(plain(smallTables()[name]));
});

test('the id follows the content, not the names of the sources', async () => {
  const idOf = async (tables, name) =>
    (
      await writeKnowledgeBase(join(scratch, 'id'), tables, {
        ...provenance,
        sources: [{ ...provenance.sources[0], name }],
      })
    ).id;
  const changed = smallTables();
  changed.facts.count[0]++;
  const id = await idOf(smallTables(), 'a');
  expect(await idOf(smallTables(), 'b')).toBe(id);
  expect(await idOf(changed, 'a')).not.toBe(id);
});

test("replacing a knowledge base keeps the user's own files in it", async () => {
  const folder = await written('with-notes');
  writeFileSync(join(folder, 'README.md'), 'mine');
  const changed = smallTables();
  changed.facts.count[0] = 12345;
  await written('with-notes', changed);
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toBe('mine');
  expect((await (await openKnowledgeBase(folder)).table('facts')).count[0]).toBe(12345);
});

test('a write that fails half way leaves the earlier knowledge base, and nothing else', async () => {
  const folder = await written('failing/kb');
  const { id } = (await openKnowledgeBase(folder)).manifest;
  await expect(written('failing/kb', { ...smallTables(), userDictionary: {} })).rejects.toThrow();
  expect((await openKnowledgeBase(folder)).manifest.id).toBe(id);
  expect(readdirSync(join(scratch, 'failing'))).toEqual(['kb']);
});

test("another program's folder is never replaced, even one with a manifest", async () => {
  mkdirSync(join(scratch, 'app'));
  writeFileSync(join(scratch, 'app/manifest.json'), '{"name": "app"}');
  await expect(written('app')).rejects.toThrow(/app is not a knowledge base/);
  expect(existsSync(join(scratch, 'app/words.parquet'))).toBe(false);
});

describe('is refused with its cause when', () => {
  const edit = (path, change) => writeFileSync(path, change(readFileSync(path)));
  const manifest = (change) => (folder) =>
    edit(join(folder, 'manifest.json'), (text) => JSON.stringify({ ...JSON.parse(text), ...change }));
  test.each([
    ['it is not there', (folder) => rmSync(folder, { recursive: true }), /does not exist/],
    ['it has no manifest', (folder) => rmSync(join(folder, 'manifest.json')), /has no manifest.json/],
    ['the manifest is cut short', (folder) => truncateSync(join(folder, 'manifest.json'), 40), /not valid JSON/],
    ['the manifest lacks a field', manifest({ nouns: undefined }), /"nouns" is missing/],
    ['its format is newer', manifest({ formatVersion: 2, nouns: undefined }), /format version 2.*Upgrade/],
    ['a table is missing', (folder) => rmSync(join(folder, 'similar.parquet')), /similar.parquet is missing/],
    ['a table is cut short', (folder) => truncateSync(join(folder, 'facts.parquet'), 9), /facts.parquet has 9 bytes/],
    [
      'a byte has changed',
      (folder) => edit(join(folder, 'facts.parquet'), (bytes) => bytes.fill(7, 30, 31)),
      /checksum/,
    ],
  ])('%s', async (name, damage, cause) => {
    const folder = await written(name);
    damage(folder);
    await expect(openKnowledgeBase(folder).then((opened) => opened.table('facts'))).rejects.toThrow(cause);
  });
});
