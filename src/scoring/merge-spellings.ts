import type { SpellingEvidence } from './spelling-evidence.js';

export interface Spelling {
  id: number;
  text: string;
  /** In hiragana, the likeliest first. */
  readings: string[];
}

const KANJI = /[\p{Script=Han}々]/gu;
const KANA = /^[\p{Script=Hiragana}\p{Script=Katakana}ー・]+$/u;

/** Log odds before any use is seen. A long reading is rarely shared by chance; a short one often is. */
const PRIOR = { sameKanji: 4, longReading: 1, shortReading: -0.01 };
const LONG_READING = 3;
/** A kana spelling stands for several words when this many of its uses fit a second one, for each that fits the first. */
const AMBIGUOUS = 0.25;
/** Different kanji write one word (飲む, 呑む) only when both are common and nearly all telling uses agree. */
const OTHER_KANJI = { count: 30, coverage: 0.75 };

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

/**
 * Groups the spellings of one word. Only those that sound alike are compared, and their uses decide: りんご and 林檎
 * are eaten and peeled, while 橋 is crossed and 箸 is held. Spellings come commonest first.
 */
export function mergeSpellings(spellings: readonly Spelling[], evidence: SpellingEvidence): Spelling[][] {
  const sounds = new Map<string, Spelling[]>();
  for (const spelling of spellings) {
    const key = soundKey(spelling.readings[0] ?? spelling.text);
    const alike = sounds.get(key);
    if (alike) alike.push(spelling);
    else sounds.set(key, [spelling]);
  }
  return [...sounds].flatMap(([sound, alike]) => {
    const words: Spelling[][] = [];
    for (const spelling of alike.filter(({ text }) => !isKana(text))) {
      join(
        words,
        spelling,
        words.find((word) => writesTheSameWord(spelling, word, evidence)),
      );
    }
    for (const spelling of alike.filter(({ text }) => isKana(text))) {
      join(words, spelling, wordWrittenInKana(spelling, sound, words, evidence));
    }
    evidence.forget();
    return words;
  });
}

function join(words: Spelling[][], spelling: Spelling, word: Spelling[] | undefined): void {
  if (word) word.push(spelling);
  else words.push([spelling]);
}

function writesTheSameWord(spelling: Spelling, word: Spelling[], evidence: SpellingEvidence): boolean {
  const { logOdds, coverage } = evidence.agreement(spelling.id, word[0].id);
  if (sameKanji(spelling.text, word[0].text)) return logOdds + PRIOR.sameKanji > 0;
  // Sino-Japanese homophones can be used alike and still differ (科学, 化学), so a run of kanji must be the same.
  if ([spelling, word[0]].some(({ text }) => /\p{Script=Han}{2}/u.test(text))) return false;
  return evidence.count(spelling.id) >= OTHER_KANJI.count && coverage >= OTHER_KANJI.coverage;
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
  evidence: SpellingEvidence,
): Spelling[] | undefined {
  const morae = sound.replace(/[ゃゅょぁぃぅぇぉ]/g, '').length;
  const ranked = words
    .map((word) => {
      // Hiragana and katakana differ less than either does from kanji.
      const likely = isKana(word[0].text) || (morae >= LONG_READING && words.length === 1);
      const { logOdds } = evidence.agreement(kana.id, word[0].id);
      return { word, logOdds: logOdds + (likely ? PRIOR.longReading : PRIOR.shortReading) };
    })
    .sort((a, b) => b.logOdds - a.logOdds);
  if (ranked.length === 0 || ranked[0].logOdds <= 0) return undefined;
  const [best, ...rivals] = ranked.map(({ word }) => word);
  return rivals.some((rival) => evidence.rivalry(kana.id, best[0].id, rival[0].id) > AMBIGUOUS) ? undefined : best;
}
