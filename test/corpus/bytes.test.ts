import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { listInputs } from '../../src/corpus/list-inputs.js';
import { readTable, readText } from '../../src/corpus/read-text.js';
import { splitLines } from '../../src/corpus/split-lines.js';
import { runCli } from '../run-cli.js';
import { folder, read, readPath, write } from './read.js';

const LINES = ['犬が吠える。', '猫がソファで眠る。'];
const TEXT = `${LINES.join('\n')}\n`;
const compress = (tool, input) => execFileSync(tool, ['-c'], { input });

function archive(name, files) {
  for (const [path, content] of Object.entries(files)) write(`${name}.d/${path}`, content);
  const [tool, flags] = name.endsWith('.zip') ? ['zip', '-q'] : ['tar', '-czf'];
  execFileSync(tool, [flags, `../${name}`, ...Object.keys(files)], { cwd: join(folder, `${name}.d`) });
  return join(folder, name);
}

describe('listing', () => {
  test('sorts files, folders and globs, and takes no file twice', async () => {
    const [b, a] = [write('list/sub/b.jsonl.gz', ''), write('list/a[1].txt', '')];
    symlinkSync('..', join(folder, 'list/sub/loop'));
    const inputs = await listInputs([b, join(folder, 'list'), join(folder, 'list/*.txt'), a]);
    expect(inputs.map(({ path, source }) => [path, source])).toEqual([
      [a, 'a[1]'],
      [b, 'b'],
    ]);
  });

  test('names what is missing', async () => {
    await expect(listInputs(['nowhere.txt'])).rejects.toThrow('nowhere.txt: there is no such file');
    await expect(listInputs([join(folder, '*.none')])).rejects.toThrow('no file matches');
  });

  test('skips and counts what a folder holds besides a corpus', async () => {
    const files = {
      'a.txt': TEXT,
      'README.md': '説明を読む。',
      '.git/x': TEXT,
      'en.txt': 'Hello.',
      blob: Buffer.alloc(99),
    };
    for (const [name, content] of Object.entries(files)) write(`mixed/${name}`, content);
    const { items, skipped } = await readPath(join(folder, 'mixed'));
    expect(items).toEqual(LINES);
    expect(Object.keys(skipped).join('\n')).toMatch(
      /hidden[^]*README[^]*blob: it is binary[^]*en.txt: it is not Japanese/,
    );
  });
});

describe.each(['gzip', 'bzip2', 'xz', 'zstd'])('%s', (tool) => {
  test('is told by content, and read past its first stream', async () => {
    const bytes = Buffer.concat(LINES.map((line) => compress(tool, `${line}\n`)));
    expect(await readPath(write(tool, bytes))).toEqual({ items: LINES, skipped: {}, bytes: bytes.length });
  });

  test('is refused wherever it is cut', async () => {
    const bytes = compress(tool, TEXT.repeat(50));
    for (let length = 6; length < bytes.length; length++) {
      await expect(read('cut', bytes.subarray(0, length))).rejects.toThrow(`cut: its ${tool} data is truncated`);
    }
  });
});

describe.each(['zip', 'tar.gz'])('%s', (type) => {
  const files = {
    'a.txt.gz': gzipSync(TEXT),
    'en.txt': 'Hello. '.repeat(20_000),
    'b.json': '["鳥が飛ぶ。"]',
    README: TEXT,
  };

  test('gives each of its files its own format', async () => {
    const path = archive(`a.${type}`, files);
    const { items, skipped, bytes } = await readPath(path);
    expect(items).toEqual([...LINES, '鳥が飛ぶ。']);
    expect(Object.values(skipped)).toEqual([1, 1]);
    expect(bytes).toBe(readFileSync(path).length);
    expect((await runCli(['extract'], { input: readFileSync(path) })).stdout).toContain('fact\t鳥\tが\t飛ぶ');
  });

  test('is refused when truncated or without Japanese', async () => {
    const bytes = readFileSync(archive(`b.${type}`, files));
    await expect(read('cut', bytes.subarray(0, -40))).rejects.toThrow('truncated');
    await expect(readPath(archive(`c.${type}`, { 'en.txt': 'Hello.' }))).rejects.toThrow('en.txt: it is not Japanese');
  });
});

describe('encodings', () => {
  test.each(['utf-8', 'utf-16le', 'utf-16be', 'shift_jis', 'euc-jp'])(
    '%s is found, even in a tiny file',
    async (name) => {
      expect(await read('a.txt', iconv.encode('犬が吠える', name))).toEqual(['犬が吠える']);
      expect(await read('a.txt', iconv.encode('header\r\n'.repeat(20_000) + TEXT, name))).toEqual(LINES);
    },
  );

  test('ISO-2022-JP is found', async () => {
    expect(await read('a.txt', '\x1b$B8$$,KJ$($k\x1b(B\n')).toEqual(['犬が吠える']);
  });

  test('the wave dash is the same in each', async () => {
    expect(await read('a.txt', iconv.encode('犬が吠える～', 'shift_jis'))).toEqual(await read('a.txt', '犬が吠える〜'));
  });

  test('a wrong, mixed or foreign one is refused', async () => {
    const legacy = iconv.encode(TEXT, 'shift_jis');
    await expect(read('a.txt', legacy, { encoding: 'utf-8' })).rejects.toThrow('line 1 is not valid utf-8');
    await expect(read('a.txt', Buffer.concat([Buffer.from(TEXT), legacy]))).rejects.toThrow('line 3 is not valid');
    await expect(read('a.txt', Buffer.from(TEXT).subarray(0, -2))).rejects.toThrow('truncated');
    await expect(read('a.txt', '狗在叫。猫在睡觉。')).rejects.toThrow('not Japanese');
    await expect(read('a.txt', iconv.encode('개가 짖는다. '.repeat(50), 'euc-kr'))).rejects.toThrow('not Japanese');
  });

  test('a stray byte in a long file is counted, and a replacement character of its own is not', async () => {
    const path = write(
      'stray.txt',
      Buffer.concat([Buffer.from(`${TEXT.repeat(200)}\ufffd`), Buffer.from([0xff, 0x0a])]),
    );
    expect((await readPath(path)).skipped[`${path}: bytes that are not valid utf-8`]).toBe(1);
    await expect(readText(path)).rejects.toThrow('line 401');
  });

  test('small files are read whole in the same way', async () => {
    const path = write('words.csv.xz', compress('xz', iconv.encode('犬;いぬ\r\n;\r\n"猫;";ねこ', 'shift_jis')));
    expect(await readTable(path)).toEqual([
      ['犬', 'いぬ'],
      ['猫;', 'ねこ'],
    ]);
  });

  test('--encoding takes everyday names and refuses others', async () => {
    const input = iconv.encode(TEXT, 'shift_jis');
    expect((await runCli(['extract', '--encoding', 'CP932'], { input })).stdout).toContain('fact\t犬\tが\t吠える');
    expect(await runCli(['extract', '--encoding', 'x'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('euc-jp'),
    });
  });
});

describe('limits', () => {
  test('layers', async () => {
    const layers = (n) => (n === 0 ? TEXT : gzipSync(layers(n - 1)));
    expect(await read('a.gz', layers(5))).toEqual(LINES);
    await expect(read('a.gz', layers(6))).rejects.toThrow('more than 5 layers');
    await expect(read('a.xz', compress('xz', compress('xz', TEXT)))).rejects.toThrow('xz in xz');
  });

  test('expansion', async () => {
    const megabyte = gzipSync(`${'a'.repeat(1 << 20)}\n`);
    await expect(read('a.gz', Buffer.concat(Array(300).fill(megabyte)))).rejects.toThrow('expands far more');
  });

  test('line length', async () => {
    async function* endless() {
      for (const chunk = 'あ'.repeat(1 << 20); ;) yield chunk;
    }
    await expect(splitLines('a', endless())[Symbol.asyncIterator]().next()).rejects.toThrow('a: line 1 is longer');
  });

  test('a long line is cut into batches, whole characters and all', async () => {
    const line = `あ${'𠮷が'.repeat(200_000)}`;
    const pieces = await read('a.txt', line);
    expect(pieces.join('') === line && pieces.length > 1 && pieces.every((piece) => piece.isWellFormed())).toBe(true);
  });

  test('nesting', async () => {
    await expect(read('a.json', '['.repeat(9000))).rejects.toThrow('nest more than');
    await expect(read('a.jsonl', `${'['.repeat(9000)}${']'.repeat(9000)}\n[]`)).rejects.toThrow('nest more than');
    await expect(read('a.html', '<div>'.repeat(9000))).rejects.toThrow('nest more than');
  });
});
