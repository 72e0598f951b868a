import type { Word } from '../knowledge-base/tables.js';
import type { Case } from '../mining/case.js';
import { cosine } from '../scoring/vectors.js';
import type { Fact } from '../store/store.js';
import type { Knowledge } from './knowledge.js';
import { isAffirmed } from './link.js';
import { readVectors, type WordVectors } from './word-vectors.js';

export interface Triple {
  noun: Word;
  /** The noun that it ends in, if it is a compound. */
  head: Word | null;
  case: Case;
  predicate: Word;
}

/** A fact that differs from a triple in one word. Its support, from 0 to 1, grows with its score and that word's likeness. */
export interface Analogy {
  fact: Fact;
  support: number;
}

/** What the corpus has that is like a triple. */
export interface Precedents extends WordVectors {
  own: Fact | undefined;
  /** The best facts with another noun, and with another predicate. */
  likeNouns: Analogy[];
  likePredicates: Analogy[];
  /** The best facts of its slot. */
  frame: Fact[];
  /** How much the predicate uses each case: for this noun and those like it, and failing them for any. */
  cases: Map<Case, number>;
}

const FACTS = 50;
const NEIGHBOURS = 10;
const ANALOGIES = 8;
/** The predicate's use of cases with any noun counts as this many sightings. */
const PRIOR = 3;

export async function readPrecedents(knowledge: Knowledge, triple: Triple): Promise<Precedents> {
  const { graph, lexicon } = knowledge;
  const { noun, head, predicate } = triple;
  const [[frame, row, anyCase], neighbours] = await Promise.all([
    graph.facts([
      { word: predicate.id, case: triple.case, first: FACTS },
      { word: noun.id, case: triple.case, first: FACTS },
      { word: predicate.id, first: FACTS },
    ]),
    graph.edges(
      'similar',
      [noun, predicate].map(({ id }) => ({ word: id, first: NEIGHBOURS })),
    ),
  ]);
  const [nearNouns, nearPredicates] = neighbours.map((edges) => edges.map(({ target }) => target));
  const nouns = [noun.id, head?.id ?? noun.id, ...nearNouns];
  const [[ofPredicate, ofNoun], vectors] = await Promise.all([
    graph.factsBetween([
      { sources: nouns, targets: [predicate.id] },
      { sources: [noun.id], targets: nearPredicates },
    ]),
    readVectors(knowledge, [
      ...[...nouns, predicate.id, ...nearPredicates],
      ...frame.map((fact) => fact.noun),
      ...row.map((fact) => fact.predicate),
    ]),
  ]);

  function likeness(word: Word, other: number): number {
    if (other === word.id) return 1;
    // 本が読まれる is no reason for 本が読む.
    if (lexicon.words[other].voice !== word.voice) return 0;
    const alike = Math.max(0, cosine(vectors.vectorsOf(word.id).similarity, vectors.vectorsOf(other).similarity));
    return other === head?.id ? (1 + alike) / 2 : alike;
  }
  const own = ofPredicate.find((fact) => fact.noun === noun.id && fact.case === triple.case);
  const analogies = (facts: Fact[]) =>
    [...new Map(facts.map((fact) => [fact.id, fact])).values()]
      .filter((fact) => fact.case === triple.case && fact.id !== own?.id && isAffirmed(fact))
      .map((fact) => ({
        fact,
        support: Math.sqrt(fact.score) * likeness(noun, fact.noun) * likeness(predicate, fact.predicate),
      }))
      .sort((a, b) => b.support - a.support || a.fact.id - b.fact.id)
      .slice(0, ANALOGIES);

  const cases = new Map<Case, number>();
  const use = (fact: Fact, weight: number) => cases.set(fact.case, (cases.get(fact.case) ?? 0) + weight);
  for (const fact of ofPredicate) use(fact, fact.count * likeness(noun, fact.noun) ** 2);
  for (const fact of anyCase) use(fact, PRIOR / anyCase.length);
  const [likeNouns, likePredicates] = [analogies([...frame, ...ofPredicate]), analogies([...row, ...ofNoun])];
  return { ...vectors, own, likeNouns, likePredicates, frame, cases };
}
