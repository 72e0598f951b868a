import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { reasonToSkip } from '../file-names.js';
import { blame, InputError } from '../input-error.js';
import { FREE_EXPANSION, MAX_EXPANSION, MAX_LAYERS } from '../limits.js';
import type { Input } from '../list-inputs.js';
import { atLeast, peek } from '../peek.js';
import type { ReadReport } from '../read-options.js';
import { type Entry, tarEntries, zipEntries } from './archives.js';
import { type Bytes, compressionOf, decompress, expansionError } from './decompress.js';
import { withPath } from './with-path.js';

interface File {
  name: string;
  bytes: Bytes;
  /** Where these very bytes are on disk, if they are. */
  path?: string;
  /** What it was packed in, outermost first. */
  layers: string[];
}

/** A file with its compression and archives taken off, and its first bytes. */
export type UnpackedFile = File & { head: Buffer };

const TAR_MAGIC_AT = 257;

/** The files in an input: itself, decompressed, or those of an archive. Read each before asking for the next. */
export async function* unpack(input: Input, report?: ReadReport): AsyncIterable<UnpackedFile> {
  let stored = 0;
  let reported = 0;

  function advance(bytes: number): void {
    stored += bytes;
    // A zip's first bytes are read twice.
    const done = input.size > 0 ? Math.min(stored, input.size) : stored;
    report?.bytes(done - reported);
    reported = done;
  }

  async function* readStored(): Bytes {
    try {
      for await (const chunk of input.path === undefined ? process.stdin : createReadStream(input.path)) {
        advance(chunk.length);
        yield chunk;
      }
    } catch (error) {
      throw blame(input.name, 'it cannot be read', error);
    }
  }

  // Each depth has its own total, so that a byte is not counted again at every layer that it passes through.
  const expanded = new Array<number>(MAX_LAYERS + 1).fill(0);
  function expand(depth: number, bytes: number): void {
    const limit = Math.max(FREE_EXPANSION, MAX_EXPANSION * Math.max(stored, input.size));
    if ((expanded[depth] += bytes) > limit) throw expansionError(input.name);
  }

  async function* metered(depth: number, bytes: Bytes): Bytes {
    for await (const chunk of bytes) {
      expand(depth, chunk.length);
      yield chunk;
    }
  }

  async function* open(file: File): AsyncIterable<UnpackedFile> {
    const { name, layers } = file;
    if (layers.length > MAX_LAYERS) throw new InputError(name, `it is packed more than ${MAX_LAYERS} layers deep`);
    const full = atLeast(TAR_MAGIC_AT + 5);
    // A line typed into a pipe is not kept waiting for the rest.
    const [seen, bytes] = await peek(file.bytes, (chunk) => full(chunk) || isLine(chunk));
    const head = Buffer.concat(seen);
    const compression = compressionOf(head);
    try {
      if (compression) {
        // The xz library serves one stream at a time, and would wait for ever.
        if (compression === 'xz' && layers.includes('xz'))
          throw new InputError(name, 'it is xz in xz; unpack it first');
        const inner = metered(layers.length, decompress(name, compression, bytes));
        yield* open({ name, bytes: inner, layers: [...layers, compression] });
      } else if (/^504b(0304|0506)/.test(head.toString('hex', 0, 4))) {
        yield* withPath({ ...file, bytes }, (path) => openEach(file, 'zip', zipEntries(name, path)));
      } else if (head.toString('latin1', TAR_MAGIC_AT, TAR_MAGIC_AT + 5) === 'ustar' && head.includes(0)) {
        yield* openEach(file, 'tar', tarEntries(name, bytes));
      } else {
        yield { ...file, bytes, head };
      }
    } finally {
      await bytes.return?.();
    }
  }

  async function* openEach(archive: File, layer: string, entries: AsyncIterable<Entry>): ReturnType<typeof open> {
    const layers = [...archive.layers, layer];
    for await (const entry of entries) {
      const reason = reasonToSkip(entry.path);
      if (reason) {
        report?.skipped(reason);
        continue;
      }
      expand(archive.layers.length, entry.size);
      yield* open({ name: `${archive.name}/${entry.path}`, bytes: entry.open(), layers });
      if (layer === 'zip' && archive.path !== undefined) advance(entry.storedSize);
    }
  }

  yield* open({ name: input.name, bytes: readStored(), path: input.size > 0 ? input.path : undefined, layers: [] });
  advance(Math.max(0, input.size - stored));
}

function isLine(chunk: Uint8Array): boolean {
  return chunk.at(-1) === 0x0a && isUtf8(chunk) && !chunk.includes(0);
}
