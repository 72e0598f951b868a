import type { Morpheme } from '../sentence.js';
import { child, entryCount, firstEntry, ROOT, type Trie } from './trie.js';

/** IPADIC in typed arrays. An entry is an index into them. */
export interface Dictionary extends Entries {
  /** IPADIC's words, and then the user's if there are any. */
  tries: Trie[];
  /** The six part-of-speech and conjugation fields, joined by commas. */
  tags: string[];
  /** The cost of a word with left id `l` after one with right id `r` is at `l * contextCount + r`. */
  connections: Int16Array;
  contextCount: number;
  /** How an unknown word is made from each class of character. */
  characterClasses: CharacterClass[];
  /** Each UTF-16 unit's class at the start of an unknown word. */
  startClass: Uint8Array;
  /** Its class later in one: ・ can continue a katakana word, but cannot start it. */
  runClass: Uint8Array;
}

export interface Entries {
  /** `ENTRY_SIZE` numbers an entry. */
  entries: Int16Array;
  /** What the parser knows a word by. */
  lemmaHashes: Int32Array;
  /** Every entry's lemma, reading and, where that differs, pronunciation, with tabs between them. */
  spellings: Uint16Array;
  spellingEnds: Int32Array;
}

/** Hot code copies these into constants of its own, because V8 folds those but reads an import afresh each time. */
export const ENTRY_LAYOUT = { LEFT_ID: 0, RIGHT_ID: 1, COST: 2, TAG: 3, ENTRY_SIZE: 4 } as const;
const { TAG, ENTRY_SIZE } = ENTRY_LAYOUT;

export interface CharacterClass {
  /** Whether to try an unknown word even where a known one starts. */
  always: boolean;
  /** Whether the word takes the whole run of this class, or one character. */
  groups: boolean;
  firstEntry: number;
  entryCount: number;
}

export function morphemeOf({ entries, tags, spellings, spellingEnds }: Dictionary, entry: number): Morpheme {
  const [pos, pos1, pos2, pos3, conjugationType, conjugationForm] = tags[entries[entry * ENTRY_SIZE + TAG]].split(',');
  const spelling = spellings.subarray(entry === 0 ? 0 : spellingEnds[entry - 1], spellingEnds[entry]);
  const [lemma, reading, pronunciation = reading] = (
    Reflect.apply(String.fromCharCode, null, spelling) as string
  ).split('\t');
  return { pos, pos1, pos2, pos3, conjugationType, conjugationForm, lemma, reading, pronunciation };
}

/** Every entry with this surface. */
export function entriesOf({ tries }: Dictionary, surface: string): number[] {
  return tries.flatMap((trie) => {
    let node = ROOT;
    for (let i = 0; i < surface.length && node >= 0; i++) node = child(trie, node, surface.charCodeAt(i));
    return node < 0 ? [] : Array.from({ length: entryCount(trie, node) }, (_, i) => firstEntry(trie, node) + i);
  });
}
