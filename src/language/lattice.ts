import { COST, type Dictionary, ENTRY_SIZE, LEFT_ID, RIGHT_ID } from './dictionary/dictionary.js';
import { child, entryCount, firstEntry, ROOT } from './dictionary/trie.js';
import type { Sentence } from './sentence.js';

/** The search starts afresh after so many characters, which bounds its memory and keeps its costs within 32 bits. */
const MAX_STRETCH = 4096;
const COMMA = '、'.charCodeAt(0);
const FULL_STOP = '。'.charCodeAt(0);

// A node is a word at a place, with the cheapest path that ends in it.
const TOTAL = 0;
const CONTEXT = 1;
const ENTRY = 2;
const START = 3;
const PREVIOUS = 4;
/** Links the nodes that end at the same place, newest first. */
const SIBLING = 5;
const NODE_SIZE = 6;
const BEGINNING = 0;
const NONE = -1;

/** Finds the cheapest division of text into words, by Viterbi's algorithm, as kuromoji does. */
export class Lattice {
  private nodes = new Int32Array(1024 * NODE_SIZE);
  private nodesEnd = 0;
  private readonly units = new Uint16Array(MAX_STRETCH + 1);
  private readonly lastEndingAt = new Int32Array(MAX_STRETCH + 2);

  constructor(private readonly dictionary: Dictionary) {}

  /** Appends the tokens of `sentence.text` from `start` up to `end` to the sentence. */
  tokenize(sentence: Sentence, start: number, end: number): void {
    while (start < end) {
      const length = this.readStretch(sentence.text, start, end);
      this.search(length);
      this.appendBestPath(sentence, start, length);
      start += length;
    }
    sentence.tokenStart[sentence.tokenCount] = end;
  }

  /** Like kuromoji, takes the text up to each 、 or 。 by itself. */
  private readStretch(text: string, start: number, end: number): number {
    const { units, lastEndingAt } = this;
    let length = 0;
    while (start + length < end) {
      const unit = text.charCodeAt(start + length);
      if (length >= MAX_STRETCH - 1 && (length === MAX_STRETCH || !isLowSurrogate(unit))) break;
      units[length++] = unit;
      lastEndingAt[length] = NONE;
      if (unit === COMMA || unit === FULL_STOP) break;
    }
    return length;
  }

  private search(length: number): void {
    const { units, lastEndingAt } = this;
    const { tries, characterClasses, startClass, runClass } = this.dictionary;
    this.nodes[BEGINNING + SIBLING] = NONE;
    this.nodesEnd = NODE_SIZE;
    lastEndingAt[0] = BEGINNING;
    let runEnd = 0;

    for (let start = 0; start < length; start++) {
      if (lastEndingAt[start] === NONE) continue;
      const nodesBefore = this.nodesEnd;
      for (let t = 0; t < tries.length; t++) {
        const trie = tries[t];
        for (let end = start, node = ROOT; end < length && (node = child(trie, node, units[end++])) >= 0;) {
          const count = entryCount(trie, node);
          if (count > 0) this.addWords(firstEntry(trie, node), count, start, end);
        }
      }

      const id = startClass[units[start]];
      const unknown = characterClasses[id];
      if (!unknown.always && this.nodesEnd > nodesBefore) continue;
      let end = start + 1;
      if (unknown.groups) {
        // Every start within a run shares its end, so the run is scanned once.
        if (runEnd <= start) for (runEnd = end; runEnd < length && runClass[units[runEnd]] === id;) runEnd++;
        end = runEnd;
      } else if (end < length && isLowSurrogate(units[end])) end++;
      this.addWords(unknown.firstEntry, unknown.entryCount, start, end);
    }
  }

  private addWords(first: number, count: number, start: number, end: number): void {
    if (this.nodesEnd + count * NODE_SIZE > this.nodes.length) this.grow(count);
    const { nodes, lastEndingAt } = this;
    const { entries, connections, contextCount } = this.dictionary;
    for (let entry = first; entry < first + count; entry++) {
      const row = entries[entry * ENTRY_SIZE + LEFT_ID] * contextCount;
      const previous = this.cheapestBefore(start, row);
      const node = this.nodesEnd;
      this.nodesEnd += NODE_SIZE;
      nodes[node + TOTAL] =
        nodes[previous + TOTAL] + connections[row + nodes[previous + CONTEXT]] + entries[entry * ENTRY_SIZE + COST];
      nodes[node + CONTEXT] = entries[entry * ENTRY_SIZE + RIGHT_ID];
      nodes[node + ENTRY] = entry;
      nodes[node + START] = start;
      nodes[node + PREVIOUS] = previous;
      nodes[node + SIBLING] = lastEndingAt[end];
      lastEndingAt[end] = node;
    }
  }

  /** Of equally cheap nodes the oldest wins, as in kuromoji. */
  private cheapestBefore(position: number, row: number): number {
    const { nodes } = this;
    const { connections } = this.dictionary;
    let best = NONE;
    let lowest = 0x3fffffff;
    for (let node = this.lastEndingAt[position]; node !== NONE; node = nodes[node + SIBLING]) {
      const total = nodes[node + TOTAL] + connections[row + nodes[node + CONTEXT]];
      if (total <= lowest) {
        lowest = total;
        best = node;
      }
    }
    return best;
  }

  private appendBestPath(sentence: Sentence, offset: number, length: number): void {
    const { nodes } = this;
    const last = this.cheapestBefore(length, 0);
    for (let node = last; node !== BEGINNING; node = nodes[node + PREVIOUS]) sentence.tokenCount++;
    for (let node = last, token = sentence.tokenCount - 1; node !== BEGINNING; node = nodes[node + PREVIOUS], token--) {
      sentence.tokenStart[token] = offset + nodes[node + START];
      sentence.entry[token] = nodes[node + ENTRY];
    }
  }

  private grow(count: number): void {
    const nodes = new Int32Array(2 * (this.nodesEnd + count * NODE_SIZE));
    nodes.set(this.nodes);
    this.nodes = nodes;
  }
}

function isLowSurrogate(unit: number): boolean {
  return (unit & 0xfc00) === 0xdc00;
}
