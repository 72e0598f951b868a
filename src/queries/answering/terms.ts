import type { Word } from '../../knowledge-base/tables.js';
import { compoundParts } from '../compound-parts.js';
import type { Lexicon } from '../lexicon.js';

/** A known word, and how much it counts. */
export interface Term {
  word: Word;
  weight: number;
  /** It only backs up a word that is known itself, so it is a poor reason to show: ハム for ハムスター. */
  minor: boolean;
}

const WEIGHT = { twin: 0.3, part: 0.8, kanji: 0.4 };
/** The parts of a word that was seen this often count for half of what those of an unknown one do. */
const WELL_SEEN = 400;

/**
 * The words that stand for one word of a text, the one that names it first: itself, its twin (散歩 and 散歩する), and its
 * parts, which count for more the rarer it is.
 */
export function termsOf(lexicon: Lexicon, lemma: string, word?: Word): Term[] {
  const stem = (word?.lemma ?? lemma).replace(/(?<=..)(する|される|させる|だ)$/, '');
  const twin = lexicon.find(stem).find((other) => other !== word && other.lemma.startsWith(stem));
  const whole = [word, twin].filter((known) => known !== undefined);
  const doubt = WELL_SEEN / (WELL_SEEN + whole.reduce((sum, { count }) => sum + count, 0));
  const parts = doubt < 0.15 ? [] : compoundParts(lexicon, stem).reverse();
  return [
    ...whole.map((word, i) => ({ word, weight: i === 0 ? 1 : WEIGHT.twin, minor: i > 0 })),
    ...parts.map(({ word, start, end }) => ({
      word,
      weight: doubt * (end - start > 1 ? WEIGHT.part : WEIGHT.kanji),
      minor: whole.length > 0,
    })),
  ];
}

/** Each word once, where it first came, with its greatest weight. */
export function distinctTerms(terms: Term[]): Term[] {
  const best = new Map<Word, Term>();
  for (const term of terms) if (term.weight > (best.get(term.word)?.weight ?? 0)) best.set(term.word, term);
  return [...best.values()];
}
