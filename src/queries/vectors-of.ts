import { normalize } from '../scoring/embed.js';
import { kanjiOf, stemOf } from '../scoring/predicate-spelling.js';
import type { Expression } from './expression.js';
import { predicatesWithKanji } from './kanji-relatives.js';
import type { Knowledge } from './knowledge.js';

export type Vector = Int8Array | Float32Array;

/** How many predicates stand for a kanji of an unknown word. */
const RELATIVES = 8;

/** A predicate's two vectors, known or not. */
export async function vectorsOf(knowledge: Knowledge, { predicate, lemma }: Expression) {
  return predicate ? (await knowledge.graph.vectors([predicate.id]))[0] : guessVectors(knowledge, lemma);
}

/** An unknown predicate is the mean of its kanji, and has the topic of its noun if that is known: 増産 for 増産する. */
async function guessVectors({ graph, lexicon }: Knowledge, lemma: string) {
  const relatives = await Promise.all(
    kanjiOf(lemma).map((kanji) => graph.vectors(predicatesWithKanji(lexicon, kanji, RELATIVES))),
  );
  const meanOf = (space: 'similarity' | 'topic') => {
    const width = graph.manifest.dimensions[space];
    return direction(
      width,
      relatives.map((vectors) =>
        direction(
          width,
          vectors.map((each) => each[space]),
        ),
      ),
    );
  };
  const noun = lexicon.nouns(stemOf(lemma)).at(0);
  return {
    similarity: meanOf('similarity'),
    topic: noun ? (await graph.vectors([noun.id]))[0].topic : meanOf('topic'),
  };
}

function direction(width: number, vectors: readonly Vector[]): Float32Array {
  const sum = new Float32Array(width);
  for (const vector of vectors) for (let i = 0; i < width; i++) sum[i] += vector[i];
  normalize(sum);
  return sum;
}
