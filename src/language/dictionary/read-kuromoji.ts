import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';
import type { Word } from './pack-entries.js';

/** IPADIC as the kuromoji package holds it. */
export interface KuromojiDictionary {
  words: Word[];
  /** The surface of each is the name of its character class. */
  unknownWords: Word[];
  classes: { name: string; always: boolean; groups: boolean }[];
  classOfUnit: Uint8Array;
  /** Two dimensions, and then a row for each right id. */
  matrix: Int16Array;
}

export function kuromojiPath(path: string): string {
  return createRequire(import.meta.url).resolve(`kuromoji/${path}`);
}

export function readKuromoji(): KuromojiDictionary {
  return {
    words: readWords('tid'),
    unknownWords: readWords('unk'),
    classes: readClasses(),
    classOfUnit: read('unk_char'),
    matrix: new Int16Array(Uint8Array.from(read('cc')).buffer),
  };
}

function read(name: string): Buffer {
  return gunzipSync(readFileSync(kuromojiPath(`dict/${name}.dat.gz`)));
}

/** A record is two context ids, a cost, and the offset of its CSV fields. Zeros pad the file. */
function readWords(name: string): Word[] {
  const [records, fields] = [read(name), read(`${name}_pos`)];
  const words: Word[] = [];
  for (let at = 0; at === 0 || records.readInt32LE(at + 6) > 0; at += 10) {
    const start = records.readInt32LE(at + 6);
    const [surface, ...features] = fields.toString('utf8', start, fields.indexOf(0, start)).split(',');
    words.push({
      surface,
      leftId: records.readInt16LE(at),
      rightId: records.readInt16LE(at + 2),
      cost: records.readInt16LE(at + 4),
      tag: features.slice(0, 6).join(),
      lemma: features[6],
      reading: features[7] ?? '*',
      pronunciation: features[8] ?? '*',
    });
  }
  return words;
}

/** A record is two flags, a length that kuromoji ignores, and a name. */
function readClasses(): KuromojiDictionary['classes'] {
  const records = read('unk_invoke');
  const classes = [];
  for (let at = 0; records[at + 6] > 0;) {
    const end = records.indexOf(0, at + 6);
    classes.push({ name: records.toString('utf8', at + 6, end), always: !!records[at], groups: !!records[at + 1] });
    at = end + 1;
  }
  return classes;
}
