import type { Word } from '../knowledge-base/tables.js';
import { type Case, CASES, particleOf, PARTICLES } from '../mining/case.js';
import { IDLE_SUFFIXES } from '../mining/word-lists.js';
import { analyzerOf } from './analyzer-of.js';
import type { Knowledge } from './knowledge.js';
import { paced } from './paced.js';
import { tidy } from './spelling.js';

/** No word is longer, with all of its endings. */
export const MAX_WORD_LENGTH = 50;

/** The predicates that a text can stand for, the likeliest first: さす is 差す or 刺す. None when it is unknown. */
export interface PredicateChoice {
  predicates: Word[];
  negated: boolean;
}

export interface SlotChoice extends PredicateChoice {
  case: Case;
}

/** The one content word that the text begins with, when it has no other. */
async function soleWord(knowledge: Knowledge, typed: string) {
  if (!typed || typed.length > MAX_WORD_LENGTH) return undefined;
  const analyze = await analyzerOf(knowledge.lexicon);
  const { words } = await paced(knowledge, () => analyze(typed));
  return words.length === 1 && words[0].start === 0 ? words[0] : undefined;
}

/** The nouns that the text can stand for, the likeliest first. Affixes that mining drops are dropped: 犬たち. */
export async function findNouns(knowledge: Knowledge, text: string): Promise<Word[]> {
  const nouns = knowledge.lexicon.nouns(text);
  if (nouns.length > 0) return nouns;
  const typed = tidy(text);
  const word = await soleWord(knowledge, typed);
  if (word?.kind !== 'noun') return [];
  // Anything else that is left over may be the rest of an unknown word: かもしか is no かも.
  const suffix = typed.slice(word.end);
  return !suffix || IDLE_SUFFIXES.has(suffix) ? knowledge.lexicon.nouns(word.lemma) : [];
}

export async function findNoun(knowledge: Knowledge, text: string): Promise<Word | null> {
  return (await findNouns(knowledge, text))[0] ?? null;
}

/** Reads a predicate in any form: 吠える, ほえなかった. */
export async function resolvePredicate(knowledge: Knowledge, text: string): Promise<PredicateChoice> {
  const predicates = knowledge.lexicon.predicates(text);
  const word = predicates.length === 0 && (await soleWord(knowledge, tidy(text)));
  if (!word || word.kind !== 'predicate') return { predicates, negated: false };
  return { predicates: knowledge.lexicon.predicates(word.lemma), negated: word.negated };
}

export async function findPredicates(knowledge: Knowledge, text: string): Promise<Word[]> {
  return (await resolvePredicate(knowledge, text)).predicates;
}

export async function findPredicate(knowledge: Knowledge, text: string): Promise<Word | null> {
  return (await findPredicates(knowledge, text))[0] ?? null;
}

/** The nouns and predicates that the text can stand for, the likeliest first. */
export async function findWords(knowledge: Knowledge, text: string): Promise<Word[]> {
  const words = knowledge.lexicon.find(text);
  return words.length > 0 ? words : [...(await findNouns(knowledge, text)), ...(await findPredicates(knowledge, text))];
}

/** The case whose particle the text begins with. */
export function leadingCase(text: string): Case | undefined {
  return CASES.find((_, index) => text.startsWith(PARTICLES[index]));
}

/** Reads a slot such as が吠える or 〜をさした. Null when it does not begin with a case particle. */
export async function resolveSlot(knowledge: Knowledge, text: string): Promise<SlotChoice | null> {
  const typed = tidy(text).replace(/^[~〜]\s*/, '');
  const name = leadingCase(typed);
  return name ? { case: name, ...(await resolvePredicate(knowledge, typed.slice(particleOf(name).length))) } : null;
}
