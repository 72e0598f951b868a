import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { decode } from '../../src/corpus/bytes/decode.js';
import { FORMATS } from '../../src/corpus/read-options.js';
import { findDialect, splitRows } from '../../src/corpus/records/split-rows.js';
import { Unwrapper } from '../../src/corpus/unwrapper.js';
import { read } from './read.js';

const RUNS = { seed: 1, numRuns: 150 };
const word = fc.constantFrom('犬', '子供', 'パン', '表', '能力', 'A&B', '"本"', 'x,y', 'a<b', '[注]');
const sentence = fc.tuple(word, word, fc.constantFrom('見る', '探した')).map(([a, b, c]) => `その${a}が${b}を${c}。`);
const sentences = fc.array(sentence, { minLength: 1, maxLength: 30 });
const encoding = fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'shift_jis', 'euc-jp');
const lineEnd = fc.constantFrom('\n', '\r\n', '\r');

const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const quote = (text) => `"${text.replaceAll('"', '""')}"`;
const table = (separator) => (lines) =>
  [`id${separator}text`, ...lines.map((line, i) => i + separator + quote(line))].join('\n');
const WRITERS = {
  text: (lines) => lines.join('\n\n'),
  aozora: (lines) => `題\n人\n\n${lines.join('［＃注］\n').replaceAll('犬', '犬《いぬ》')}\n底本：「本」`,
  html: (lines) => `<html>${lines.map((line) => `<p>${escape(line)}\n`).join('')}`,
  mediawiki: (lines) => `<mediawiki><page><text>${escape(escape(lines.join('\n')))}</text></page></mediawiki>`,
  wikiextractor: (lines) => `<doc id="1" title="題">\n題\n${escape(lines.join('\n'))}\n</doc>`,
  json: (lines) => JSON.stringify({ rows: lines.map((said) => ({ said })) }, null, 1),
  jsonl: (lines) => lines.map((text) => JSON.stringify({ text })).join('\n'),
  csv: table(','),
  semicolons: table(';'),
  tsv: table('\t'),
};

async function* inChunks(whole, size) {
  for (let at = 0; at < whole.length; at += size) yield whole.slice(at, at + size);
}

async function collect(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

test('sentences come back the same from any format, encoding, line end and compression', async () => {
  const format = fc.constantFrom(...Object.keys(WRITERS));
  const property = fc.asyncProperty(
    sentences,
    format,
    encoding,
    lineEnd,
    fc.boolean(),
    fc.boolean(),
    async (lines, format, encoding, end, addBOM, zip) => {
      const bytes = iconv.encode(WRITERS[format](lines).replaceAll('\n', end), encoding, { addBOM });
      expect(await read('nameless', zip ? gzipSync(bytes) : bytes)).toEqual(lines);
    },
  );
  await fc.assert(property, { ...RUNS, numRuns: 400 });
});

test('decoding does not depend on where the chunks end', async () => {
  const property = fc.asyncProperty(
    sentences,
    encoding,
    lineEnd,
    fc.integer({ min: 1, max: 40 }),
    async (lines, encoding, end, size) => {
      const bytes = iconv.encode(['id', ...lines].join(end), encoding);
      expect((await collect(decode('a', inChunks(bytes, size), {}))).join('')).toBe(['id', ...lines].join('\n'));
    },
  );
  await fc.assert(property, RUNS);
});

test('nor do the rows of a table', async () => {
  const property = fc.asyncProperty(sentences, fc.integer({ min: 1, max: 40 }), async (lines, size) => {
    const cells = lines.map((line) => line.replace('が', 'が\n'));
    const text = WRITERS.csv(cells);
    const rows = (await collect(splitRows('a', inChunks(text, size), findDialect(text)))).flat();
    expect(rows.slice(1).map((row) => row[1])).toEqual(cells);
  });
  await fc.assert(property, RUNS);
});

test('wrapping at any margin breaks no sentence and loses no character', () => {
  const many = fc.array(sentence, { minLength: 30, maxLength: 300, size: 'max' });
  const property = fc.property(many, fc.integer({ min: 10, max: 45 }), (lines, width) => {
    const text = lines.join('').replace(/[ -~]/g, '字');
    const unwrapper = new Unwrapper();
    const paragraphs = [...unwrapper.add(text.match(new RegExp(`.{1,${width}}`, 'g'))), ...unwrapper.end()];
    expect(paragraphs.join('')).toBe(text);
    expect(paragraphs.filter((paragraph) => !paragraph.endsWith('。'))).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test('a damaged file is read, or refused by name, in whatever format it is taken to be', async () => {
  const junk = fc.constantFrom('', '"', '\n', '\t', '<', '{{', ']]', '\0', '《', '［＃', ',', '{"__proto__":', '\\');
  const format = fc.option(fc.constantFrom(...FORMATS), { nil: undefined, freq: 2 });
  const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(20), junk), { maxLength: 4 });
  const property = fc.asyncProperty(
    sentences,
    fc.constantFrom(...Object.values(WRITERS)),
    edits,
    format,
    async (lines, writer, edits, format) => {
      const text = edits.reduce(
        (text, [at, cut, junk]) => text.slice(0, at) + junk + text.slice(at + cut),
        writer(lines),
      );
      const outcome = await read('damaged', text, { format }).then(() => 'read', String);
      expect(outcome).toMatch(/^read$|^UserError: \S*damaged/);
    },
  );
  await fc.assert(property, { ...RUNS, numRuns: 500 });
});
