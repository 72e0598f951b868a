import type { Manifest } from '../../knowledge-base/manifest.js';
import { EXCLUSIONS, type FactTable, roundScore } from '../../knowledge-base/tables.js';
import { CASES } from '../../mining/case.js';
import type { Between, Fact, FactPage } from '../store.js';
import { RowIndex } from './row-index.js';

/** The fact table, as a ranked list for each noun and each predicate. */
export class FactIndex {
  readonly byNoun: RowIndex;
  private frames?: { index: RowIndex; order: Int32Array };

  constructor(
    private readonly table: FactTable,
    private readonly manifest: Manifest,
  ) {
    this.byNoun = new RowIndex(table.noun, manifest.nouns);
  }

  page({ word, offset = 0, first = Infinity, case: caseName, commonSense }: FactPage): Fact[] {
    const { table } = this;
    const { index, order } = word < this.manifest.nouns ? { index: this.byNoun, order: null } : this.byPredicate();
    const wantedCase = caseName ? CASES.indexOf(caseName) : -1;
    const [start, end] = index.range(word);
    const facts = [];
    for (let place = start, skipped = 0; place < end && facts.length < first; place++) {
      const row = order ? order[place] : place;
      if ((caseName && table.case[row] !== wantedCase) || (commonSense && table.exclusion[row] !== 0)) continue;
      if (skipped++ >= offset) facts.push(this.fact(row));
    }
    return facts;
  }

  between({ sources, targets }: Between): Fact[] {
    return this.byNoun.rowsWith(sources, this.table.predicate, targets).map((row) => this.fact(row));
  }

  /** The rows by predicate, score, noun and case: a radix sort, made on first use since many commands never need it. */
  byPredicate(): { index: RowIndex; order: Int32Array } {
    if (this.frames) return this.frames;
    const { table, manifest } = this;
    const shortfall = new Uint16Array(table.score.length).map((_, row) => 1000 - Math.round(table.score[row] * 1000));
    const index = new RowIndex(table.predicate, manifest.nouns + manifest.predicates);
    let order: Int32Array = table.noun.map((_, row) => row);
    order = new RowIndex(table.case, CASES.length).sort(order, table.case);
    order = this.byNoun.sort(order, table.noun);
    order = new RowIndex(shortfall, 1001).sort(order, shortfall);
    return (this.frames = { index, order: index.sort(order, table.predicate) });
  }

  fact(row: number): Fact {
    const { table } = this;
    return {
      id: row,
      noun: table.noun[row],
      case: CASES[table.case[row]],
      predicate: table.predicate[row],
      count: table.count[row],
      negatedCount: table.negatedCount[row],
      score: roundScore(table.score[row]),
      exclusion: EXCLUSIONS[table.exclusion[row]],
      pmi: roundScore(table.pmi[row]),
      argumentPmi: roundScore(table.argumentPmi[row]),
      general: table.general[row] === 1,
    };
  }
}
