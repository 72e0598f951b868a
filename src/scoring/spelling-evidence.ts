import { type Margins, margins, type SparseMatrix } from './sparse-matrix.js';

export interface Agreement {
  /** The log odds that the two are used as one word, against their being unrelated. */
  logOdds: number;
  /** The share of the rarer one's telling uses that the other one has too. */
  coverage: number;
}

/** A use is telling when a spelling has it this many times more often than chance. */
const TELLING = 5;

/** Compares spellings by their uses: a noun's slots, or a predicate's arguments. */
export class SpellingEvidence {
  private readonly sums: Margins;
  private readonly rows = new Map<number, Map<number, number>>();

  constructor(private readonly uses: SparseMatrix) {
    this.sums = margins(uses);
  }

  count(spelling: number): number {
    return this.sums.row[spelling];
  }

  /** Predicts the rarer spelling's uses from the commoner's, mixed with the corpus's, and compares with the corpus alone. */
  agreement(a: number, b: number): Agreement {
    const [rare, common] = this.count(a) < this.count(b) ? [a, b] : [b, a];
    // The more the commoner one was seen, the more a use that it lacks counts against it.
    const trust = (0.8 * this.count(common)) / (this.count(common) + 50);
    let [logOdds, telling, covered] = [0, 0, 0];
    for (const [use, count] of this.row(rare)) {
      const lift = this.lift(common, use);
      logOdds += Math.sqrt(count) * Math.log(trust * lift + 1 - trust);
      if (this.lift(rare, use) < TELLING) continue;
      telling += count;
      if (lift >= TELLING && lift * 10 >= Math.min(this.lift(rare, use), this.ceiling(common))) covered += count;
    }
    return { logOdds, coverage: telling === 0 ? 0 : covered / telling };
  }

  /** How many of a kana spelling's uses fit the rival and not the best word, for each that fits the best. */
  rivalry(kana: number, best: number, rival: number): number {
    let [forBest, forRival] = [0, 0];
    for (const [use, count] of this.row(kana)) {
      const [bestLift, rivalLift] = [this.lift(best, use), this.lift(rival, use)];
      if (rivalLift > TELLING * Math.max(1, bestLift)) forRival += count;
      else if (bestLift > 1) forBest += count;
    }
    return forRival / Math.max(forBest, 1);
  }

  /** Frees the rows that were looked at. */
  forget(): void {
    this.rows.clear();
  }

  private ceiling(spelling: number): number {
    return this.sums.total / this.count(spelling);
  }

  private lift(spelling: number, use: number): number {
    const count = this.row(spelling).get(use) ?? 0;
    return count === 0 ? 0 : (count / this.sums.column[use]) * this.ceiling(spelling);
  }

  private row(spelling: number): Map<number, number> {
    let row = this.rows.get(spelling);
    if (!row) {
      const { start, column, value } = this.uses;
      this.rows.set(spelling, (row = new Map()));
      for (let cell = start[spelling]; cell < start[spelling + 1]; cell++) row.set(column[cell], value[cell]);
    }
    return row;
  }
}
