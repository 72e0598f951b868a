import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/common/package-path.js';

export const CLI = packagePath('dist/cli/main.js');

/** Runs the compiled command as a user would, and resolves to its exit code and output. */
export function runCli(args, { input = '', env = {}, cwd = undefined } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1 << 28 };
    const child = execFile(process.execPath, [CLI, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

/** A folder that is removed after the test file has run. Call it outside a test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'joshiki-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
