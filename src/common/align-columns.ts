import { eastAsianWidth } from 'get-east-asian-width';

function widthOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + eastAsianWidth(letter.codePointAt(0) ?? 0), 0);
}

/** Pads the cells so that columns line up in a terminal, where a kanji is twice as wide as a digit. */
export function alignColumns(rows: string[][]): string[][] {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, widthOf(row[column])), 0));
  return rows.map((row) => row.map((cell, column) => cell + ' '.repeat(widths[column] - widthOf(cell))));
}
