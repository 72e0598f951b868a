#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packagePath } from '../common/package-path.js';
import { build } from './commands/build.js';
import { evalCommand } from './commands/eval.js';
import { count } from './commands/count.js';
import { extract } from './commands/extract.js';
import { exportCommand } from './commands/export.js';
import { load } from './commands/load.js';
import { mcp } from './commands/mcp.js';
import { parse } from './commands/parse.js';
import { query } from './commands/query.js';
import { serve } from './commands/serve.js';
import { show } from './commands/show.js';
import { train } from './commands/train.js';

const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as Record<
  string,
  string
>;

// A command imports its work when it runs, so that each starts without loading the others'.
const program = new Command('joshiki').description(description).version(version);
program.addCommand(build);
program.addCommand(serve);
program.addCommand(load);
program.addCommand(show);
program.addCommand(query);
program.addCommand(mcp);
program.addCommand(exportCommand);
program.addCommand(evalCommand);
program.addCommand(count);
program.addCommand(extract);
program.addCommand(parse);
program.addCommand(train);

// `joshiki extract | head` is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => (error.code === 'EPIPE' ? process.exit(0) : fail(error)));

function fail(error: unknown): never {
  console.error(process.env.JOSHIKI_DEBUG ? error : `joshiki: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}

await program.parseAsync().catch(fail);
