// A fact's contexts are one byte array on its relationship, since Neo4j cannot join a relationship to a node.
import { CONTEXT_KINDS, type ContextTable, roundScore } from '../../knowledge-base/tables.js';
import type { Context } from '../store.js';

/** Kind (1), sets (1), feature (4) and score (4). */
const ROW_BYTES = 10;

export function packContexts(table: ContextTable, rows: number[]): Int8Array {
  const bytes = Buffer.allocUnsafe(rows.length * ROW_BYTES);
  rows.forEach((row, index) => {
    const at = index * ROW_BYTES;
    bytes[at] = table.kind[row];
    bytes[at + 1] = table.sets[row];
    bytes.writeInt32LE(table.feature[row], at + 2);
    bytes.writeFloatLE(table.score[row], at + 6);
  });
  return new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function unpackContexts(packed: Int8Array): Context[] {
  const bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.length);
  const contexts = [];
  for (let at = 0; at < bytes.length; at += ROW_BYTES) {
    contexts.push({
      kind: CONTEXT_KINDS[bytes[at]],
      sets: bytes[at + 1],
      feature: bytes.readInt32LE(at + 2),
      score: roundScore(bytes.readFloatLE(at + 6)),
    });
  }
  return contexts;
}
