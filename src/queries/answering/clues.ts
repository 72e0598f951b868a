import type { Edge } from '../../store/store.js';
import type { Knowledge } from '../knowledge.js';
import { edgeLink, factLink, type Link, reversed } from '../link.js';
import { readVectors, type WordVectors } from '../word-vectors.js';
import { EXEMPLARS } from './category.js';
import type { Choice } from './choice.js';
import type { Question } from './question.js';

/** The words that a question leads to, whatever its choices are. */
export interface Leads {
  hyponyms: Edge[];
  antonyms: Edge[];
}

/** All that is read to weigh a question's choices. */
export interface Clues extends WordVectors {
  /** The links from a word of a choice to the question's words. */
  linksOf(word: number): readonly Link[];
  /** The sums of the similarity vectors of the nouns of the question's kind and of its category. */
  typical: Record<'kind' | 'category', Float32Array>;
}

const HYPONYMS = 60;

export async function readLeads({ graph }: Knowledge, { kind, opposite }: Question): Promise<Leads> {
  const [hyponyms, antonyms] = await Promise.all([
    kind ? graph.edges('hyponym', [{ word: kind.id, first: HYPONYMS }]) : [],
    opposite ? graph.edges('antonym', [{ word: opposite.id }]) : [],
  ]);
  return { hyponyms: hyponyms.flat(), antonyms: antonyms.flat() };
}

export async function readClues(
  knowledge: Knowledge,
  question: Question,
  leads: Leads,
  choices: Choice[],
): Promise<Clues> {
  const { cues, kind, category } = question;
  const own = [...new Set(choices.flatMap(({ terms }) => terms.map(({ word }) => word.id)))];
  const told = cues.map(({ word }) => word.id);
  const exemplars = (category ? EXEMPLARS[category] : []).flatMap((text) => knowledge.lexicon.nouns(text).slice(0, 1));
  const typical = {
    kind: [...(kind ? [[kind.id, 1]] : []), ...leads.hyponyms.map(({ target, score }) => [target, score])],
    category: exemplars.map(({ id }) => [id, 1]),
  };
  const weighted = [...Object.values(typical).flat(), ...choices.flatMap(({ relatives }) => relatives)];
  const [found, vectors] = await Promise.all([
    readLinks(knowledge, own, told),
    readVectors(knowledge, [...own, ...told, ...weighted.map(([id]) => id)]),
  ]);

  const links = new Map(own.map((id) => [id, [] as Link[]]));
  const opposites = leads.antonyms.map((edge) => reversed(edgeLink(knowledge.lexicon, 'ANTONYM', edge)));
  for (const link of [...found, ...opposites]) links.get(link.from.id)?.push(link);
  const sum = (nouns: number[][]) =>
    vectors.centroid(
      'similarity',
      nouns.map(([id, weight]) => [id, weight]),
    );
  return {
    linksOf: (word) => links.get(word) ?? [],
    ...vectors,
    typical: { kind: sum(typical.kind), category: sum(typical.category) },
  };
}

/** The links from some words to others, whichever of the two has the edge on its list. */
async function readLinks({ graph, lexicon }: Knowledge, from: number[], to: number[]): Promise<Link[]> {
  const bothWays = [
    { sources: from, targets: to },
    { sources: to, targets: from },
  ];
  const isNoun = (id: number) => lexicon.words[id].kind === 'NOUN';
  const [facts, nouns, predicates, kinds, hyponyms] = await Promise.all([
    graph.factsBetween(
      bothWays.map(({ sources, targets }) => ({
        sources: sources.filter(isNoun),
        targets: targets.filter((id) => !isNoun(id)),
      })),
    ),
    graph.edgesBetween('associated', bothWays),
    graph.edgesBetween('associatedPredicate', bothWays),
    graph.edgesBetween('hypernym', [bothWays[0]]),
    graph.edgesBetween('hyponym', [bothWays[1]]),
  ]);
  const [forward, backward] = [kinds, hyponyms].map(([hypernyms], way) => [
    ...facts[way].map((fact) => factLink(lexicon, fact)),
    ...[...nouns[way], ...predicates[way]].map((edge) => edgeLink(lexicon, 'ASSOCIATED', edge)),
    ...hypernyms.map((edge) => edgeLink(lexicon, 'HYPERNYM', edge)),
  ]);
  return [...forward, ...backward.map(reversed)];
}
