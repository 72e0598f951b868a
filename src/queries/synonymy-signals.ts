import { isMinimalPair, kanjiOf, sharedKanji, sharedSounds } from '../scoring/predicate-spelling.js';
import type { Signals } from '../scoring/synonymy-model.js';
import { cosine } from '../scoring/vectors.js';
import type { Expression, ExpressionPair } from './expression.js';
import { predicatesWithKanji } from './kanji-relatives.js';
import type { Knowledge } from './knowledge.js';
import { lightVerbSignal } from './light-verb.js';
import { fold } from './spelling.js';
import { type Vector, vectorsOf } from './vectors-of.js';

/** How many predicates stand for a kanji in the search for its opposite. */
const RELATIVES = 2;
/** Of two predicates that take one noun. It stands in where a word has no vector, which is no sign of a difference. */
const TYPICAL_COSINE = 0.25;

export async function signalsOf(knowledge: Knowledge, { a, b }: ExpressionPair): Promise<Signals> {
  const [idsA, idsB] = [a, b].map(({ predicate }) => (predicate ? [predicate.id] : []));
  const [own, theirs, lightVerb, cooccurrence, kanjiCooccurrence] = await Promise.all([
    vectorsOf(knowledge, a),
    vectorsOf(knowledge, b),
    lightVerbSignal(knowledge, { a, b }),
    association(knowledge, idsA, idsB),
    association(knowledge, relativesOfOwnKanji(knowledge, a, b), relativesOfOwnKanji(knowledge, b, a)),
  ]);
  const kanji = sharedKanji(a.lemma, b.lemma);
  // Sounds tell of one word in two spellings. Between different kanji they are chance: 飼う and 買う.
  const unlikeKanji = kanji === 0 && [a, b].every(({ lemma }) => kanjiOf(lemma).length > 0);
  return {
    one: 1,
    use: (likeness(own.similarity, theirs.similarity) + likeness(own.topic, theirs.topic)) / 2,
    kanji,
    sounds: unlikeKanji ? 0 : sharedSounds(soundOf(a), soundOf(b)),
    unlikeKinds: Number(isAdjective(a) !== isAdjective(b)),
    lightVerb,
    cooccurrence,
    kanjiCooccurrence,
    minimalPair: Number(isMinimalPair(a.lemma, b.lemma)),
  };
}

function likeness(...vectors: [Vector, Vector]): number {
  return vectors.some((vector) => vector.every((x) => x === 0)) ? TYPICAL_COSINE : cosine(...vectors);
}

const soundOf = ({ predicate, lemma }: Expression) => predicate?.reading ?? fold(lemma);
const isAdjective = ({ lemma }: Expression) => /[いだ]$/.test(lemma);

/** 増産する and 減産する may never meet, but 増える and 減る do. */
function relativesOfOwnKanji({ lexicon }: Knowledge, { lemma }: Expression, other: Expression): number[] {
  const own = kanjiOf(lemma).filter((kanji) => !other.lemma.includes(kanji));
  return own.flatMap((kanji) => predicatesWithKanji(lexicon, kanji, RELATIVES));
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
