/** A double-array trie (Aoe, 1989) from surfaces to runs of dictionary entries. */
export interface Trie {
  /** Each UTF-16 unit's label, the commonest lowest so that siblings pack closely; 0 if no surface has it. */
  labels: Uint16Array;
  /** Three numbers a node: where its children start, its parent, and `firstEntry << 8 | entryCount`. */
  nodes: Int32Array;
}

export const ROOT = 0;
const [BASE, PARENT, ENTRIES, NODE_SIZE] = [0, 1, 2, 3];
const MAX_HOMOGRAPHS = 0xff;

/** The node that a UTF-16 unit leads to, or -1. */
export function child({ labels, nodes }: Trie, node: number, unit: number): number {
  const next = nodes[node + BASE] + labels[unit] * NODE_SIZE;
  return nodes[next + PARENT] === node ? next : -1;
}

export function firstEntry({ nodes }: Trie, node: number): number {
  return nodes[node + ENTRIES] >>> 8;
}

export function entryCount({ nodes }: Trie, node: number): number {
  return nodes[node + ENTRIES] & MAX_HOMOGRAPHS;
}

/** Builds the trie of sorted surfaces, of which the first belongs to entry `firstId` and each next to the next. */
export function buildTrie(surfaces: string[], firstId: number): Trie {
  const { labels, labelCount } = labelByFrequency(surfaces);
  const slots = new Slots(surfaces.reduce((sum, surface) => sum + surface.length, 0) + labelCount);
  const nodes: number[] = [0, -1, 0];

  const addChildren = (node: number, depth: number, from: number, to: number): void => {
    const first = from;
    while (from < to && surfaces[from].length === depth) from++;
    if (from > first) nodes[node + ENTRIES] = ((firstId + first) << 8) | Math.min(from - first, MAX_HOMOGRAPHS);
    if (from === to) return;

    const starts = [from];
    for (let i = from + 1; i < to; i++) if (surfaces[i][depth] !== surfaces[i - 1][depth]) starts.push(i);
    const childLabels = starts.map((start) => labels[surfaces[start].charCodeAt(depth)]);
    const base = slots.take(childLabels);
    // Room for every label, so that `child` never reads past the end.
    while (nodes.length <= (base + labelCount) * NODE_SIZE) nodes.push(0, -1, 0);
    nodes[node + BASE] = base * NODE_SIZE;
    for (const label of childLabels) nodes[(base + label) * NODE_SIZE + PARENT] = node;
    starts.forEach((start, i) =>
      addChildren((base + childLabels[i]) * NODE_SIZE, depth + 1, start, starts[i + 1] ?? to),
    );
  };
  addChildren(ROOT, 0, 0, surfaces.length);
  return { labels, nodes: Int32Array.from(nodes) };
}

function labelByFrequency(surfaces: string[]): { labels: Uint16Array; labelCount: number } {
  const counts = new Int32Array(0x10000);
  for (const surface of surfaces) for (let i = 0; i < surface.length; i++) counts[surface.charCodeAt(i)]++;
  const units = [...counts.keys()].filter((unit) => counts[unit] > 0).sort((a, b) => counts[b] - counts[a]);
  const labels = new Uint16Array(0x10000);
  units.forEach((unit, rank) => (labels[unit] = rank + 1));
  return { labels, labelCount: units.length };
}

/** Finds room in the double array for a node's children. */
class Slots {
  private taken: Uint8Array;
  /** Where the last search for about so many children ended: what lies before it was too full for them. */
  private readonly searchFrom = new Int32Array(33);

  constructor(expected: number) {
    this.taken = new Uint8Array(expected);
  }

  /** Takes the slot `base + label` for each label, and returns the base. */
  take(labels: number[]): number {
    const size = Math.clz32(labels.length);
    const { taken } = this;
    const lowest = labels.reduce((a, b) => Math.min(a, b));
    let base = Math.max(0, this.searchFrom[size] - lowest);
    while (labels.some((label) => taken[base + label])) base++;
    this.searchFrom[size] = Math.max(this.searchFrom[size], labels.length === 1 ? base : base - 64);
    if (base + 0x10000 > taken.length) {
      this.taken = new Uint8Array(2 * (base + 0x10000));
      this.taken.set(taken);
    }
    for (const label of labels) this.taken[base + label] = 1;
    return base;
  }
}
