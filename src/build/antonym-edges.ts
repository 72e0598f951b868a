import type { EdgeTable, Word } from '../knowledge-base/tables.js';
import { edgeTable } from './edge-table.js';

/** The dictionary's pairs whose words are both known, in both directions. */
export function antonymEdges(pairs: readonly [string, string][], words: readonly Word[]): EdgeTable {
  const antonyms = words.map(() => new Set<number>());
  // A spelling that stands under several words goes to the one whose lemma it is.
  const variants = words.flatMap(({ id, variants }) => variants.map((text) => [text, id] as const));
  const ids = new Map([...variants, ...words.map(({ id, lemma }) => [lemma, id] as const)]);
  // Dictionaries list 入学 and 安全 for the predicates 入学する and 安全だ too.
  for (const ending of ['', 'する', 'だ']) {
    for (const pair of pairs) {
      const [a, b] = pair.map((text) => ids.get(text + ending));
      if (a === undefined || b === undefined || a === b) continue;
      antonyms[a].add(b);
      antonyms[b].add(a);
    }
  }
  return edgeTable(words.length, (id) => [...antonyms[id]].map((other) => ({ id: other, score: 1 })));
}
