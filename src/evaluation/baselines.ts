import type { Word } from '../knowledge-base/tables.js';
import { jaccard } from '../scoring/overlap.js';

// Similarities that know nothing of meaning, to stand beside the real ones.

export function sharedCharacters(a: string, b: string): number {
  const [own, theirs] = [new Set(a), new Set(b)];
  return jaccard([...own].filter((character) => theirs.has(character)).length, own.size, theirs.size);
}

export function likeFrequency(a: Word, b: Word): number {
  return (Math.min(a.count, b.count) + 1) / (Math.max(a.count, b.count) + 1);
}
