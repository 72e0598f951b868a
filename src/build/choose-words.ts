import { isKana, mergeSpellings, type Spelling } from '../scoring/merge-spellings.js';
import type { SparseMatrix } from '../scoring/sparse-matrix.js';
import type { Spellings } from './tally.js';

export interface ChosenWord {
  /** The lemma first. */
  spellings: Spelling[];
  count: number;
  weight: number;
}

export interface Choice {
  spellings: Spelling[];
  tallied: Spellings;
  /** Each spelling's slots or arguments. */
  uses: SparseMatrix;
  limit: number;
  /** Scales a spelling's claim to be the lemma, which is otherwise its weighted count. */
  claim?(text: string): number;
}

/** A word in hiragana is a leftover when its sound is written in kanji this many times as often, and this much more. */
const LEFTOVER = { times: 5, least: 100 };

/** The commonest words, each with its spellings, in the order of their lemmas. */
export function chooseWords({ spellings, tallied, uses, limit, claim = () => 1 }: Choice): ChosenWord[] {
  const total = (group: Spelling[], of: Float64Array) => group.reduce((sum, { id }) => sum + of[id], 0);
  const claimOf = ({ id, text }: Spelling) => tallied.weight[id] * claim(text);
  const inKanji = new Map<string, number>();
  for (const { id, text, readings } of spellings) {
    if (!isKana(text)) inKanji.set(readings[0], (inKanji.get(readings[0]) ?? 0) + tallied.count[id]);
  }
  // Kana that joined no word is a mixture of several (かさ) or a scrap of another, and would hide them from a look-up.
  const isLeftover = ({ spellings: group, count }: ChosenWord) =>
    group.every(({ text }) => isKana(text)) &&
    (inKanji.get(group[0].text) ?? 0) > LEFTOVER.times * count + LEFTOVER.least;

  return mergeSpellings(spellings, uses)
    .map((group) => ({
      spellings: group.sort((a, b) => claimOf(b) - claimOf(a) || a.id - b.id),
      count: total(group, tallied.count),
      weight: total(group, tallied.weight),
    }))
    .filter((word) => !isLeftover(word))
    .sort((a, b) => b.weight - a.weight || a.spellings[0].id - b.spellings[0].id)
    .slice(0, limit)
    .sort((a, b) => (a.spellings[0].text < b.spellings[0].text ? -1 : 1));
}
