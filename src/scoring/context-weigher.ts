import { countTimesPmi } from './common-sense.js';
import { bitOf, FEATURE_SETS, type FeatureSet } from './feature-sets.js';

/** A feature as mining marked it, and how often the whole corpus has it. */
export interface MarkedFeature {
  mark: string;
  /** Features that differ only in their mark share a column. */
  column: number;
  count: number;
}

export interface WeighedContext {
  column: number;
  count: number;
  sets: number;
  score: number;
}

const SETS = Object.keys(FEATURE_SETS) as FeatureSet[];

/** Finds the features with MI > 0, one fact at a time. Each of Nakamura et al.'s sets has probabilities of its own. */
export class ContextWeigher {
  private readonly setsOf: number[][];
  /** Counts by column and set: of the corpus, and of the fact in hand. */
  private readonly corpus: Float64Array;
  private readonly own: Float64Array;
  private readonly corpusTotal = new Float64Array(SETS.length);
  private readonly ownTotal = new Float64Array(SETS.length);
  private readonly met = new Set<number>();

  constructor(
    private readonly features: readonly MarkedFeature[],
    columns: number,
  ) {
    this.setsOf = features.map(({ mark }) => [...SETS.keys()].filter((set) => FEATURE_SETS[SETS[set]].includes(mark)));
    this.corpus = new Float64Array(columns * SETS.length);
    this.own = new Float64Array(columns * SETS.length);
    features.forEach(({ count }, feature) => this.count(feature, count, this.corpus, this.corpusTotal));
  }

  add(feature: number, count: number): void {
    this.met.add(this.features[feature].column);
    this.count(feature, count, this.own, this.ownTotal);
  }

  /** The columns added since the last call that have MI > 0 in some set. Each is scored by its best set. */
  take(): WeighedContext[] {
    const { own, corpus, ownTotal, corpusTotal } = this;
    const contexts = [];
    for (const column of this.met) {
      const context = { column, count: 0, sets: 0, score: 0 };
      for (let set = 0; set < SETS.length; set++) {
        const cell = column * SETS.length + set;
        const count = own[cell];
        own[cell] = 0;
        const lift = (count * corpusTotal[set]) / (ownTotal[set] * corpus[cell]);
        if (!(lift > 1)) continue;
        context.sets |= bitOf(SETS[set]);
        context.count = Math.max(context.count, count);
        context.score = Math.max(context.score, countTimesPmi(count, Math.log(lift)));
      }
      if (context.count > 0) contexts.push(context);
    }
    this.met.clear();
    ownTotal.fill(0);
    return contexts;
  }

  private count(feature: number, count: number, cells: Float64Array, totals: Float64Array): void {
    for (const set of this.setsOf[feature]) {
      cells[this.features[feature].column * SETS.length + set] += count;
      totals[set] += count;
    }
  }
}
