import { embed, quantize } from '../scoring/embed.js';
import { type AddCell, forEachCell, sparseMatrix, type SparseMatrix } from '../scoring/sparse-matrix.js';
import { rankDescending } from '../scoring/top-k.js';

const TOPIC = { dimensions: 352, core: 25_000, power: 0.5 };
/** A word's weight as its own companion, against the length of the rest of its row. */
const SELF = 1.3;

/**
 * Factorises the matrix of each word's closest companions. As it stands, that would bring together words with the same
 * companions (犬, 猫). Made symmetric, with each word as its own companion, it also brings a word close to them (犬, 吠える).
 */
export function topicVectors(companions: SparseMatrix, weights: Float64Array): Int8Array {
  const { rows } = companions;
  const core = rankDescending(weights).subarray(0, TOPIC.core);
  const place = new Int32Array(rows).fill(-1);
  core.forEach((word, column) => (place[word] = column));
  const bothWays = (visit: AddCell) =>
    forEachCell(companions, (a, b, value) => {
      visit(a, b, value);
      visit(b, a, value);
    });

  // A word that is the companion of many counts for less as each one's.
  const squares = new Float64Array(rows);
  bothWays((word, _, value) => (squares[word] += value ** 2));
  const damping = squares.map((sum, word) => (sum > 0 && place[word] >= 0 ? sum ** -0.25 : 0));
  squares.fill(0);
  bothWays((word, other, value) => (squares[word] += (value * damping[other]) ** 2));

  const matrix = sparseMatrix(rows, core.length, (add) => {
    bothWays((word, other, value) => add(word, place[other], value * damping[other]));
    core.forEach((word, column) => add(word, column, SELF * Math.sqrt(squares[word])));
  });
  // A small vocabulary has no use for them all, and they take time by their cube.
  const dimensions = Math.min(TOPIC.dimensions, 8 + Math.ceil(rows / 8));
  return quantize(embed(matrix, { ...TOPIC, core, dimensions }));
}
