// `extract`, `parse` and `count` as whole commands, against MeCab and GiNZA on the same text.
// GiNZA is measured when `ginza` is on the PATH, or $GINZA names it.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../dist/common/package-path.js';
import { readText } from '../../dist/corpus/read-text.js';

const SOURCES = ['wikipedia-kyoto', 'aozora-02', 'scp-jp-reports', 'real-persona-chat'];
// Counting is timed on more text, in several files, so that starting up is a small part of it.
const COUNTED = ['wikipedia-kyoto', 'real-persona-chat', 'scp-jp-tales'];
const BYTES_EACH = 7_500_000;
const GINZA_BYTES_EACH = 25_000;

const JOSHIKI = `'${process.execPath}' '${packagePath('dist/cli/main.js')}'`;
const GINZA = `'${process.env.GINZA ?? 'ginza'}'`;

function firstLines(text, bytes) {
  const start = Buffer.from(text.slice(0, bytes)).toString('utf8', 0, bytes);
  return start.slice(0, start.lastIndexOf('\n') + 1);
}

/** The least wall-clock and CPU seconds of a few runs. */
function time(command, runs = 2) {
  const script = `TIMEFORMAT="%R %U %S"; { time { ${command}; } >/dev/null 2>&1; } 2>&1`;
  const times = Array.from({ length: runs }, () => execFileSync('bash', ['-c', script], { encoding: 'utf8' }));
  const figures = times.map((line) => line.split(' ').map(Number));
  return {
    wall: Math.min(...figures.map(([wall]) => wall)),
    cpu: Math.min(...figures.map(([, user, system]) => user + system)),
  };
}

export default async function ({ corpus, gold }) {
  const folder = mkdtempSync(join(tmpdir(), 'joshiki-bench-'));
  try {
    const [large, small] = [join(folder, 'large.txt'), join(folder, 'small.txt')];
    for (const source of SOURCES) {
      const text = await readText(join(corpus, `${source}.txt.xz`));
      writeFileSync(large, firstLines(text, BYTES_EACH), { flag: 'a' });
      writeFileSync(small, firstLines(text, GINZA_BYTES_EACH), { flag: 'a' });
    }
    const counted = COUNTED.map((source) => `'${join(corpus, source)}.txt.xz'`).join(' ');
    const count = (workers) =>
      `rm -rf '${folder}/c'; ${JOSHIKI} count ${counted} --out '${folder}/c' --workers ${workers}`;
    const times = {
      mecab: time(`mecab -b 1000000 '${large}'`),
      'extract --workers 1': time(`${JOSHIKI} extract --workers 1 '${large}'`),
      parse: time(`${JOSHIKI} parse '${large}'`, 1),
    };
    const hasGinza = spawnSync('bash', ['-c', `command -v ${GINZA}`]).status === 0;
    if (hasGinza) {
      // It is too slow for the whole text, so its time is scaled up from a sample, with start-up counted once.
      const [start, sample] = [time(`echo 犬 | ${GINZA} -m ja_ginza`, 1), time(`${GINZA} -m ja_ginza '${small}'`, 1)];
      const scale = (of) => start[of] + ((sample[of] - start[of]) * statSync(large).size) / statSync(small).size;
      times['ginza (scaled up)'] = { wall: scale('wall'), cpu: scale('cpu') };
    }

    const row = ({ wall, cpu }) => ({
      'Wall (s)': +wall.toFixed(2),
      'CPU (s)': +cpu.toFixed(2),
      'CPU, MeCab = 1': +(cpu / times.mecab.cpu).toFixed(2),
    });
    console.log(`${(statSync(large).size / 1e6).toFixed(1)} MB`);
    console.table(Object.fromEntries(Object.entries(times).map(([name, figures]) => [name, row(figures)])));
    const [one, two] = [1, 2].map((workers) => time(count(workers), 1).wall);
    console.log(`count: ${one} s with 1 worker and ${two} s with 2, which is ${(one / two).toFixed(2)} times as fast`);

    const scorer = join(gold, '../tools/case-attachment');
    const score = (command) =>
      execFileSync(scorer, [join(gold, 'treebank/kwdlc-dev.knp.xz'), command])
        .toString()
        .trim();
    if (!existsSync(scorer)) return;
    console.log(`joshiki on kwdlc-dev: ${score(`${JOSHIKI} parse`)}`);
    if (hasGinza) console.log(`GiNZA on kwdlc-dev: ${score(`${GINZA} -m ja_ginza -f cabocha -d`)}`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
