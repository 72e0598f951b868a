// Every reader against plain text: the same sentences, written in each format and timed through `joshiki extract`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { withDuckDB } from '../../dist/common/duckdb.js';
import { packagePath } from '../../dist/common/package-path.js';
import { readText } from '../../dist/corpus/read-text.js';

const SIZES = { small: 5_000, large: 1_000_000 };
const RUNS = { small: 2, large: 1 };

const run = (command, args, input) => execFileSync(command, args, { input, maxBuffer: 1 << 30, stdio: 'pipe' });
const joshiki = (...args) => run(process.execPath, [packagePath('dist/cli/main.js'), ...args]).toString();
const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const each = (items, write) => `${items.map(write).join('\n')}\n`;

/** The contents of a file in each format. */
async function filesOf(lines, folder) {
  const text = each(lines, String);
  const plain = join(folder, 'plain.txt');
  writeFileSync(plain, text);
  const records = lines.map((text, id) => ({ id, url: `https://example.org/${id}`, text }));
  const jsonl = each(records, (record) => JSON.stringify(record));
  writeFileSync(join(folder, 'records'), jsonl);
  await withDuckDB({}, (db) => db.run(`COPY (FROM read_json('${folder}/records')) TO '${folder}/p' (FORMAT parquet)`));

  const cabocha = joshiki('parse', plain);
  const sentences = sentencesOf(cabocha);
  const observations = joshiki('extract', plain);
  const facts = observations.split('\n').filter((line) => line.startsWith('fact\t'));
  const article = (line) => escape(`{{Infobox|a=b}}\n${escape(line).replace(/[ァ-ー]{3,}/g, '[[$&]]')}<ref>出典</ref>`);
  return {
    'plain.txt': text,
    'wrapped.txt': each(lines, (line) => line.match(/.{1,35}/gu).join('\n')),
    'shift-jis.txt': iconv.encode(text, 'shift_jis'),
    'euc-jp.txt': iconv.encode(text, 'euc-jp'),
    'utf-16.txt': iconv.encode(text, 'utf-16'),
    'text.gz': run('gzip', [], text),
    'text.bz2': run('bzip2', [], text),
    'text.xz': run('xz', [], text),
    'text.zst': run('zstd', [], text),
    'text.zip': run('zip', ['-qj', '-', plain]),
    'text.tar': run('tar', ['-cf', '-', '-C', folder, 'plain.txt']),
    'aozora.txt': `題\n著者\n\n${text.replace(/[一-鿿]{4}/g, '$&《よみがな》')}\n底本：「本」\n`,
    'page.html': `<html>${each(lines, (line) => `<p class="a"><span>${escape(line)}</span></p>`)}</html>`,
    'mediawiki.xml': `<mediawiki>${each(lines, (line) => `<page><ns>0</ns><text>${article(line)}</text></page>`)}</mediawiki>`,
    wikiextractor: each(lines, (line, id) => `<doc id="${id}" title="題">\n題\n\n${escape(line)}\n</doc>`),
    'records.jsonl': jsonl,
    'records.json': JSON.stringify(records, null, 2),
    'records.csv': `id,text\n${each(lines, (line, id) => `${id},"${line.replaceAll('"', '""')}"`)}`,
    'records.tsv': `id\ttext\n${each(lines, (line, id) => `${id}\t${line.replaceAll('\t', ' ')}`)}`,
    'records.parquet': readFileSync(join(folder, 'p')),
    'parsed.cabocha': cabocha,
    'parsed.knp': each(sentences, knpOf),
    'parsed.conllu': each(sentences, conlluOf),
    'tokens.mecab': cabocha.replace(/^\* \d+ .*\n/gm, ''),
    ngrams: each(sentences.flatMap(sevenGramsOf), (tokens) => `${tokens.join(' ')}\t20`),
    'facts.tsv': `noun\tcase\tpredicate\tcount\n${each(facts, (line) => `${line.slice('fact\t'.length)}\t2`)}`,
    observations,
  };
}

/** CaboCha's format as sentences of bunsetsu, each with its head and its words. */
function sentencesOf(cabocha) {
  const bunsetsuOf = (block) => {
    const [opening, ...lines] = block.split('\n');
    return {
      head: parseInt(opening),
      words: lines.map((line) => line.split('\t')[0].replace(/\s/g, '_')).filter(Boolean),
    };
  };
  const sentences = cabocha.split(/^EOS\n/m).map((block) =>
    block
      .split(/^\* \d+ /m)
      .slice(1)
      .map(bunsetsuOf),
  );
  return sentences.filter(({ length }) => length > 0);
}

function knpOf(sentence) {
  const word = (form) => `${form} ${form} ${form} 名詞 6 普通名詞 1 * 0 * 0 NIL`;
  return `${each(sentence, ({ head, words }) => [`* ${head}D`, `+ ${head}D`, ...words.map(word)].join('\n'))}EOS`;
}

function conlluOf(sentence) {
  let count = 0;
  const firstIds = sentence.map(({ words }) => (count += words.length) - words.length + 1);
  return each(sentence, ({ head, words }, b) => {
    const row = (form, i) => {
      const [target, label] = i === 0 ? [firstIds[head] ?? 0, 'B'] : [firstIds[b], 'I'];
      return [firstIds[b] + i, form, form, 'X', '_', '_', target, 'dep', '_', `SpaceAfter=No|BunsetuBILabel=${label}`];
    };
    return words.map((form, i) => row(form, i).join('\t')).join('\n');
  });
}

/** End to end, so that they hold as much text as the other files. */
function sevenGramsOf(sentence) {
  const words = sentence.flatMap(({ words }) => words);
  return Array.from({ length: Math.ceil(words.length / 7) }, (_, i) => words.slice(7 * i, 7 * i + 7));
}

function bestSeconds(path, runs) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    execFileSync(process.execPath, [packagePath('dist/cli/main.js'), 'extract', path], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    return (performance.now() - start) / 1000;
  });
  return Math.min(...times);
}

export default async function ({ corpus }) {
  const text = await readText(join(corpus, 'wikipedia-jaquad.txt.xz'));
  const folder = mkdtempSync(join(tmpdir(), 'joshiki-readers-'));
  const table = {};
  try {
    for (const [size, characters] of Object.entries(SIZES)) {
      const lines = text.slice(0, characters).split('\n').filter(Boolean);
      let plain;
      for (const [name, content] of Object.entries(await filesOf(lines, folder))) {
        writeFileSync(join(folder, name), content);
        const seconds = bestSeconds(join(folder, name), RUNS[size]);
        plain ??= seconds;
        table[name] = {
          ...table[name],
          [`${size}, s`]: +seconds.toFixed(2),
          [`${size} ÷ plain`]: +(seconds / plain).toFixed(2),
        };
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  console.table(table);
}
