/** Where each key's rows lie, once a table is ordered by a column of small whole numbers. */
export class RowIndex {
  private readonly starts: Int32Array;

  constructor(keys: ArrayLike<number>, keyCount: number) {
    const starts = new Int32Array(keyCount + 1);
    for (let row = 0; row < keys.length; row++) starts[keys[row] + 1]++;
    for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
    this.starts = starts;
  }

  /** The key's first row, and the row after its last. An unknown key has none. */
  range(key: number): [start: number, end: number] {
    return key >= 0 && key < this.starts.length - 1 ? [this.starts[key], this.starts[key + 1]] : [0, 0];
  }

  rows(key: number, offset = 0, first = Infinity): number[] {
    const [start, end] = this.range(key);
    const rows = [];
    for (let row = start + offset; row < end && rows.length < first; row++) rows.push(row);
    return rows;
  }

  /** The rows of any of the keys whose value in `column` is among `values`, in the table's order. */
  rowsWith(keys: readonly number[], column: Int32Array, values: readonly number[]): number[] {
    const wanted = new Set(values);
    // Most rows miss, and a small table of low bits turns them away faster than the set can.
    const lowBits = new Uint8Array(4096);
    for (const value of values) lowBits[value & 4095] = 1;
    const rows = [];
    for (const key of Int32Array.from(new Set(keys)).sort()) {
      const [start, end] = this.range(key);
      for (let row = start; row < end; row++) {
        if (lowBits[column[row] & 4095] && wanted.has(column[row])) rows.push(row);
      }
    }
    return rows;
  }

  /** A stable counting sort of `rows` by `keys`, which is the column that this index was made from. */
  sort(rows: Int32Array, keys: ArrayLike<number>): Int32Array {
    const next = this.starts.slice();
    const sorted = new Int32Array(rows.length);
    for (let i = 0; i < rows.length; i++) sorted[next[keys[rows[i]]]++] = rows[i];
    return sorted;
  }
}
