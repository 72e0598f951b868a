import { embedCounts } from './embed-counts.js';
import { rowOf } from './embed.js';
import { margins, type SparseMatrix } from './sparse-matrix.js';
import { cosine } from './vectors.js';

export interface Spelling {
  /** Its row in the matrix of uses. */
  id: number;
  text: string;
  /** In hiragana, the likeliest first. */
  readings: string[];
}

const KANJI = /[\p{Script=Han}々]/gu;
const KANA = /^[\p{Script=Hiragana}\p{Script=Katakana}ー・]+$/u;
const SPACE = { dimensions: 96, core: 8000, features: 20_000, power: 0.5 };

/**
 * The cosines at which two spellings of one sound are one word.
 * - likely: their form says so already (子供, 子ども; りんご, 林檎), and only uses that are plainly unlike overrule it.
 * - kana: a short kana word may be any of several (はし).
 * - otherKanji: different kanji are different words, unless both are common and used all but alike (飲む, 呑む).
 */
const SAME_WORD = { likely: 0.2, kana: 0.35, otherKanji: 0.8 };
/** The cosine of a spelling with fewer uses than this can be low by chance. */
const WELL_SEEN = 30;
/** In morae. A reading this long is seldom shared by chance. */
const LONG_READING = 3;
/** A kana spelling also stands for a second word when it is this much nearer to it than its first word accounts for. */
const AMBIGUOUS = 0.25;
/** Of the words that are about as near to a kana spelling as any, it goes to the commonest. */
const AS_NEAR = 0.15;

export function isKana(text: string): boolean {
  return KANA.test(text);
}

/** One key for the ways that a sound is written: ヴァイオリン and バイオリン, コンピュータ and コンピューター. */
export function soundKey(reading: string): string {
  return reading
    .toLowerCase()
    .replace(/ゔ([ぁぃぇぉ]?)/g, (_, vowel: string) => 'ぶばびべぼ'[vowel ? 'ぁぃぇぉ'.indexOf(vowel) + 1 : 0])
    .replaceAll('・', '')
    .replace(/(?<=.{4})ー$/, '');
}

interface Evidence {
  likeness(a: Spelling, b: Spelling): number;
  wellSeen(a: Spelling, b: Spelling): boolean;
}

/**
 * Groups the spellings of one word. Only those that sound alike are compared, and their uses decide: りんご and 林檎
 * are eaten and peeled, while 橋 is crossed and 箸 is held. Spellings come commonest first.
 */
export function mergeSpellings(spellings: readonly Spelling[], uses: SparseMatrix): Spelling[][] {
  const vectors = embedCounts(uses, SPACE);
  const counts = margins(uses).row;
  const evidence: Evidence = {
    likeness: (a, b) => cosine(rowOf(vectors, a.id), rowOf(vectors, b.id)),
    wellSeen: (a, b) => Math.min(counts[a.id], counts[b.id]) >= WELL_SEEN,
  };
  const sounds = new Map<string, Spelling[]>();
  for (const spelling of spellings) {
    const key = soundKey(spelling.readings[0] ?? spelling.text);
    const alike = sounds.get(key);
    if (alike) alike.push(spelling);
    else sounds.set(key, [spelling]);
  }
  return [...sounds].flatMap(([sound, alike]) => {
    const words: Spelling[][] = [];
    const join = (spelling: Spelling, word?: Spelling[]) => (word ? word.push(spelling) : words.push([spelling]));
    for (const spelling of alike.filter(({ text }) => !isKana(text))) {
      join(
        spelling,
        words.find(([first]) => writeOneWord(spelling, first, evidence)),
      );
    }
    for (const spelling of alike.filter(({ text }) => isKana(text))) {
      join(spelling, wordWrittenInKana(spelling, sound, words, evidence));
    }
    return words;
  });
}

function notUnlike(a: Spelling, b: Spelling, evidence: Evidence): boolean {
  return !evidence.wellSeen(a, b) || evidence.likeness(a, b) >= SAME_WORD.likely;
}

function writeOneWord(a: Spelling, b: Spelling, evidence: Evidence): boolean {
  if (sameKanji(a.text, b.text)) return notUnlike(a, b, evidence);
  // Sino-Japanese homophones can be used alike and still differ (科学, 化学), so a run of kanji must be the same.
  if ([a, b].some(({ text }) => /\p{Script=Han}{2}/u.test(text))) return false;
  return evidence.wellSeen(a, b) && evidence.likeness(a, b) >= SAME_WORD.otherKanji;
}

/** Whether one only writes out in kana some of the other's kanji: 子供 and 子ども, but not 風邪 and 風. */
function sameKanji(a: string, b: string): boolean {
  const [fewer, more] = [a, b]
    .map((text) => ({ kanji: [...(text.match(KANJI) ?? [])], kana: text.replace(KANJI, '').length }))
    .sort((x, y) => x.kanji.length - y.kanji.length);
  const writtenOut = fewer.kanji.length === more.kanji.length || fewer.kana > more.kana;
  return writtenOut && fewer.kanji.every((kanji) => more.kanji.includes(kanji));
}

function wordWrittenInKana(
  kana: Spelling,
  sound: string,
  words: Spelling[][],
  evidence: Evidence,
): Spelling[] | undefined {
  if (words.length === 0) return undefined;
  const { likeness } = evidence;
  const nearest = Math.max(...words.map(([first]) => likeness(kana, first)));
  const best = words.find(([first]) => likeness(kana, first) >= Math.max(nearest - AS_NEAR, SAME_WORD.kana));
  const isLong = sound.replace(/[ゃゅょぁぃぅぇぉ]/g, '').length >= LONG_READING;
  if (!best) {
    const likely = words.find(([first]) => isKana(first.text) || (isLong && words.length === 1));
    return likely && notUnlike(kana, likely[0], evidence) ? likely : undefined;
  }
  const nearness = likeness(kana, best[0]);
  // Two kanji that are used alike (分かる, 判る) are no ambiguity to speak of.
  const standsFor = ([rival]: Spelling[]) =>
    likeness(kana, rival) - nearness * likeness(best[0], rival) > AMBIGUOUS &&
    likeness(best[0], rival) < SAME_WORD.kana;
  return words.some(standsFor) ? undefined : best;
}
