import type { Word } from '../../knowledge-base/tables.js';
import { findWords, MAX_WORD_LENGTH } from '../find-word.js';
import type { Knowledge } from '../knowledge.js';
import type { Lexicon } from '../lexicon.js';
import { readWords } from '../read-words.js';
import { tidy } from '../spelling.js';
import { kanjiRelatives } from '../kanji-relatives.js';
import { distinctTerms, type Term, termsOf } from './terms.js';

/** A possible answer. */
export interface Choice {
  text: string;
  /** The word that the whole text stands for, if one does. */
  word: Word | null;
  /** Its head comes first. */
  terms: Term[];
  /** The text as the corpus would have it. */
  spelling: string;
  relatives: ReturnType<typeof kanjiRelatives>;
}

const MAX_TERMS = 6;

export function choiceOf(lexicon: Lexicon, text: string, word: Word | null, terms: Term[] = []): Choice {
  const spelling = tidy(text);
  const all = word ? termsOf(lexicon, word.lemma, word) : terms;
  const relatives = kanjiRelatives(lexicon, word?.lemma ?? spelling);
  return { text, word, terms: distinctTerms(all).slice(0, MAX_TERMS), spelling, relatives };
}

/** Reads a word, a compound or a phrase: 傘, 冷房車, 荷物を運ぶ. */
export async function readChoice(knowledge: Knowledge, text: string): Promise<Choice> {
  const { lexicon } = knowledge;
  const [word] = await findWords(knowledge, text);
  if (word) return choiceOf(lexicon, text, word);
  const words = (await readWords(knowledge, tidy(text))).filter(({ light }) => !light).slice(-MAX_TERMS);
  const terms = words.reverse().flatMap(({ lemma, senses }) => termsOf(lexicon, lemma, senses.at(0)));
  // The parser finds no content word in 2階, but its parts may still be known.
  return choiceOf(lexicon, text, null, terms.length > 0 ? terms : termsOf(lexicon, tidy(text).slice(-MAX_WORD_LENGTH)));
}
