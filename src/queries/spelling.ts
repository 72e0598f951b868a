import type { Word } from '../knowledge-base/tables.js';
import { normalize } from '../language/normalize.js';

/** Text in the form that the corpus was read in. */
export function tidy(text: string): string {
  return normalize(text).trim();
}

/** Takes out the differences that do not make another word: katakana or hiragana, upper or lower case. */
export function fold(text: string): string {
  return text.toLowerCase().replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

/** Every folded text that stands for the word. */
export function keysOf({ lemma, variants, reading }: Word): string[] {
  const keys = reading ? [reading] : [];
  for (const spelling of [lemma, ...variants]) {
    const key = fold(spelling);
    if (!keys.includes(key)) keys.push(key);
  }
  return keys;
}

/** Whether `keysOf` has the key, found out quickly. */
export function hasKey({ lemma, variants, reading }: Word, key: string): boolean {
  const folds = (spelling: string) => spelling.length === key.length && fold(spelling) === key;
  return reading === key || folds(lemma) || variants.some(folds);
}

export function byFrequency(a: Word, b: Word): number {
  return b.count - a.count || a.id - b.id;
}
