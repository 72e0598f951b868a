// The seed's build, on a tenth of each source and on all of it. It needs xz, GNU time and what `npm run seed` needs.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function writeTenth(corpus, folder) {
  mkdirSync(folder);
  for (const file of readdirSync(corpus).filter((name) => name.endsWith('.txt.xz'))) {
    const lines = execFileSync('xz', ['-dc', join(corpus, file)], { encoding: 'utf8', maxBuffer: Infinity }).split(
      '\n',
    );
    const input = lines.slice(0, lines.length / 10).join('\n');
    writeFileSync(join(folder, file), execFileSync('xz', ['-1'], { input, maxBuffer: Infinity }));
  }
}

export default async function ({ corpus, gold }) {
  const scratch = mkdtempSync(join(tmpdir(), 'joshiki-bench-'));
  const [tenth, usage, out] = ['tenth', 'usage', 'kb'].map((name) => join(scratch, name));
  const build = (folder) => {
    const seed = ['scripts/build-seed.sh', folder, join(gold, 'thesaurus/wordnet-ja-nouns.tsv.xz'), '--out', out];
    execFileSync('time', ['-o', usage, '-f', '%e %U %S %M', 'bash', ...seed], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const [seconds, user, system, kilobytes] = readFileSync(usage, 'utf8').split(' ').map(Number);
    return { seconds, 'CPU seconds': Math.round(user + system), 'peak RSS (MB)': Math.round(kilobytes / 1024) };
  };
  try {
    writeTenth(corpus, tenth);
    const rows = { 'a tenth': build(tenth), all: build(corpus) };
    console.table(rows);
    console.log(`All of it takes ${(rows.all.seconds / rows['a tenth'].seconds).toFixed(1)} times as long as a tenth.`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
