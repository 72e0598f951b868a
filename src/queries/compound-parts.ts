import type { Word } from '../knowledge-base/tables.js';
import type { Lexicon } from './lexicon.js';

/** A known word within a longer one. */
export interface Part {
  word: Word;
  start: number;
  end: number;
}

const MAX_PART_LENGTH = 12;
const KANJI = /\p{sc=Han}/u;
/** Scripts whose letters mean nothing alone, so that a run of them may hold a word by chance: イス in アイス. */
const SPELLING_SCRIPTS = [/^[ァ-ー]{2}$/, /^[ぁ-ゖ]{2}$/, /^[a-z]{2}$/i];

/** The known words that a compound is made of, in order: 冷房 and 車 in 冷房車. Never the compound itself. */
export function compoundParts(lexicon: Lexicon, compound: string): Part[] {
  const parts: Part[] = [];
  // From the right, where the head is.
  for (let end = compound.length; end > 0;) {
    const part = longestEndingAt(lexicon, compound, end);
    if (part) parts.unshift(part);
    end = part?.start ?? end - 1;
  }
  const cutsRun = (at: number) => at > 0 && SPELLING_SCRIPTS.some((run) => run.test(compound.slice(at - 1, at + 1)));
  return parts.filter(
    ({ start, end }, i) =>
      (!cutsRun(start) || parts[i - 1]?.end === start) && (!cutsRun(end) || parts[i + 1]?.start === end),
  );
}

/** The noun that a compound ends in, which says what it is: 柴犬 is a 犬. */
export function compoundHead(lexicon: Lexicon, compound: string): Word | null {
  const last = compoundParts(lexicon, compound).at(-1);
  return last?.end === compound.length && last.word.kind === 'NOUN' ? last.word : null;
}

function longestEndingAt(lexicon: Lexicon, compound: string, end: number): Part | undefined {
  for (let start = Math.max(end === compound.length ? 1 : 0, end - MAX_PART_LENGTH); start < end; start++) {
    const text = compound.slice(start, end);
    if (text.length < 3 && !KANJI.test(text) && !(start === 0 && /^[ァ-ー]{2}$/.test(text))) continue;
    const word = lexicon.find(text).find(({ lemma, variants }) => lemma.startsWith(text) || variants.includes(text));
    if (word) return { word, start, end };
  }
  return undefined;
}
