import { CASES } from '../mining/case.js';
import { rowOf, unitRows } from '../scoring/embed.js';
import { type DenseMatrix, multiply } from '../scoring/factorize.js';
import { kanjiOf } from '../scoring/predicate-spelling.js';
import { caseOfSlot, predicateOfSlot, slotOf } from '../scoring/slot.js';
import { forEachCell, mapCells, sparseMatrix, type SparseMatrix, transpose } from '../scoring/sparse-matrix.js';
import { embedCounts } from '../scoring/embed-counts.js';
import { SIMILARITY_SPACE } from './noun-vectors.js';
import type { Vocabulary } from './vocabulary.js';

/** The kanji's weight beside the arguments' 1: `least` for a common word, and 0.5 more for one seen `half` times. */
const KANJI = { least: 0.3, half: 100 };

/** Predicates by their arguments (吠える by 犬が), each drawn towards the others that are written with its kanji. */
export function predicateVectors(
  facts: SparseMatrix,
  vocabulary: Pick<Vocabulary, 'words' | 'nounCount'>,
): DenseMatrix {
  const { words, nounCount } = vocabulary;
  const predicates = words.slice(nounCount);
  const counts = sparseMatrix(predicates.length, nounCount * CASES.length, (add) =>
    forEachCell(facts, (noun, slot, weight) =>
      add(predicateOfSlot(slot) - nounCount, slotOf(caseOfSlot(slot), noun), weight),
    ),
  );
  // Equal dimensions tell fine senses apart best, but would make a small corpus's few predicates all orthogonal.
  const power = Math.min(1, (2 * SIMILARITY_SPACE.dimensions) / predicates.length);
  const vectors = embedCounts(counts, { ...SIMILARITY_SPACE, power });

  const kanji = predicates.map(({ lemma }) => kanjiOf(lemma));
  const columns = new Map([...new Set(kanji.flat())].map((character, column) => [character, column]));
  const spelling = sparseMatrix(predicates.length, columns.size, (add) =>
    kanji.forEach((own, row) => own.forEach((character) => add(row, columns.get(character) ?? -1, 1))),
  );
  const byKanji = transpose(mapCells(spelling, (row) => Math.log1p(predicates[row].count)));
  const bySpelling = unitRows(multiply(spelling, unitRows(multiply(byKanji, vectors))));
  predicates.forEach(({ count }, row) => {
    const weight = KANJI.least + KANJI.half / (KANJI.half + count);
    const vector = rowOf(vectors, row);
    rowOf(bySpelling, row).forEach((x, i) => (vector[i] += weight * x));
  });
  return unitRows(vectors);
}
