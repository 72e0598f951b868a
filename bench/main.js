// Runs the suites in bench/suites/, or those named: `npm run bench -- extract serve --corpus DIR`.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    corpus: { type: 'string', default: '../shared/corpus' },
    gold: { type: 'string', default: '../shared/gold' },
    kb: { type: 'string', default: 'seed' },
  },
});
const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.js$/, ''));
const unknown = positionals.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are: ${suites.join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of positionals.length > 0 ? positionals : suites) {
  console.log(`\n${name}`);
  const { default: run } = await import(`./suites/${name}.js`);
  await run(values);
}
