// The analyzer's stages, in CPU time against MeCab on the same text.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { listInputs } from '../../dist/corpus/list-inputs.js';
import { readLines } from '../../dist/corpus/read-text.js';
import { Analyzer, loadAnalyzerData } from '../../dist/language/analyzer.js';
import { CabochaFormatter } from '../../dist/language/cabocha-formatter.js';
import { normalize } from '../../dist/language/normalize.js';
import { splitSentences } from '../../dist/language/split-sentences.js';

const SOURCES = ['wikipedia-general', 'aozora-02', 'scp-jp-reports', 'real-persona-chat'];
const CHARACTERS_EACH = 800_000;
const RUNS = 3;

async function sample(corpus) {
  const lines = [];
  for (const input of await listInputs(SOURCES.map((source) => join(corpus, `${source}.txt.xz`)))) {
    let characters = 0;
    for await (const batch of readLines(input)) {
      for (const line of batch) if ((characters += line.length) <= CHARACTERS_EACH) lines.push(line);
      if (characters > CHARACTERS_EACH) break;
    }
  }
  return lines;
}

const least = (measure) => Math.min(...Array.from({ length: RUNS }, measure));

function cpuSeconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function mecabSeconds(input) {
  const script = 'TIMEFORMAT="%U %S"; { time mecab -b 1000000 >/dev/null; } 2>&1';
  const [user, system] = execFileSync('bash', ['-c', script], { input, encoding: 'utf8' }).split(' ').map(Number);
  return user + system;
}

export default async function ({ corpus }) {
  const lines = await sample(corpus);
  const text = lines.join('\n');
  const start = performance.now();
  const analyzer = new Analyzer(await loadAnalyzerData());
  console.log(`Loaded in ${Math.round(performance.now() - start)} ms; ${text.length} characters`);

  const formatter = new CabochaFormatter(analyzer);
  const sentences = splitSentences(normalize(text));
  const stages = {
    'normalise and split': () => splitSentences(normalize(text)),
    tokenize: () => sentences.forEach((sentence) => analyzer.tokenize(sentence)),
    'tokenize and parse': () => sentences.forEach((sentence) => analyzer.parse(sentence)),
    'all, in the format of CaboCha': () => lines.forEach((line) => [...formatter.format(line)].join('')),
  };
  const mecab = least(() => mecabSeconds(text));
  const row = (seconds) => ({ 'CPU (s)': +seconds.toFixed(2), 'MeCab = 1': +(seconds / mecab).toFixed(2) });
  const rows = Object.entries(stages).map(([name, work]) => [name, row(least(() => cpuSeconds(work)))]);
  console.table(Object.fromEntries([['mecab', row(mecab)], ...rows]));
}
