import { forceCollide, forceLink, forceManyBody, forceSimulation } from 'd3-force';
import type { Edge, Network, Node } from './network.js';

const HALF_EDGE = 68;

/** Half the width of a node or of an edge's label, from the font sizes in graph.css. */
export const radiusOf = (part: Node | Edge) =>
  'lemma' in part ? 16 + 7.5 * part.lemma.length : 8 + 5.5 * (part.label?.length ?? 0);

/** Moves the network's parts to rest. An edge's label is a body between its ends, so that nothing covers it. */
export function layOut(network: Network): Network {
  const { nodes, edges } = network;
  const halves = edges.flatMap((edge) =>
    nodes
      .filter(({ lemma }) => lemma === edge.from || lemma === edge.to)
      .map((node) => ({ source: node, target: edge })),
  );
  forceSimulation<Node | Edge>([...nodes, ...edges])
    .force('link', forceLink<Node | Edge, (typeof halves)[number]>(halves).distance(HALF_EDGE).strength(0.9))
    .force(
      'charge',
      forceManyBody<Node | Edge>()
        .strength((part) => ('lemma' in part ? -170 : -30))
        .distanceMax(300),
    )
    .force('collide', forceCollide<Node | Edge>(radiusOf).iterations(2))
    .stop()
    .tick(200);
  return network;
}
