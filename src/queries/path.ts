import { UserError } from '../common/user-error.js';
import type { Word } from '../knowledge-base/tables.js';
import { cosine } from '../scoring/vectors.js';
import { findNoun } from './find-word.js';
import type { Knowledge } from './knowledge.js';
import { edgeLink, factLink, isAffirmed, type Link, reversed } from './link.js';
import { isHub, rarity } from './rarity.js';
import { readVectors } from './word-vectors.js';

export const MAX_HOPS = 6;
/** How many words each side goes on from at each step. */
const BEAM = 30;
const FAN_OUT = { facts: 20, associated: 25, similar: 6 };
/** How many chains are compared by whether they keep to a topic. */
const FINALISTS = 200;
/** A fact says how its words are related, so it is worth more than an edge of the same score. */
const WORTH: Partial<Record<Link['kind'], number>> = { ASSOCIATED: 0.75, SIMILAR: 0.7 };
const TELLING_PMI = 4.5;
const HOP_COST = 0.3;

/** Its cost is the sum of its links' and of the words' that it passes through. */
interface Chain {
  links: Link[];
  cost: number;
}

/** The cheapest chain to each word, for each number of hops. */
type Levels = Map<number, Chain>[];

/** The strongest chain of at most `maxHops` links that a beam search from both ends finds; null when it finds none. */
export async function findPath(knowledge: Knowledge, start: string, end: string, maxHops = 4): Promise<Link[] | null> {
  if (maxHops < 1 || maxHops > MAX_HOPS) throw new UserError(`maxHops must be from 1 to ${MAX_HOPS}, not ${maxHops}.`);
  const [from, to] = await Promise.all([findNoun(knowledge, start), findNoun(knowledge, end)]);
  if (!from || !to) return null;
  if (from === to) return [];
  // Each side goes half of the way, rounded up, since an edge may be on the list of only one of its words.
  const depth = Math.ceil(maxHops / 2);
  const [forward, backward] = await Promise.all([
    spread(knowledge, from, to, depth),
    spread(knowledge, to, from, depth),
  ]);

  const chains: Chain[] = [];
  forward.forEach((starts, hops) => {
    for (const ends of backward.slice(0, maxHops - hops + 1)) {
      for (const [id, start] of starts) {
        const end = ends.get(id);
        if (!end) continue;
        const links = [...start.links, ...end.links.map(reversed).reverse()];
        const isSimple = new Set([from, ...links.map((link) => link.to)]).size > links.length;
        const passing = id === from.id || id === to.id ? 0 : passingCost(knowledge, knowledge.lexicon.words[id]);
        if (isSimple) chains.push({ links, cost: start.cost + end.cost + passing });
      }
    }
  });
  return mostCoherent(knowledge, chains.sort((a, b) => a.cost - b.cost).slice(0, FINALISTS));
}

async function spread(knowledge: Knowledge, origin: Word, goal: Word, depth: number): Promise<Levels> {
  const { lexicon } = knowledge;
  const levels: Levels = [new Map([[origin.id, { links: [], cost: 0 }]])];
  while (levels.length <= depth) {
    const beam = [...levels[levels.length - 1]]
      .filter(([id]) => id !== goal.id)
      .map(([id, { links, cost }]) => {
        const word = lexicon.words[id];
        return { word, links, cost: cost + (word === origin ? 0 : passingCost(knowledge, word)) };
      })
      .sort((a, b) => a.cost - b.cost)
      .slice(0, BEAM);
    // The ends are read more widely than the words between them.
    const width = levels.length === 1 ? 3 : 1;
    const steps = await Promise.all(beam.map(({ word }) => linksOf(knowledge, word, width)));
    const next = new Map<number, Chain>();
    beam.forEach((chain, i) => {
      for (const link of steps[i]) {
        if (link.to === origin || (link.to !== goal && isHub(lexicon, link.to))) continue;
        const cost = chain.cost + HOP_COST - Math.log(strengthOf(link));
        if (cost < (next.get(link.to.id)?.cost ?? Infinity))
          next.set(link.to.id, { links: [...chain.links, link], cost });
      }
    });
    levels.push(next);
  }
  return levels;
}

function strengthOf({ kind, score, fact }: Link): number {
  // A fact can score high by its count alone, as 人が座る does.
  return score * (fact ? Math.min(1, Math.max(0.5, fact.pmi) / TELLING_PMI) : (WORTH[kind] ?? 1));
}

/** A common word says little about its neighbours, and a very rare one is seldom common sense. */
function passingCost({ lexicon }: Knowledge, word: Word): number {
  return 2 * Math.abs(rarity(lexicon, word) - 0.45);
}

/** A predicate leads only to its nouns. */
async function linksOf({ graph, lexicon }: Knowledge, word: Word, width: number): Promise<Link[]> {
  const page = (first: number) => [{ word: word.id, first: first * width }];
  const isNoun = word.kind === 'NOUN';
  const [[facts], [associated = []], [similar = []]] = await Promise.all([
    graph.facts([{ ...page(FAN_OUT.facts)[0], commonSense: true }]),
    isNoun ? graph.edges('associated', page(FAN_OUT.associated)) : [],
    isNoun ? graph.edges('similar', page(FAN_OUT.similar)) : [],
  ]);
  return [
    ...facts.filter(isAffirmed).map((fact) => (isNoun ? factLink(lexicon, fact) : reversed(factLink(lexicon, fact)))),
    ...associated.map((edge) => edgeLink(lexicon, 'ASSOCIATED', edge)),
    ...similar.map((edge) => edgeLink(lexicon, 'SIMILAR', edge)),
  ];
}

/**
 * パンが並ぶ and 牛が並ぶ are both strong, and yet say nothing of bread and cows. So a link costs more when its words are
 * far apart in topic, and so does a word whose two neighbours are.
 */
async function mostCoherent(knowledge: Knowledge, chains: Chain[]): Promise<Link[] | null> {
  const ids = chains.flatMap(({ links }) => links.flatMap(({ from, to }) => [from.id, to.id]));
  const { vectorsOf } = await readVectors(knowledge, ids);
  const drift = (a: Word, b: Word) => -Math.log(Math.max(0.05, cosine(vectorsOf(a.id).topic, vectorsOf(b.id).topic)));
  const costs = chains.map(({ links, cost }) =>
    links.reduce(
      (sum, { from, to }, i) => sum + drift(from, to) + (i > 0 ? drift(links[i - 1].from, to) / 4 : 0),
      cost,
    ),
  );
  return chains[costs.indexOf(Math.min(...costs))]?.links ?? null;
}
