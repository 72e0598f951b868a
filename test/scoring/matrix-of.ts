import { forEachCell, sparseMatrix } from '../../src/scoring/sparse-matrix.js';

export function matrixOf(rows) {
  return sparseMatrix(rows.length, rows[0].length, (add) =>
    rows.forEach((values, row) => values.forEach((value, column) => add(row, column, value))),
  );
}

export function rowsOf(matrix) {
  const rows = Array.from({ length: matrix.rows }, () => Array(matrix.columns).fill(0));
  forEachCell(matrix, (row, column, value) => (rows[row][column] = value));
  return rows;
}
