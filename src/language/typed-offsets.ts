import { normalize } from './normalize.js';

/** A character with all that `normalize` can drop after it or join to it: marks, half-width dakuten, Hangul letters. */
const CLUSTER =
  // eslint-disable-next-line no-control-regex -- controls are among what is dropped
  /\r\n|[^][\p{M}\p{Cs}\p{DI}\0-\b\x0e-\x1f\x7f-\x84\x86-\x9fﾞﾟ\u1160-\u11ff\u3131-\u318e\uffa0-\uffdc\u{16d67}\u{16d68}]*/gu;

/**
 * For each offset in `normalize(typed)`, and for its end, the offset in `typed`. They never decrease, and run from 0
 * to `typed.length`. Where one character became several (㍍, メートル), the first of them takes all of it.
 */
export function typedOffsets(typed: string): Int32Array {
  const normalized = normalize(typed);
  const offsets = new Int32Array(normalized.length + 1);
  if (normalized === typed) return offsets.map((_, offset) => offset);

  let position = 0;
  for (const { 0: cluster, index } of typed.matchAll(CLUSTER)) {
    const unchanged = cluster.length === 1 && cluster === normalized[position];
    const end = position + (unchanged ? 1 : normalize(cluster).length);
    while (position < end) offsets[++position] = index + cluster.length;
  }
  offsets[normalized.length] = typed.length;
  return offsets;
}
