/** Compressed rows: row `r` has the cells from `start[r]` up to `start[r + 1]`. */
export interface SparseMatrix {
  rows: number;
  columns: number;
  start: Int32Array;
  column: Int32Array;
  value: Float32Array;
}

export type AddCell = (row: number, column: number, value: number) => void;

/**
 * The matrix of the cells that `fill` adds. Cells at one place add up, and a cell with a negative row or column is
 * left out. `fill` runs twice, once to count and once to place, so that no list of cells is ever held.
 */
export function sparseMatrix(rows: number, columns: number, fill: (add: AddCell) => void): SparseMatrix {
  const start = new Int32Array(rows + 1);
  fill((row, column) => {
    if (row >= 0 && column >= 0) start[row + 1]++;
  });
  for (let row = 0; row < rows; row++) start[row + 1] += start[row];
  const matrix = { rows, columns, start, column: new Int32Array(start[rows]), value: new Float32Array(start[rows]) };
  const next = start.slice();
  fill((row, column, value) => {
    if (row < 0 || column < 0) return;
    matrix.column[next[row]] = column;
    matrix.value[next[row]++] = value;
  });
  return compact(matrix);
}

/** Adds up a row's cells of one column and drops zeros, in place. */
function compact(matrix: SparseMatrix): SparseMatrix {
  const { rows, start, column, value } = matrix;
  const place = new Int32Array(matrix.columns).fill(-1);
  let size = 0;
  for (let row = 0; row < rows; row++) {
    const from = start[row];
    start[row] = size;
    for (let cell = from; cell < start[row + 1]; cell++) {
      if (value[cell] === 0) continue;
      if (place[column[cell]] >= start[row]) {
        value[place[column[cell]]] += value[cell];
      } else {
        place[column[cell]] = size;
        column[size] = column[cell];
        value[size++] = value[cell];
      }
    }
  }
  start[rows] = size;
  return { ...matrix, column: column.subarray(0, size), value: value.subarray(0, size) };
}

export function forEachCell({ rows, start, column, value }: SparseMatrix, visit: AddCell): void {
  for (let row = 0; row < rows; row++) {
    for (let cell = start[row]; cell < start[row + 1]; cell++) visit(row, column[cell], value[cell]);
  }
}

/** A new matrix with each cell reweighted. A cell that becomes zero is dropped. */
export function mapCells(
  matrix: SparseMatrix,
  weigh: (row: number, column: number, value: number) => number,
): SparseMatrix {
  const weights = new Float32Array(matrix.value.length);
  let cell = 0;
  forEachCell(matrix, (row, column, value) => (weights[cell++] = weigh(row, column, value)));
  return compact({ ...matrix, start: matrix.start.slice(), column: matrix.column.slice(), value: weights });
}

/** Also the matrix's inverted index: each column's rows, in order. */
export function transpose(matrix: SparseMatrix): SparseMatrix {
  return sparseMatrix(matrix.columns, matrix.rows, (add) =>
    forEachCell(matrix, (row, column, value) => add(column, row, value)),
  );
}

export function selectRows(matrix: SparseMatrix, rows: ArrayLike<number>): SparseMatrix {
  const { start, column, value } = matrix;
  return sparseMatrix(rows.length, matrix.columns, (add) => {
    for (let row = 0; row < rows.length; row++) {
      for (let cell = start[rows[row]]; cell < start[rows[row] + 1]; cell++) add(row, column[cell], value[cell]);
    }
  });
}

export function rowSize({ start }: SparseMatrix, row: number): number {
  return start[row + 1] - start[row];
}

export interface Margins {
  row: Float64Array;
  column: Float64Array;
  total: number;
}

export function margins(matrix: SparseMatrix): Margins {
  const sums = { row: new Float64Array(matrix.rows), column: new Float64Array(matrix.columns), total: 0 };
  forEachCell(matrix, (row, column, value) => {
    sums.row[row] += value;
    sums.column[column] += value;
    sums.total += value;
  });
  return sums;
}

/** log P(row, column) / (P(row) P(column)), in nats. */
export function pmi(sums: Margins, row: number, column: number, count: number): number {
  return Math.log((count * sums.total) / (sums.row[row] * sums.column[column]));
}

/** Raises the column totals to a power under 1, which curbs PMI's liking for rare columns (Levy et al. 2015). */
export function smooth(sums: Margins, power: number): Margins {
  const column = sums.column.map((sum) => sum ** power);
  return { row: sums.row, column, total: column.reduce((total, sum) => total + sum, 0) };
}

/** Scales each row to length 1. */
export function normalizeRows(matrix: SparseMatrix): SparseMatrix {
  const squares = new Float64Array(matrix.rows);
  forEachCell(matrix, (row, _, value) => (squares[row] += value * value));
  return mapCells(matrix, (row, _, value) => value / Math.sqrt(squares[row]));
}
