export interface Scored {
  id: number;
  score: number;
}

const byScore = (a: Scored, b: Scored) => b.score - a.score || a.id - b.id;

/** Keeps the `k` best of what it is offered that scores above zero. Ties go to the lower id. */
export class TopK {
  private kept: Scored[] = [];
  private floor = Number.MIN_VALUE;

  constructor(private readonly k: number) {}

  offer(id: number, score: number): void {
    if (score >= this.floor && this.kept.push({ id, score }) > 2 * this.k) this.trim();
  }

  /** Best first. */
  best(): Scored[] {
    this.trim();
    return this.kept;
  }

  private trim(): void {
    this.kept = this.kept.sort(byScore).slice(0, this.k);
    if (this.kept.length === this.k && this.k > 0) this.floor = this.kept[this.k - 1].score;
  }
}

/** The indexes of the values, the greatest value's first. Ties go to the lower index. */
export function rankDescending(values: ArrayLike<number>): Int32Array {
  return Int32Array.from(values, (_, index) => index).sort((a, b) => values[b] - values[a] || a - b);
}
