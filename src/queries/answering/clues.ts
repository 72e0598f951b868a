import type { Relation } from '../../knowledge-base/tables.js';
import type { Edge, Fact } from '../../store/store.js';
import type { Knowledge } from '../knowledge.js';
import { centroid, readVectors, type VectorsOf } from '../word-vectors.js';
import { EXEMPLARS } from './category.js';
import type { Choice } from './choice.js';
import type { Question } from './question.js';

/** A word's edges, as their scores by their targets. */
export type Row = ReadonlyMap<number, number>;

/** What the knowledge base has about a question alone. */
export interface Leads {
  /** The words that share sentences with each cue, by the cue's id. */
  companions: Map<number, Row>;
  /** The best facts that fill each gap. */
  fillers: Fact[][];
  hyponyms: Edge[];
  antonyms: Edge[];
}

/** All that is read to weigh a question's choices. */
export interface Clues extends Leads {
  /** The facts between the question's words and the choices'. */
  facts: Fact[];
  similar: Map<number, Row>;
  hypernyms: Map<number, Row>;
  vectorsOf: VectorsOf;
  /** The cues' topic vectors, added up. */
  topic: Float32Array;
  /** The similarity vectors of the nouns of the question's kind, of its category, and of those that fill its gap. */
  typical: Record<'kind' | 'category' | 'filler', Float32Array>;
}

const FILLERS = 25;
const HYPONYMS = 60;

async function readRows({ graph }: Knowledge, relations: Relation[], words: number[]): Promise<Map<number, Row>> {
  const pages = words.map((word) => ({ word }));
  const lists = await Promise.all(relations.map((relation) => graph.edges(relation, pages)));
  return new Map(
    words.map((word, i) => {
      const row = new Map<number, number>();
      for (const list of lists) for (const { target, score } of list[i]) row.set(target, score);
      return [word, row];
    }),
  );
}

export async function readLeads(knowledge: Knowledge, { cues, gaps, kind, opposite }: Question): Promise<Leads> {
  const { graph } = knowledge;
  const [companions, fillers, [hyponyms = []], [antonyms = []]] = await Promise.all([
    readRows(knowledge, ['associated', 'associatedPredicate'], cues.map(({ word }) => word.id)),
    Promise.all(
      gaps.map(async ({ word, cases, asked }) =>
        asked ? (await graph.facts(cases.map((name) => ({ word: word.id, case: name, first: FILLERS })))).flat() : [],
      ),
    ),
    kind ? graph.edges('hyponym', [{ word: kind.id, first: HYPONYMS }]) : [],
    opposite ? graph.edges('antonym', [{ word: opposite.id }]) : [],
  ]);
  return { companions, fillers, hyponyms, antonyms };
}

export async function readClues(knowledge: Knowledge, question: Question, leads: Leads, choices: Choice[]): Promise<Clues> {
  const { graph, lexicon } = knowledge;
  const { cues, kind, category } = question;
  const own = [...new Set(choices.flatMap(({ terms }) => terms.map(({ word }) => word.id)))];
  const told = cues.map(({ word }) => word.id);
  const isNoun = (id: number) => lexicon.words[id].kind === 'NOUN';
  const between = (a: number[], b: number[]) => ({ sources: a.filter(isNoun), targets: b.filter((id) => !isNoun(id)) });

  const typical = {
    kind: [...(kind ? [[kind.id, 1]] : []), ...leads.hyponyms.map(({ target, score }) => [target, score])],
    category: (category ? EXEMPLARS[category] : []).flatMap((text) => lexicon.nouns(text).slice(0, 1)).map(({ id }) => [id, 1]),
    filler: leads.fillers.flat().map(({ noun, score }) => [noun, score ** 2]),
  };
  const [facts, companions, similar, hypernyms, vectorsOf] = await Promise.all([
    graph.factsBetween([between(own, told), between(told, own)]),
    readRows(knowledge, ['associated', 'associatedPredicate'], own),
    readRows(knowledge, ['similar'], own),
    readRows(knowledge, ['hypernym'], own),
    readVectors(knowledge, [...own, ...told, ...Object.values(typical).flatMap((nouns) => nouns.map(([id]) => id))]),
  ]);
  const sum = (nouns: number[][]) => centroid(nouns.map(([id, weight]) => [vectorsOf(id).similarity, weight]));
  return {
    ...leads,
    companions: new Map([...leads.companions, ...companions]),
    facts: facts.flat(),
    similar,
    hypernyms,
    vectorsOf,
    topic: centroid(cues.map(({ word, weight }) => [vectorsOf(word.id).topic, weight])),
    typical: { kind: sum(typical.kind), category: sum(typical.category), filler: sum(typical.filler) },
  };
}
