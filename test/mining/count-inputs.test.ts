import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CLI, runCli, scratchFolder } from '../run-cli.js';
import { corpus, readCounts } from './counts.js';

const scratch = scratchFolder();
const newFolder = () => mkdtempSync(join(scratch, "it's [a] folder-"));

function write(name, content, folder = newFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function count(args, out = newFolder(), input = '') {
  const { code, stdout, stderr } = await runCli(['count', ...args, '--out', out], { input });
  return { code, stderr, out, files: stdout.split('\n').slice(0, -1) };
}

test('a repeated sentence counts once in each file', async () => {
  const first = write('a.txt', '犬が吠える。犬が吠える。\n庭で犬が吠えた。\n猫は水を飲まない。\n');
  const rows = await readCounts((await count([first, '-'], newFolder(), '犬が吠える。\n')).files);
  expect(rows).toEqual(
    expect.arrayContaining([
      'a sentences /// 3.0',
      'a fact 犬/が/吠える/ 2.0',
      'a negated 水/を/飲む/ 1.0',
      'a context 犬/が/吠える/C-で A=た 1.0',
      'a words 庭 犬//吠える/ 1.0',
      'a example 犬/が/吠える/庭で犬が吠えた。 1.0',
      'stdin fact 犬/が/吠える/ 1.0',
    ]),
  );
});

test('counts do not depend on workers, encoding or line ends', async () => {
  const text = corpus(20_000, 12_000);
  const utf16 = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const one = await readCounts((await count([write('a.txt', text), '--workers', '1'])).files);
  const three = await readCounts((await count([write('a.txt', utf16), '--workers', '3', '--memory', '256MB'])).files);
  expect(three).toEqual(one);
  expect(one).toContain('a sentences /// 12000.0');
  expect(one.filter((row) => row.startsWith('a example 公園/を/走る/'))).toHaveLength(3);
});

test('n-grams are weighted by their counts', async () => {
  const ngrams = write('a.tsv', '犬 が 吠える\t120\n犬 が 吠える 。\t30\n');
  expect(await readCounts((await count([ngrams, '--format', 'ngram'])).files)).toContain('a fact 犬/が/吠える/ 150.0');
});

test('a user dictionary splits the text and is recorded', async () => {
  const args = [write('a.txt', 'もふもふるんが走る。'), '--user-dictionary', write('words.txt', 'もふもふるん\n')];
  const rows = await readCounts((await count([...args, '--no-examples'])).files);
  expect(rows).toContain('a fact もふもふるん/が/走る/ 1.0');
  expect(rows.filter((row) => /^a (dictionary|example)/.test(row))).toEqual([
    expect.stringContaining('///もふもふるん,'),
  ]);
});

test('counts are reused until their input changes, and then replaced', async () => {
  const folder = newFolder();
  const inputs = [write('a.txt', '犬が吠える。', folder), write('b.txt', '猫が鳴く。', folder)];
  const { files, out } = await count(inputs);
  const { ino, mtimeMs } = statSync(files[0]);
  write('b.txt', '鳥が飛ぶ。', folder);
  const again = await count(inputs, out);
  expect(statSync(again.files[0])).toMatchObject({ ino, mtimeMs });
  const rows = await readCounts(readdirSync(out).map((name) => join(out, name)));
  expect(rows.filter((row) => row.includes(' fact '))).toEqual(['a fact 犬/が/吠える/ 1.0', 'b fact 鳥/が/飛ぶ/ 1.0']);
  expect((await count([out])).files).toEqual(again.files);
});

test('a killed run keeps the files that it finished, and the next one clears up after it', async () => {
  const out = newFolder();
  const finished = write('a.txt', '犬が吠える。');
  // It stays at the second input, a pipe that is never closed.
  const child = spawn(process.execPath, [CLI, 'count', finished, '-', '--out', out], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  while (!readdirSync(out).some((name) => name.endsWith('.parquet')) && child.exitCode === null) await setTimeout(50);
  child.kill('SIGKILL');
  await once(child, 'exit');
  const [counts] = readdirSync(out).filter((name) => name.endsWith('.parquet'));
  const { ino } = statSync(join(out, counts));
  await count([finished], out);
  expect(readdirSync(out)).toEqual([counts]);
  expect(statSync(join(out, counts)).ino).toBe(ino);
});

test('running out of disk is one clear failure that loses nothing', () => {
  const folder = newFolder();
  const out = newFolder();
  const inputs = [write('a.txt', '犬が吠える。', folder), write('b.txt', corpus(5000, 5000), folder)];
  const limited = ['-c', 'ulimit -f 200; exec "$@"', 'sh', process.execPath, CLI, 'count', ...inputs, '--out', out];
  const { status, stderr } = spawnSync('sh', limited, { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/joshiki: Counting failed: there is no room on the disk/);
  expect(readdirSync(out)).toEqual([expect.stringMatching(/^a\..*\.parquet$/)]);
});

test('a worker that dies is one clear failure', async () => {
  const out = newFolder();
  const saboteur = write('exit.cjs', "if (!require('node:worker_threads').isMainThread) process.exit(9);");
  const env = { NODE_OPTIONS: `--require "${saboteur}"` };
  const { code, stderr } = await runCli(['count', write('a.txt', '犬が吠える。'), '--out', out], { env });
  expect(code).toBe(1);
  expect(stderr).toMatch(/joshiki: Counting failed: a worker died/);
  expect(readdirSync(out)).toEqual([]);
});

test('a file without a Japanese sentence is named', async () => {
  const { code, stderr } = await count([write('empty.txt', '\n'), write('a.txt', '犬が吠える。')]);
  expect(code).toBe(0);
  expect(stderr).toMatch(/skipped 1: .*empty\.txt/);
});

test('too little memory is refused before anything is written', async () => {
  const out = join(newFolder(), 'out');
  const { code, stderr } = await count([write('a.txt', '犬が吠える。'), '--memory', '2'], out);
  expect([code, existsSync(out)]).toEqual([1, false]);
  expect(stderr).toMatch(/256MB or more/);
});

test('extract prints the same lines in the same order on any number of workers', async () => {
  const input = corpus(12_000, 7000);
  const one = await runCli(['extract', '--workers', '1', '--sentences'], { input });
  const three = await runCli(['extract', '--workers', '3', '--sentences'], { input });
  expect(three.stdout === one.stdout).toBe(true);
  expect(one.stdout.match(/(?<=^sentence\t).*\n/gm).join('') === input).toBe(true);
  expect(one.stdout).toContain('\nfact\t犬\tが\t走る\n');
});
