import { createHash } from 'node:crypto';
import { createReadStream, readdirSync, readFileSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { packagePath } from '../common/package-path.js';
import { blame } from '../corpus/input-error.js';
import type { Input } from '../corpus/list-inputs.js';

const NAME = /\.([0-9a-f]{16})\.([0-9a-f]{8})\.parquet$/;
/** A name has at most 255 bytes. */
const TOO_LONG = /^(.{50}).+/su;

/**
 * A folder of counts, each named SOURCE.KEY.PLACE.parquet. The key hashes all that the counts depend on. The place
 * hashes the input's path, so that new counts of a file replace its old ones, which would otherwise be added to them.
 */
export class CountCache {
  private readonly byKey = new Map<string, string>();
  private readonly byPlace = new Map<string, string>();
  private readonly settings: string;

  constructor(
    private readonly folder: string,
    options: object,
  ) {
    for (const name of readdirSync(folder)) this.remember(name);
    const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string };
    const hash = createHash('sha256').update(JSON.stringify([version, options]));
    for (const model of ['parser.bin', 'valency.json']) hash.update(readFileSync(packagePath(`model/${model}`)));
    this.settings = hash.digest('hex');
  }

  /** The key of an input whose content has this hash. */
  key(input: Input, contentHash: string): string {
    return digest(JSON.stringify([this.settings, input.source, contentHash]), 16);
  }

  /** Undefined for a pipe, which can be read only once. */
  async keyOfFile(input: Input): Promise<string | undefined> {
    if (input.path === undefined || input.size === 0) return undefined;
    const hash = createHash('sha256');
    try {
      for await (const chunk of createReadStream(input.path, { highWaterMark: 1 << 20 })) hash.update(chunk);
    } catch (error) {
      throw blame(input.name, 'it cannot be read', error);
    }
    return this.key(input, hash.digest('hex'));
  }

  find(key: string): string | undefined {
    const name = this.byKey.get(key);
    return name && join(this.folder, name);
  }

  /** Moves finished counts into the folder, in one step. */
  async add(input: Input, key: string, finished: string): Promise<string> {
    const place = digest(input.path !== undefined && input.size > 0 ? resolve(input.path) : key, 8);
    const name = `${input.source.replace(/^[._]/, '-').replace(TOO_LONG, '$1')}.${key}.${place}.parquet`;
    const handle = await open(finished, 'r+');
    await handle.sync().finally(() => handle.close());
    await rename(finished, join(this.folder, name));
    const outdated = this.byPlace.get(`${name.split('.')[0]}.${place}`);
    this.remember(name);
    if (outdated !== undefined && outdated !== name) await rm(join(this.folder, outdated), { force: true });
    return join(this.folder, name);
  }

  private remember(name: string): void {
    const [, key, place] = NAME.exec(name) ?? [];
    if (key === undefined) return;
    this.byKey.set(key, name);
    this.byPlace.set(`${name.split('.')[0]}.${place}`, name);
  }
}

function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}
