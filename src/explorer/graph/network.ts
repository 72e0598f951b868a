import type { NeighboursFragment } from '../generated/operations.js';

export interface Point {
  x: number;
  y: number;
}

export interface Node extends Point {
  lemma: string;
  expanded: boolean;
  /** Of the edge that brought it in. The first node has none. */
  kind?: Edge['kind'];
}

/** Its point is where its label stands. */
export interface Edge extends Point {
  from: string;
  to: string;
  kind: 'SIMILAR' | 'ASSOCIATED';
  score: number;
  /** A slot that the two nouns share. */
  label?: string;
}

export interface Network {
  nodes: Node[];
  edges: Edge[];
}

const ASSOCIATES = 5;
const REACH = 160;

export const joins = (edge: Edge, a: string, b: string) => [a, b].every((end) => end === edge.from || end === edge.to);

/** The edges of a noun that the network lacks. Their labels differ where they can, which tells the reader more. */
function newEdges({ edges }: Network, { lemma: from, similar, associated }: NeighboursFragment) {
  const labels = new Set<string>();
  const alike = similar.map(({ noun, score, shared }) => {
    const label = (shared.find(({ text }) => !labels.has(text)) ?? shared.at(0))?.text;
    if (label) labels.add(label);
    return { from, to: noun.lemma, kind: 'SIMILAR' as const, score, label };
  });
  const together = associated
    .filter(({ noun }) => !alike.some(({ to }) => to === noun.lemma))
    .slice(0, ASSOCIATES)
    .map(({ noun, score }) => ({ from, to: noun.lemma, kind: 'ASSOCIATED' as const, score }));
  return [...alike, ...together].filter(({ to }) => !edges.some((edge) => joins(edge, from, to)));
}

/** A copy of the network with a noun's neighbours in it. They start out around the first noun, and beyond any other. */
export function expand(network: Network, noun: NeighboursFragment): Network {
  const { nodes, edges } = structuredClone(network);
  const nodeOf = (lemma: string) => nodes.find((node) => node.lemma === lemma);
  const centre = nodeOf(noun.lemma) ?? { lemma: noun.lemma, expanded: true, x: 0, y: 0 };
  if (nodes.length === 0) nodes.push(centre);
  centre.expanded = true;

  const added = newEdges(network, noun);
  const [outward, arc] = centre.kind ? [Math.atan2(centre.y, centre.x), Math.PI] : [Math.PI / 2, 2 * Math.PI];
  for (const [index, edge] of added.entries()) {
    const angle = outward + arc * ((index + 0.5) / added.length - 0.5);
    const start = { x: centre.x + REACH * Math.cos(angle), y: centre.y + REACH * Math.sin(angle) };
    if (!nodeOf(edge.to)) nodes.push({ lemma: edge.to, expanded: false, kind: edge.kind, ...start });
    edges.push({ ...edge, ...start });
  }
  return { nodes, edges };
}
