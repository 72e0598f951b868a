import { type EdgeTable, roundScore } from '../knowledge-base/tables.js';
import type { Scored } from '../scoring/top-k.js';

/** Gathers edges source by source, in rising order, and ranks each source's by the scores that will be stored. */
export class EdgeTableBuilder {
  private readonly source: number[] = [];
  private readonly target: number[] = [];
  private readonly score: number[] = [];

  add(source: number, targets: readonly Scored[]): void {
    const rounded = targets.map(({ id, score }) => ({ id, score: roundScore(score) }));
    for (const { id, score } of rounded.sort((a, b) => b.score - a.score || a.id - b.id)) {
      if (score <= 0) break;
      this.source.push(source);
      this.target.push(id);
      this.score.push(score);
    }
  }

  table(): EdgeTable {
    return {
      source: new Int32Array(this.source),
      target: new Int32Array(this.target),
      score: new Float32Array(this.score),
    };
  }
}

export function edgeTable(words: number, targetsOf: (source: number) => readonly Scored[]): EdgeTable {
  const builder = new EdgeTableBuilder();
  for (let source = 0; source < words; source++) builder.add(source, targetsOf(source));
  return builder.table();
}
