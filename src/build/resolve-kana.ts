import type { Word } from '../knowledge-base/tables.js';
import { isKana, soundKey, type Spelling } from '../scoring/merge-spellings.js';
import { slotOf } from '../scoring/slot.js';
import type { FactTally } from './tally.js';

/** Kana is the right way to write these, so they never stand for 擦る, 入る or 鳴る. */
export const WRITTEN_IN_KANA = /^(する|させる|される|ある|ない|いる|なる|やる|できる|くれる|いい)$/;
/** A kanji seen this many times less often than the kana, with the same noun, is more likely a slip than its meaning. */
const SLIP = 20;

/**
 * The predicate of each of the tally's facts. One in kana becomes the word of that sound which the same noun takes most
 * in the same case: さす is 差す with 傘を, and 刺す with 蚊が. Such a word gains the kana as a variant.
 */
export function resolveKana(
  facts: FactTally,
  spellings: readonly Spelling[],
  { words, nounOf, predicateOf }: { words: Word[]; nounOf: Int32Array; predicateOf: Int32Array },
): Int32Array {
  const kanaBySound = new Map<string, number>();
  const soundOf = new Int32Array(spellings.length).fill(-1);
  for (const { id, text, readings } of spellings) {
    if (!isKana(text) || WRITTEN_IN_KANA.test(text)) continue;
    const sound = soundKey(readings[0] ?? text);
    soundOf[id] = kanaBySound.get(sound) ?? id;
    kanaBySound.set(sound, soundOf[id]);
  }
  const soundsOfKanji = new Map<number, number[]>();
  for (const { id, text, readings } of spellings) {
    if (isKana(text) || predicateOf[id] < 0) continue;
    soundsOfKanji.set(
      id,
      readings.flatMap((reading) => kanaBySound.get(soundKey(reading)) ?? []),
    );
  }

  const place = (row: number, sound: number) =>
    slotOf(facts.case[row], nounOf[facts.noun[row]]) * soundOf.length + sound;
  // Rows come commonest first, so the first at a place is the one to keep.
  const commonestKanji = new Map<number, number>();
  facts.predicate.forEach((spelling, row) => {
    if (soundOf[spelling] >= 0) commonestKanji.set(place(row, soundOf[spelling]), -1);
  });
  facts.predicate.forEach((spelling, row) => {
    for (const sound of soundsOfKanji.get(spelling) ?? []) {
      if (commonestKanji.get(place(row, sound)) === -1) commonestKanji.set(place(row, sound), row);
    }
  });

  return facts.predicate.map((spelling, row) => {
    if (soundOf[spelling] < 0 || nounOf[facts.noun[row]] < 0) return predicateOf[spelling];
    const kanji = commonestKanji.get(place(row, soundOf[spelling])) ?? -1;
    if (kanji < 0 || facts.count[kanji] * SLIP < facts.count[row]) return predicateOf[spelling];
    const word = words[predicateOf[facts.predicate[kanji]]];
    const kana = spellings[spelling].text;
    if (word.lemma !== kana && !word.variants.includes(kana)) word.variants.push(kana);
    return word.id;
  });
}
