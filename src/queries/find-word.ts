import type { Word } from '../knowledge-base/tables.js';
import type { Knowledge } from './knowledge.js';

/** The noun that the text most likely stands for. */
export async function findNoun({ lexicon }: Knowledge, text: string): Promise<Word | null> {
  return lexicon.nouns(text)[0] ?? null;
}

/** The predicates that the text can stand for, in whatever form it is, the likeliest first. */
export async function findPredicates({ lexicon }: Knowledge, text: string): Promise<Word[]> {
  return lexicon.predicates(text);
}

export async function findPredicate(knowledge: Knowledge, text: string): Promise<Word | null> {
  return (await findPredicates(knowledge, text))[0] ?? null;
}

/** The nouns and predicates that the text can stand for, the likeliest first. */
export async function findWords({ lexicon }: Knowledge, text: string): Promise<Word[]> {
  return lexicon.find(text);
}
