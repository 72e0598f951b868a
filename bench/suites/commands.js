// The commands that read a knowledge base, from start to exit.
import { execFileSync } from 'node:child_process';
import { packagePath } from '../../dist/common/package-path.js';

const COMMANDS = [
  ['show', '犬'],
  ['show', '吠えた'],
  ['query', '{ noun(text: "犬") { commonSense { slot } } }'],
  ['export', 'facts'],
  ['export', 'facts', '--format', 'csv'],
  ['export', 'edges'],
];
const RUNS = 3;

function seconds(args) {
  const start = performance.now();
  execFileSync(process.execPath, [packagePath('dist/cli/main.js'), ...args], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return Math.round((performance.now() - start) / 10) / 100;
}

export default async function ({ kb }) {
  const rows = COMMANDS.map((args) => {
    const times = Array.from({ length: RUNS }, () => seconds([...args, '--kb', kb])).sort((a, b) => a - b);
    return [args.join(' '), { 'median (s)': times[RUNS >> 1] }];
  });
  console.table(Object.fromEntries(rows));
}
