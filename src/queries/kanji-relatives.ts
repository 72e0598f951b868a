import type { Word } from '../knowledge-base/tables.js';
import { kanjiOf } from '../scoring/predicate-spelling.js';
import type { Lexicon } from './lexicon.js';
import { byFrequency } from './spelling.js';

const indexes = new WeakMap<Lexicon, Map<string, Word[]>>();

function indexKanji({ words }: Lexicon): Map<string, Word[]> {
  const index = new Map<string, Word[]>();
  for (const word of words.filter(({ voice }) => voice === 'ACTIVE').sort(byFrequency)) {
    for (const kanji of kanjiOf(word.lemma)) {
      if (!index.get(kanji)?.push(word)) index.set(kanji, [word]);
    }
  }
  return index;
}

/** The ids of the commonest predicates that are written with a kanji, which stand for its meaning. */
export function kanjiRelatives(lexicon: Lexicon, kanji: string, first: number): number[] {
  const index = indexes.get(lexicon) ?? indexKanji(lexicon);
  indexes.set(lexicon, index);
  return (index.get(kanji) ?? []).slice(0, first).map(({ id }) => id);
}
