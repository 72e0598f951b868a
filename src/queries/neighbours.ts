import type { Relation, Word } from '../knowledge-base/tables.js';
import type { Knowledge } from './knowledge.js';

export interface RankedWord {
  word: Word;
  score: number;
}

export interface Neighbour extends RankedWord {
  /** The word whose neighbour it is. */
  of: Word;
}

/** A part of a ranked list. GraphQL may pass null for an argument, which is the same as leaving it out. */
export interface Paging {
  first: number;
  offset?: number | null;
}

/** The words that a word's edges lead to, best first. */
export async function neighbours(
  { graph, lexicon }: Knowledge,
  word: Word,
  relation: Relation,
  { first, offset, minScore }: Paging & { minScore?: number | null },
): Promise<Neighbour[]> {
  const [edges] = await graph.edges(relation, [{ word: word.id, first, offset: offset ?? 0 }]);
  return edges
    .filter(({ score }) => score >= (minScore ?? 0))
    .map(({ target, score }) => ({ word: lexicon.words[target], score, of: word }));
}
