import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Edge, Network, Node } from './network.js';

const EDGE_LENGTH = 145;
/** Between two nouns that each have a ring of neighbours. */
const BRIDGE_LENGTH = 270;

/** Half the width of a node or of an edge's label, from the font sizes in graph.css. */
export const radiusOf = (part: Node | Edge) =>
  'lemma' in part ? (part.kind ? 1 : 1.25) * (13 + 7.5 * part.lemma.length) : 6 + 5.5 * (part.label?.length ?? 0);

/** Moves the nouns to rest, and then each edge's label to the free place nearest its middle. */
export function layOut(network: Network): Network {
  const { nodes, edges } = network;
  const links = edges.map((edge) => {
    const [source, target] = nodes.filter(({ lemma }) => lemma === edge.from || lemma === edge.to);
    const least = source.expanded && target.expanded ? BRIDGE_LENGTH : EDGE_LENGTH;
    return { source, target, length: Math.max(least, radiusOf(source) + 2 * radiusOf(edge) + radiusOf(target)) };
  });

  forceSimulation(nodes)
    .force(
      'link',
      forceLink<Node, (typeof links)[number]>(links)
        .distance(({ length }) => length)
        .strength(0.8),
    )
    .force('charge', forceManyBody().strength(-260).distanceMax(320))
    .force('collide', forceCollide<Node>(radiusOf))
    .stop()
    .tick(200);

  const middles = links.map(({ source, target, length }) => {
    // The middle of the part that the two nouns leave uncovered.
    const share = 0.5 + (radiusOf(source) - radiusOf(target)) / (2 * length);
    return { x: source.x + share * (target.x - source.x), y: source.y + share * (target.y - source.y) };
  });
  edges.forEach((edge, index) => Object.assign(edge, middles[index]));
  const obstacles = nodes.map((node) => ({ ...node, fx: node.x, fy: node.y }));
  const home = [...middles, ...obstacles];
  forceSimulation<Node | Edge>([...edges, ...obstacles])
    .force(
      'x',
      forceX((_, index) => home[index].x),
    )
    .force(
      'y',
      forceY((_, index) => home[index].y),
    )
    // Words are wider than they are tall, so their circles may overlap a little.
    .force(
      'collide',
      forceCollide<Node | Edge>((part) => 0.9 * radiusOf(part)),
    )
    .stop()
    .tick(60);
  return network;
}
