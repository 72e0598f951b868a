import { type Dictionary, ENTRY_LAYOUT } from './dictionary/dictionary.js';
import { child, entryCount, firstEntry, ROOT, type Trie } from './dictionary/trie.js';
import type { Sentence } from './sentence.js';

const { LEFT_ID, RIGHT_ID, COST, ENTRY_SIZE } = ENTRY_LAYOUT;

/** The search starts afresh after so many characters, which bounds its memory and keeps its costs within 32 bits. */
const MAX_STRETCH = 4096;
const MAX_NODES = 32 * MAX_STRETCH;
const COMMA = '、'.charCodeAt(0);
const FULL_STOP = '。'.charCodeAt(0);

// A node is a word at a place, with the total cost of the cheapest path that ends in it.
const TOTAL = 0;
const CONTEXT = 1;
const ENTRY = 2;
const START = 3;
/** Links the nodes that end at the same place, newest first. */
const SIBLING = 4;
const NODE_SIZE = 5;
const BEGINNING = 0;
const NONE = -1;
const UNREACHABLE = 0x3fffffff;

/** Appends the tokens of `sentence.text` from `start` up to `end` to the sentence. */
export type Lattice = (sentence: Sentence, start: number, end: number) => void;

/**
 * Finds the cheapest division of text into words, by Viterbi's algorithm, as kuromoji does.
 * It is a closure and not a class because V8 then compiles the arrays' addresses and lengths into the code.
 */
export function createLattice(dictionary: Dictionary): Lattice {
  const { entries, connections, contextCount, characterClasses, startClass, runClass } = dictionary;
  const [ipadicTrie, userTrie] = dictionary.tries;
  const units = new Uint16Array(MAX_STRETCH);
  const lastEndingAt = new Int32Array(MAX_STRETCH + 1);
  const nodes = new Int32Array(MAX_NODES * NODE_SIZE);
  /** The total and context of each node that ends where the search stands, side by side for the innermost loop. */
  const predecessors = new Int32Array(MAX_NODES * 2);
  const path = new Int32Array(MAX_STRETCH);
  let nodesEnd = 0;
  let predecessorsEnd = 0;

  /** Like kuromoji, takes the text up to each 、 or 。 by itself. */
  const readStretch = (text: string, start: number, end: number, limit: number): number => {
    let length = 0;
    while (start + length < end) {
      const unit = text.charCodeAt(start + length);
      if (length >= limit - 1 && (length === limit || !isLowSurrogate(unit))) break;
      units[length++] = unit;
      if (unit === COMMA || unit === FULL_STOP) break;
    }
    return length;
  };

  /** Returns false if there is no room for the nodes. */
  const search = (length: number): boolean => {
    for (let position = 1; position <= length; position++) lastEndingAt[position] = NONE;
    lastEndingAt[0] = BEGINNING;
    nodes[BEGINNING + SIBLING] = NONE;
    nodesEnd = NODE_SIZE;
    let runEnd = 0;

    for (let start = 0; start < length; start++) {
      if (lastEndingAt[start] === NONE) continue;
      gatherPredecessors(start);
      const nodesBefore = nodesEnd;
      addKnownWords(ipadicTrie, start, length);
      if (userTrie) addKnownWords(userTrie, start, length);

      const id = startClass[units[start]];
      const unknown = characterClasses[id];
      if (!unknown.always && nodesEnd > nodesBefore) continue;
      let end = start + 1;
      if (unknown.groups) {
        // Every start within a run shares its end, so the run is scanned once.
        if (runEnd <= start) for (runEnd = end; runEnd < length && runClass[units[runEnd]] === id;) runEnd++;
        end = runEnd;
      } else if (end < length && isLowSurrogate(units[end])) end++;
      addWords(unknown.firstEntry, unknown.entryCount, start, end);
    }
    return nodesEnd <= nodes.length;
  };

  const gatherPredecessors = (position: number): void => {
    let end = 0;
    for (let node = lastEndingAt[position]; node !== NONE; node = nodes[node + SIBLING]) {
      predecessors[end++] = nodes[node + TOTAL];
      predecessors[end++] = nodes[node + CONTEXT];
    }
    predecessorsEnd = end;
  };

  const addKnownWords = (trie: Trie, start: number, length: number): void => {
    for (let end = start, node = ROOT; end < length && (node = child(trie, node, units[end++])) >= 0;) {
      const count = entryCount(trie, node);
      if (count > 0) addWords(firstEntry(trie, node), count, start, end);
    }
  };

  const addWords = (first: number, count: number, start: number, end: number): void => {
    let node = nodesEnd;
    if ((nodesEnd += count * NODE_SIZE) > nodes.length) return;
    const last = predecessorsEnd | 0;
    let sibling = lastEndingAt[end];
    for (let entry = first; entry < first + count; entry++) {
      const at = entry * ENTRY_SIZE;
      const row = entries[at + LEFT_ID] * contextCount;
      let lowest = UNREACHABLE;
      for (let p = 0; p < last; p += 2) {
        // A minimum without a branch, which the processor could not predict.
        const saving = (predecessors[p] + connections[(row + predecessors[p + 1]) | 0] - lowest) | 0;
        lowest = (lowest + (saving & (saving >> 31))) | 0;
      }
      nodes[node + TOTAL] = lowest + entries[at + COST];
      nodes[node + CONTEXT] = entries[at + RIGHT_ID];
      nodes[node + ENTRY] = entry;
      nodes[node + START] = start;
      nodes[node + SIBLING] = sibling;
      sibling = node;
      node += NODE_SIZE;
    }
    lastEndingAt[end] = sibling;
  };

  /** Of equally cheap nodes the oldest wins, as in kuromoji. */
  const cheapestBefore = (position: number, leftId: number): number => {
    let best = NONE;
    let lowest = UNREACHABLE;
    for (let node = lastEndingAt[position]; node !== NONE; node = nodes[node + SIBLING]) {
      const total = nodes[node + TOTAL] + connections[leftId * contextCount + nodes[node + CONTEXT]];
      if (total <= lowest) {
        lowest = total;
        best = node;
      }
    }
    return best;
  };

  /** The search keeps no back pointers: it is cheaper to find them again for the few nodes on the path. */
  const appendBestPath = (sentence: Sentence, offset: number, length: number): void => {
    let count = 0;
    for (let position = length, leftId = 0; position > 0;) {
      const node = (path[count++] = cheapestBefore(position, leftId));
      position = nodes[node + START];
      leftId = entries[nodes[node + ENTRY] * ENTRY_SIZE + LEFT_ID];
    }
    while (count > 0) {
      const node = path[--count];
      sentence.tokenStart[sentence.tokenCount] = offset + nodes[node + START];
      sentence.entry[sentence.tokenCount++] = nodes[node + ENTRY];
    }
  };

  return (sentence, start, end) => {
    for (let limit = MAX_STRETCH; start < end;) {
      const length = readStretch(sentence.text, start, end, limit);
      if (search(length)) {
        appendBestPath(sentence, start, length);
        start += length;
      } else limit >>= 1;
    }
    sentence.tokenStart[sentence.tokenCount] = end;
  };
}

function isLowSurrogate(unit: number): boolean {
  return (unit & 0xfc00) === 0xdc00;
}
