import { normalize } from '../scoring/embed.js';
import { isMinimalPair, kanjiOf, sharedKanji, sharedSounds, stemOf } from '../scoring/predicate-spelling.js';
import type { Signals } from '../scoring/synonymy-model.js';
import { cosine } from '../scoring/vectors.js';
import type { Expression, ExpressionPair } from './expression.js';
import { kanjiRelatives } from './kanji-relatives.js';
import type { Knowledge } from './knowledge.js';
import { contextSimilarity } from './shared-features.js';
import { fold } from './spelling.js';

/** How many predicates stand for a kanji: in the vector of an unknown word, and in the search for opposites. */
const RELATIVES = { vector: 8, opposite: 2 };
/** No word has more, and the work grows with them. */
const MAX_KANJI = 6;

export async function signalsOf(knowledge: Knowledge, pair: ExpressionPair): Promise<Signals> {
  const { a, b } = pair;
  const [own, theirs] = [a, b].map(({ predicate }) => (predicate ? [predicate.id] : []));
  const [vectorsA, vectorsB, contexts, cooccurrence, kanjiCooccurrence] = await Promise.all([
    vectorsOf(knowledge, a),
    vectorsOf(knowledge, b),
    contextSimilarity(knowledge, pair),
    association(knowledge, own, theirs),
    association(knowledge, relativesOfOwnKanji(knowledge, a, b), relativesOfOwnKanji(knowledge, b, a)),
  ]);
  return {
    one: 1,
    arguments: cosine(vectorsA.similarity, vectorsB.similarity),
    topic: cosine(vectorsA.topic, vectorsB.topic),
    contexts,
    kanji: sharedKanji(a.lemma, b.lemma),
    sounds: sharedSounds(soundOf(a), soundOf(b)),
    unlikeKinds: Number(isAdjective(a) !== isAdjective(b)),
    unknown: Number([vectorsA, vectorsB].some(({ similarity }) => similarity.every((x) => x === 0))),
    cooccurrence,
    kanjiCooccurrence,
    minimalPair: Number(isMinimalPair(a.lemma, b.lemma)),
  };
}

const soundOf = ({ predicate, lemma }: Expression) => predicate?.reading ?? fold(lemma);
const isAdjective = ({ lemma }: Expression) => /[いだ]$/.test(lemma);

async function vectorsOf({ graph, lexicon }: Knowledge, { predicate, lemma }: Expression) {
  if (predicate) return (await graph.vectors([predicate.id]))[0];
  const kanji = kanjiOf(lemma).slice(0, MAX_KANJI);
  const relatives = await Promise.all(
    kanji.map((each) => graph.vectors(kanjiRelatives(lexicon, each, RELATIVES.vector))),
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
  const noun = lexicon.nouns(stemOf(lemma))[0];
  return {
    similarity: meanOf('similarity'),
    topic: noun ? (await graph.vectors([noun.id]))[0].topic : meanOf('topic'),
  };
}

function direction(width: number, vectors: readonly (Int8Array | Float32Array)[]): Float32Array {
  const sum = new Float32Array(width);
  for (const vector of vectors) for (let i = 0; i < width; i++) sum[i] += vector[i];
  normalize(sum);
  return sum;
}

/** 増産する and 減産する may never meet, but 増える and 減る do. */
function relativesOfOwnKanji({ lexicon }: Knowledge, { lemma }: Expression, other: Expression): number[] {
  const own = kanjiOf(lemma).filter((kanji) => !other.lemma.includes(kanji));
  return own.slice(0, MAX_KANJI).flatMap((kanji) => kanjiRelatives(lexicon, kanji, RELATIVES.opposite));
}

/** How strongly any of these predicates shares sentences with any of those. Antonyms do, and synonyms seldom. */
async function association({ graph }: Knowledge, these: number[], those: number[]): Promise<number> {
  if (these.length === 0 || those.length === 0) return 0;
  const bothWays = [
    { sources: these, targets: those },
    { sources: those, targets: these },
  ];
  const edges = await graph.edgesBetween('associatedPredicate', bothWays);
  return Math.max(0, ...edges.flat().map(({ score }) => score));
}
