import { normalize } from './normalize.js';

/** A character with all that `normalize` can drop after it or join to it: marks, half-width dakuten, Hangul letters. */
const CLUSTER =
  // eslint-disable-next-line no-control-regex -- controls are among what is dropped
  /\r\n|[^][\p{M}\p{Cs}\p{DI}\0-\b\x0e-\x1f\x7f-\x84\x86-\x9fﾞﾟ\u1160-\u11ff\u3131-\u318e\uffa0-\uffdc\u{16d67}\u{16d68}]*/uy;

/**
 * For each offset in `normalize(typed)`, and for its end, the offset in `typed`. They never decrease, and run from 0
 * to `typed.length`. Where one character became several (㍍, メートル), the first of them takes all of it.
 */
export function typedOffsets(typed: string): Int32Array {
  const normalized = normalize(typed);
  const offsets = new Int32Array(normalized.length + 1);
  let position = 0;
  for (let at = 0; at < typed.length;) {
    const character = typed.codePointAt(at) ?? 0;
    let length = character > 0xffff ? 2 : 1;
    if (character === normalized.codePointAt(position)) at += length;
    else {
      CLUSTER.lastIndex = at;
      const cluster = CLUSTER.exec(typed)?.[0] ?? typed[at];
      at += cluster.length;
      length = normalize(cluster).length;
      // What was dropped stays with the character before it.
      if (length === 0 && position > 0) offsets[position] = at;
    }
    while (length-- > 0) offsets[++position] = at;
  }
  offsets[normalized.length] = typed.length;
  return offsets;
}
