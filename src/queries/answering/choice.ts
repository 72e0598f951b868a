import type { Word } from '../../knowledge-base/tables.js';
import { findWords, MAX_WORD_LENGTH } from '../find-word.js';
import type { Knowledge } from '../knowledge.js';
import type { Lexicon } from '../lexicon.js';
import { readWords } from '../read-words.js';
import { tidy } from '../spelling.js';
import { distinctTerms, type Term, termsOf } from './terms.js';

/** A possible answer. */
export interface Choice {
  text: string;
  /** The word that the whole text stands for, if one does. */
  word: Word | null;
  /** Its head comes first. */
  terms: Term[];
}

const MAX_TERMS = 6;

export function choiceOf(lexicon: Lexicon, word: Word, text = word.lemma): Choice {
  return { text, word, terms: distinctTerms(termsOf(lexicon, word.lemma, word)).slice(0, MAX_TERMS) };
}

/** Reads a word, a compound or a phrase: 傘, 冷房車, 荷物を運ぶ. */
export async function readChoice(knowledge: Knowledge, text: string): Promise<Choice> {
  const { lexicon } = knowledge;
  const [word] = await findWords(knowledge, text);
  if (word) return choiceOf(lexicon, word, text);
  const words = (await readWords(lexicon, tidy(text))).filter(({ light }) => !light).slice(-MAX_TERMS);
  const terms = words.reverse().flatMap(({ lemma, senses }) => termsOf(lexicon, lemma, senses.at(0)));
  const parts = terms.length > 0 ? terms : termsOf(lexicon, tidy(text).slice(-MAX_WORD_LENGTH));
  return { text, word: null, terms: distinctTerms(parts).slice(0, MAX_TERMS) };
}
