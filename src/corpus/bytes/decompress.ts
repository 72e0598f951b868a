import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { blame, InputError } from '../input-error.js';
import { FREE_EXPANSION } from '../limits.js';

export type Bytes = AsyncIterable<Uint8Array>;
export type Compression = keyof typeof DECOMPRESSORS;

const DECOMPRESSORS = { gzip, bzip2, xz, zstd };
const XZ_MAGIC = Buffer.from('fd377a585a0000', 'hex');

/** The compression that a file's first bytes announce. */
export function compressionOf(head: Buffer): Compression | undefined {
  const magic = head.toString('hex', 0, 10);
  if (magic.startsWith('1f8b')) return 'gzip';
  if (/^425a683[1-9](3141|1772|$)/.test(magic)) return 'bzip2';
  if (magic.startsWith('fd377a585a')) return 'xz';
  // The second form is a skippable frame, with which pzstd starts.
  return /^(28b52ffd|5.2a4d18)/.test(magic) ? 'zstd' : undefined;
}

export async function* decompress(name: string, compression: Compression, bytes: Bytes): Bytes {
  try {
    yield* DECOMPRESSORS[compression](bytes, name);
  } catch (error) {
    throw blame(name, `its ${compression} data is truncated or damaged`, error);
  }
}

function gzip(bytes: Bytes): Bytes {
  return pipeline(bytes, createGunzip({ chunkSize: 1 << 16 }), () => {});
}

async function* bzip2(bytes: Bytes, name: string): Bytes {
  const { default: unbzip2 } = await import('unbzip2-stream');
  yield* pushThrough(bytes, name, (emit) => {
    const stream = unbzip2().on('data', emit);
    // With no listener for errors, the stream throws them from these calls.
    return (chunk) => (chunk ? stream.write(chunk) : stream.end());
  });
}

async function* zstd(bytes: Bytes, name: string): Bytes {
  const { Decompress } = await import('fzstd');
  yield* pushThrough(bytes, name, (emit) => {
    const stream = new Decompress(emit);
    return (chunk) => stream.push(chunk ?? new Uint8Array(), !chunk);
  });
}

/** Drives a decoder that cannot be paused, and so must be stopped if one chunk expands without end. */
async function* pushThrough(
  bytes: Bytes,
  name: string,
  start: (emit: (chunk: Uint8Array) => void) => (chunk?: Uint8Array) => void,
): Bytes {
  const output: Uint8Array[] = [];
  let held = 0;
  const push = start((chunk) => {
    if ((held += chunk.length) > FREE_EXPANSION) throw expansionError(name);
    output.push(chunk);
  });
  for await (const chunk of bytes) {
    push(chunk);
    yield* output.splice(0);
    held = 0;
  }
  push();
  yield* output;
}

export function expansionError(name: string): InputError {
  return new InputError(name, 'it expands far more than text does; if it is meant to, unpack it first');
}

/** The library stops at the end of a stream, and `cat a.xz b.xz` has several, so each is given to it in turn. */
async function* xz(bytes: Bytes): Bytes {
  const { XzReadableStream } = (await import('xz-decompress')).default;
  const pieces = cutBefore(XZ_MAGIC, bytes);
  let next = await pieces.next();
  async function* oneStream(): Bytes {
    let tail = '';
    while (!next.done) {
      // A stream ends in YZ and any number of zeros.
      const end = next.value.findLastIndex((byte) => byte !== 0) + 1;
      tail = (tail + String.fromCharCode(...next.value.subarray(Math.max(0, end - 2), end))).slice(-2);
      yield next.value;
      next = await pieces.next();
      if (!next.done && tail === 'YZ' && XZ_MAGIC.equals(next.value.subarray(0, XZ_MAGIC.length))) return;
    }
  }
  try {
    while (!next.done) {
      const stream = oneStream()[Symbol.asyncIterator]();
      const source = new ReadableStream<Uint8Array>({
        async pull(controller) {
          const { done, value } = await stream.next();
          if (done) controller.close();
          else controller.enqueue(value);
        },
      });
      yield* new XzReadableStream(source);
      while (!(await stream.next()).done);
    }
  } finally {
    await pieces.return();
  }
}

/** The same bytes, in chunks cut so that `mark` occurs only whole and at the start of one. */
async function* cutBefore(mark: Buffer, bytes: Bytes): AsyncGenerator<Uint8Array, void> {
  let rest = Buffer.alloc(0);
  for await (const chunk of bytes) {
    rest = Buffer.concat([rest, chunk]);
    for (let at; (at = rest.indexOf(mark, 1)) > 0; rest = rest.subarray(at)) yield rest.subarray(0, at);
    if (rest.length < 2 * mark.length) continue;
    yield rest.subarray(0, -mark.length);
    rest = rest.subarray(-mark.length);
  }
  if (rest.length > 0) yield rest;
}
