import { isAscii, isUtf8 } from 'node:buffer';
import { InputError } from '../input-error.js';
import { atLeast, peek } from '../peek.js';
import type { Bytes } from './decompress.js';
import { detectEncoding, encodingOfBom, JIS_ESCAPE } from './detect-encoding.js';

const SAMPLE = 1 << 14;
const REPLACEMENT = '\ufffd';

/** Characters for each invalid byte, below which a file is in another encoding rather than slightly damaged. */
const TOLERANCE = 1000;

interface DecodeOptions {
  encoding?: string;
  /** Takes the count of stray invalid bytes. Without it, the first is an error. */
  skipped?(reason: string, n: number): void;
}

/** A file's text, in chunks, with `\n` for every kind of line end and without BOMs. */
export async function* decode(name: string, bytes: Bytes, options: DecodeOptions): AsyncIterable<string> {
  let afterReturn = false;
  for await (const chunk of decodeChunks(name, bytes, options)) {
    if (chunk === '') continue;
    const text: string = afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    afterReturn = text.endsWith('\r');
    // Files joined by `cat` have BOMs in the middle, and DOS ended a file with Ctrl-Z.
    yield text.replace(/\r\n?/g, '\n').replaceAll('\ufeff', '').replaceAll('\x1a', '');
  }
}

async function* decodeChunks(name: string, bytes: Bytes, options: DecodeOptions): AsyncIterable<string> {
  const chunks = bytes[Symbol.asyncIterator]();
  let line = 1;
  let length = 0;
  const counted = (text: string) => {
    line += occurrences(text, '\n');
    length += text.length;
    return text;
  };

  // Any amount of ASCII may come before the first byte that tells the encoding.
  let first = await chunks.next();
  for (; !first.done && !options.encoding && isPlainAscii(first.value); first = await chunks.next()) {
    yield counted(asBuffer(first.value).toString('latin1'));
  }
  if (first.done) return;

  const rest = { [Symbol.asyncIterator]: () => chunks };
  const isClear = isUtf8(first.value) && /[ぁ-ん]/.test(asBuffer(first.value).toString());
  const [more, tail] = isClear ? [[], rest] : await peek(rest, atLeast(SAMPLE));
  const sample = Buffer.concat([first.value, ...more]);
  const encoding = encodingOfBom(sample) ?? options.encoding ?? (await detectEncoding(name, pastAscii(sample)));
  const decoder = new TextDecoder(encoding);

  let invalid = 0;
  let firstInvalidLine = 0;
  let lastBytes: Uint8Array = new Uint8Array();
  const decodeChunk = (chunk: Uint8Array) => {
    const text = decoder.decode(chunk, { stream: true });
    if (text.includes(REPLACEMENT)) {
      // Crawled text has replacement characters of its own, which are no fault of the file.
      invalid += occurrences(text, REPLACEMENT) - ownReplacements(Buffer.concat([lastBytes, chunk]), decoder.encoding);
      if (invalid > 0) firstInvalidLine ||= line + occurrences(text.slice(0, text.indexOf(REPLACEMENT)), '\n');
    }
    lastBytes = Buffer.concat([lastBytes, chunk.subarray(-2)]).subarray(-2);
    return counted(text);
  };
  const check = (characters: number) => {
    if (invalid <= (options.skipped ? characters / TOLERANCE : 0)) return;
    const cause = `line ${firstInvalidLine} is not valid ${decoder.encoding}`;
    throw new InputError(name, `${cause}; the file is damaged, or needs another --encoding, or mixes several`);
  };

  for await (const chunk of prepend(first.value, tail)) {
    const text = decodeChunk(chunk);
    check(Math.max(length, SAMPLE));
    yield text;
  }
  if (decoder.decode() !== '') throw new InputError(name, 'it is truncated in the middle of a character');
  check(length);
  if (invalid > 0) options.skipped?.(`${name}: bytes that are not valid ${decoder.encoding}`, invalid);
}

async function* prepend(first: Uint8Array, rest: Bytes): Bytes {
  yield first;
  yield* rest;
}

function asBuffer(chunk: Uint8Array): Buffer {
  return Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
}

/** UTF-16 and ISO-2022-JP can pass for ASCII, but for their NULs and escapes. */
function isPlainAscii(chunk: Uint8Array): boolean {
  return chunk.length > 1 && isAscii(chunk) && !chunk.includes(0) && !chunk.includes(0x1b);
}

/** Drops all but the last of the ASCII at the start, by an even number of bytes for the sake of UTF-16. */
function pastAscii(sample: Buffer): Buffer {
  const at = sample.findIndex((byte) => byte > 0x7f || byte === 0 || byte === JIS_ESCAPE.charCodeAt(0));
  return sample.subarray(Math.max(0, at - 64) & ~1);
}

function ownReplacements(bytes: Buffer, encoding: string): number {
  const mark = { 'utf-8': '\xef\xbf\xbd', 'utf-16le': '\xfd\xff', 'utf-16be': '\xff\xfd' }[encoding];
  return mark ? occurrences(bytes.toString('latin1'), mark) : 0;
}

function occurrences(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}
