import { embedCounts } from '../scoring/embed-counts.js';
import { normalize, rowOf, unitRows } from '../scoring/embed.js';
import { type DenseMatrix, multiply } from '../scoring/factorize.js';
import { forEachCell, rowSize, sparseMatrix, type SparseMatrix, transpose } from '../scoring/sparse-matrix.js';
import { kanjiOfWord } from '../scoring/word-similarity.js';
import { LINK_KINDS, type LinkTally } from './tally.js';
import type { Vocabulary } from './vocabulary.js';

export const SIMILARITY_SPACE = { dimensions: 192, core: 15_000, features: 60_000, power: 0.78 };
/** What a noun has (犬の尻尾) says less of it than what has it, what it is listed with, and what its kinds are. */
const LINK_WEIGHT = { possessor: 1, other: 4 };
const HEAD_PULL = 1.7;

/** Nouns by their slots, and by the nouns that they are linked with, in either direction. */
export function nounVectors(facts: SparseMatrix, links: LinkTally, vocabulary: Vocabulary): DenseMatrix {
  const { nounOf, nounCount } = vocabulary;
  const and = LINK_KINDS.indexOf('and');
  const linkColumn = (side: number, noun: number) => (noun < 0 ? -1 : facts.columns + side * nounCount + noun);
  const counts = sparseMatrix(nounCount, facts.columns + 2 * LINK_KINDS.length * nounCount, (add) => {
    forEachCell(facts, add);
    links.kind.forEach((kind, row) => {
      const [a, b] = [nounOf[links.a[row]], nounOf[links.b[row]]];
      add(
        a,
        linkColumn(2 * kind, b),
        links.weight[row] * LINK_WEIGHT[LINK_KINDS[kind] === 'of' ? 'possessor' : 'other'],
      );
      add(b, linkColumn(2 * kind + Number(kind !== and), a), links.weight[row] * LINK_WEIGHT.other);
    });
  });
  const vectors = embedCounts(counts, SIMILARITY_SPACE);
  pullTowardsHeads(vectors, vocabulary);
  return vectors;
}

/** A noun's last kanji tends to say what it is (柴犬, 番犬), so it moves towards the nouns that end alike; a rare one most. */
function pullTowardsHeads(vectors: DenseMatrix, { words, weights }: Vocabulary): void {
  const columns = new Map<string | undefined, number>();
  const headOf = words.slice(0, vectors.rows).map((word) => {
    const head = kanjiOfWord(word).at(-1);
    if (!columns.has(head)) columns.set(head, columns.size);
    return head === undefined ? -1 : (columns.get(head) ?? -1);
  });
  const members = transpose(
    sparseMatrix(vectors.rows, columns.size, (add) => headOf.forEach((head, noun) => add(noun, head, 1))),
  );
  const centres = unitRows(multiply(members, vectors));
  headOf.forEach((head, noun) => {
    if (head < 0 || rowSize(members, head) < 2) return;
    const [vector, centre] = [rowOf(vectors, noun), rowOf(centres, head)];
    const pull = HEAD_PULL / Math.log(3 + weights[noun]);
    for (let i = 0; i < vector.length; i++) vector[i] += pull * centre[i];
    normalize(vector);
  });
}
