import { isUtf8 } from 'node:buffer';
import { pipeline } from 'node:stream';
import { crc32 } from 'node:zlib';
import type { Entry as ZipEntry, ZipFile } from 'yauzl';
import { blame, InputError, NotCorpusError } from '../input-error.js';
import type { Bytes } from './decompress.js';

/** A file in an archive. It is opened, if at all, before the next is asked for. */
export interface Entry {
  path: string;
  size: number;
  /** What it takes up in the archive. */
  storedSize: number;
  open(): Bytes;
}

const OFFICE_PART = /^(\[Content_Types\]\.xml|_rels\/\.rels|META-INF\/manifest\.xml|Configurations2\/)/;

export async function* zipEntries(name: string, path: string): AsyncIterable<Entry> {
  const { default: yauzl } = await import('yauzl');
  const damaged = (error: unknown) => blame(name, 'its zip data is truncated or damaged', error);
  let zip: ZipFile | undefined;
  try {
    const archive = (zip = await yauzl.openPromise(path, { decodeStrings: false, autoClose: false }));
    const entries = [];
    for await (const entry of archive.eachEntry()) entries.push({ entry, path: zipName(entry) });
    if (entries.some(({ path }) => OFFICE_PART.test(path))) {
      throw new NotCorpusError(name, 'it is an office document; save it as text or CSV');
    }
    for (const { entry, path } of entries) {
      if (path.endsWith('/')) continue;
      async function* open(): Bytes {
        if (entry.isEncrypted()) throw new InputError(name, 'it is encrypted; unpack it first');
        let checksum = 0;
        try {
          for await (const chunk of await archive.openReadStreamPromise(entry)) {
            checksum = crc32(chunk, checksum);
            yield chunk;
          }
          if (checksum !== entry.crc32) throw new Error(`${path} fails its checksum`);
        } catch (error) {
          throw damaged(error);
        }
      }
      yield { path, size: entry.uncompressedSize, storedSize: entry.compressedSize, open };
    }
  } catch (error) {
    throw damaged(error);
  } finally {
    zip?.close();
  }
}

/** Japanese Windows writes names in Shift_JIS, and macOS writes UTF-8 without saying so. */
function zipName({ fileNameRaw }: ZipEntry): string {
  return new TextDecoder(isUtf8(fileNameRaw) ? 'utf-8' : 'shift_jis').decode(fileNameRaw).replaceAll('\\', '/');
}

export async function* tarEntries(name: string, bytes: Bytes): AsyncIterable<Entry> {
  const { extract } = await import('tar-stream');
  const damaged = (error: unknown) => blame(name, 'its tar data is truncated or damaged', error);
  const archive = extract();
  pipeline(bytes, archive, () => {});
  try {
    for await (const entry of archive) {
      const { name: path, type, size = 0 } = entry.header;
      const chunks = entry[Symbol.asyncIterator]();
      // Leaving an entry early must not destroy it, for that would end the archive.
      async function* open(): Bytes {
        try {
          for (let next; !(next = await chunks.next()).done;) yield next.value;
        } catch (error) {
          throw damaged(error);
        }
      }
      if (type === 'file') yield { path, size, storedSize: size, open };
      while (!(await chunks.next()).done);
    }
  } catch (error) {
    throw damaged(error);
  }
}
