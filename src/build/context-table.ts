import type { ContextTable } from '../knowledge-base/tables.js';

export interface ContextRow {
  kind: number;
  feature: number;
  sets: number;
  score: number;
  count: number;
}

const MAX_ROWS = 4_000_000;
/** Of one kind, for one fact. It bounds the work of a request. */
const MAX_PER_KIND = 500;
/** Worth is kept in steps of an eighth of a doubling, in a byte. */
const STEPS = 8;
const LEVELS = 256;

/**
 * Gathers the contexts fact by fact, in rising order. When there are more than `maxRows`, those of least worth go, so a
 * small corpus keeps all and a large one takes no more memory.
 */
export class ContextTableBuilder {
  private readonly rows: ContextTable & { worth: Uint8Array };
  private readonly rowsOfWorth = new Int32Array(LEVELS);
  private size = 0;
  private kept = 0;
  private leastWorth = 0;

  constructor(private readonly maxRows = MAX_ROWS) {
    // Rows that have lost their place stay until the room runs out. Pages that are never written cost nothing.
    const room = Math.ceil(maxRows * 1.25) + 1;
    const bytes = () => new Uint8Array(room);
    const [fact, feature, score] = [new Int32Array(room), new Int32Array(room), new Float32Array(room)];
    this.rows = { fact, kind: bytes(), feature, sets: bytes(), score, worth: bytes() };
  }

  add(fact: number, contexts: ContextRow[]): void {
    // Two decimals are enough to rank by, and compress well.
    for (const context of contexts) context.score = Math.ceil(context.score * 100) / 100;
    contexts.sort((a, b) => a.kind - b.kind || b.score - a.score || a.feature - b.feature);
    const mass = contexts.reduce((sum, { count }) => sum + count, 0);
    let rank = 0;
    contexts.forEach((context, index) => {
      rank = index > 0 && contexts[index - 1].kind === context.kind ? rank + 1 : 1;
      if (rank <= MAX_PER_KIND) this.push(fact, context, worthOf(context.count, rank, mass));
    });
  }

  table(): ContextTable {
    this.compact();
    const { fact, kind, feature, sets, score } = this.rows;
    const { size } = this;
    return {
      fact: fact.slice(0, size),
      kind: kind.slice(0, size),
      feature: feature.slice(0, size),
      sets: sets.slice(0, size),
      score: score.slice(0, size),
    };
  }

  private push(fact: number, { kind, feature, sets, score }: ContextRow, worth: number): void {
    if (worth < this.leastWorth) return;
    const { rows } = this;
    if (this.size === rows.fact.length) this.compact();
    const row = this.size++;
    rows.fact[row] = fact;
    rows.kind[row] = kind;
    rows.feature[row] = feature;
    rows.sets[row] = sets;
    rows.score[row] = score;
    rows.worth[row] = worth;
    this.rowsOfWorth[worth]++;
    this.kept++;
    while (this.kept > this.maxRows) this.kept -= this.rowsOfWorth[this.leastWorth++];
  }

  private compact(): void {
    const { worth, ...columns } = this.rows;
    let size = 0;
    for (const column of [...Object.values(columns), worth]) {
      size = 0;
      for (let row = 0; row < this.size; row++) if (worth[row] >= this.leastWorth) column[size++] = column[row];
    }
    this.size = size;
  }
}

/** A feature is worth more the more often it was seen, the higher it ranks, and the more is known of its fact. */
function worthOf(count: number, rank: number, mass: number): number {
  const doublings = 8 + 2 * Math.log2(count) + 0.5 * Math.log2(mass / rank);
  return Math.max(0, Math.min(LEVELS - 1, Math.round(STEPS * doublings)));
}
