import type { Word } from '../knowledge-base/tables.js';
import type { Knowledge } from './knowledge.js';
import type { TextWord } from './read-words.js';

/** The sense of each word that goes best with the word it depends on, or that depends on it: さす is 差す after 傘を. */
export async function chooseSenses({ graph, lexicon }: Knowledge, words: TextWord[]): Promise<(Word | undefined)[]> {
  const pairs = words
    .flatMap((word, at) => (word.head < 0 || words[word.head].kind === word.kind ? [] : [[at, word.head]]))
    .map((pair) => (words[pair[0]].kind === 'noun' ? pair : pair.reverse()))
    .filter(([noun, predicate]) => words[noun].senses.length * words[predicate].senses.length > 1);
  const ids = (at: number) => words[at].senses.map(({ id }) => id);
  const found = await graph.factsBetween(pairs.map(([noun, verb]) => ({ sources: ids(noun), targets: ids(verb) })));

  const chosen = words.map(({ senses }) => senses.at(0));
  const support = words.map(() => 0);
  pairs.forEach((pair, i) => {
    for (const fact of found[i]) {
      pair.forEach((at, side) => {
        if (fact.score <= support[at]) return;
        support[at] = fact.score;
        chosen[at] = lexicon.words[side === 0 ? fact.noun : fact.predicate];
      });
    }
  });
  return chosen;
}
