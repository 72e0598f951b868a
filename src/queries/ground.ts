import type { Word } from '../knowledge-base/tables.js';
import { normalize } from '../language/normalize.js';
import { typedOffsets } from '../language/typed-offsets.js';
import { particleOf } from '../mining/case.js';
import { cosine } from '../scoring/vectors.js';
import type { Fact } from '../store/store.js';
import { chooseSenses } from './choose-senses.js';
import { compoundParts } from './compound-parts.js';
import type { Knowledge } from './knowledge.js';
import type { Lexicon } from './lexicon.js';
import { isAffirmed } from './link.js';
import { rarity } from './rarity.js';
import { readWords, type TextWord } from './read-words.js';
import { factText } from './slot.js';
import { readVectors } from './word-vectors.js';

/** Offsets are in the text as it was typed. */
export interface Mention {
  text: string;
  start: number;
  end: number;
  word: Word;
}

export interface Grounding {
  mentions: Mention[];
  facts: Fact[];
}

/** Of a long passage, only the words that say most have their facts read. */
const MAX_WORDS = 40;
/** How many facts are weighed, at least, shared among the words. */
const CANDIDATES = 400;
/** Each further fact of one word counts for this much of the one before, so that every word has its say. */
const DECAY = 0.75;

/** The known words of a text and the facts that bear on it: those between two of its words, and then those of one. */
export async function ground(knowledge: Knowledge, typed: string, first: number): Promise<Grounding> {
  const { graph, lexicon } = knowledge;
  const text = normalize(typed);
  const words = await readWords(knowledge, text);
  const senses = await chooseSenses(knowledge, words);
  const found = words.flatMap((word, i) => locate(lexicon, text, word, senses[i]));
  const offsets = typedOffsets(typed);
  const mentions = found.map(({ word, ...at }) => {
    const [start, end] = [offsets[at.start], offsets[at.end]];
    return { text: typed.slice(start, end), start, end, word };
  });

  const weights = new Map<Word, number>();
  for (const { word, light } of found) {
    if (!light) weights.set(word, Math.hypot(weights.get(word) ?? 0, rarity(lexicon, word)));
  }
  const keywords = [...weights].sort((a, b) => b[1] - a[1]).slice(0, MAX_WORDS);
  const ids = (isNoun: boolean) => keywords.flatMap(([{ id, kind }]) => ((kind === 'NOUN') === isNoun ? [id] : []));
  const depth = Math.ceil(Math.max(CANDIDATES, 2 * first) / Math.max(2, keywords.length));
  const [[between], rows] = await Promise.all([
    graph.factsBetween([{ sources: ids(true), targets: ids(false) }]),
    graph.facts(keywords.map(([{ id }]) => ({ word: id, first: depth, commonSense: true }))),
  ]);

  const stated = new Set(words.map(({ particle, head }, i) => `${senses[i]?.id}${particle}${senses[head]?.id}`));
  const isStated = (fact: Fact) => stated.has(`${fact.noun}${particleOf(fact.case)}${fact.predicate}`);
  const connecting = between
    .filter((fact) => isAffirmed(fact) && (isStated(fact) || !fact.exclusion))
    .sort((a, b) => Number(isStated(b)) - Number(isStated(a)) || b.score - a.score);
  const facts = new Map(
    [...connecting, ...(await byRelevance(knowledge, keywords, rows))].map((fact) => [fact.id, fact]),
  );
  // Two words are given in their best case only, unless the text has them in several.
  const pairs = new Set<string>();
  const isNew = (fact: Fact) => pairs.size < pairs.add(`${fact.noun} ${fact.predicate}`).size;
  return { mentions, facts: [...facts.values()].filter((fact) => isNew(fact) || isStated(fact)).slice(0, first) };
}

/** The facts as lines for a prompt. */
export function contextOf(lexicon: Lexicon, { facts }: Grounding): string {
  return facts.map((fact) => `- ${factText(lexicon, fact)}`).join('\n');
}

/** Where a word is, or where the known parts of an unknown compound are. */
function locate(lexicon: Lexicon, text: string, { kind, start, end, light }: TextWord, word?: Word) {
  if (word) return [{ word, start, end, light }];
  if (kind !== 'noun') return [];
  return compoundParts(lexicon, text.slice(start, end))
    .filter((part) => part.end - part.start > 1 || start + part.end === end)
    .map((part) => ({ word: part.word, start: start + part.start, end: start + part.end, light }));
}

/** Each keyword's facts, by their score and by how close their other word is to the text, and mostly to the rest of it. */
async function byRelevance(knowledge: Knowledge, keywords: [Word, number][], rows: Fact[][]): Promise<Fact[]> {
  const ids = [...keywords.map(([{ id }]) => id), ...rows.flat().flatMap(({ noun, predicate }) => [noun, predicate])];
  const { vectorsOf, centroid } = await readVectors(knowledge, ids);
  const otherOf = (word: Word, fact: Fact) => (word.kind === 'NOUN' ? fact.predicate : fact.noun);
  // A word that the facts of two keywords lead to joins them: 犬と散歩する and 公園を散歩する.
  const reach = new Map<number, number>();
  keywords.forEach(([word], i) => {
    for (const other of new Set(rows[i].map((fact) => otherOf(word, fact))))
      reach.set(other, (reach.get(other) ?? 0) + 1);
  });

  const scored = keywords.flatMap(([word, weight], i) => {
    const topic = centroid(
      'topic',
      keywords.map(([other, share]) => [other.id, other === word ? share / 2 : share]),
    );
    const relevance = (fact: Fact) => {
      const other = otherOf(word, fact);
      const closeness = Math.max(0, cosine(topic, vectorsOf(other).topic));
      return fact.score * (0.15 + closeness) * ((reach.get(other) ?? 0) > 1 ? 1.3 : 1);
    };
    return rows[i]
      .filter(isAffirmed)
      .map((fact) => ({ fact, score: relevance(fact) }))
      .sort((a, b) => b.score - a.score)
      .map(({ fact, score }, rank) => ({ fact, score: score * Math.sqrt(weight) * DECAY ** rank }));
  });
  return scored.sort((a, b) => b.score - a.score || a.fact.id - b.fact.id).map(({ fact }) => fact);
}
