import type { EdgeTable, FactTable } from '../knowledge-base/tables.js';
import { quantize } from '../scoring/embed.js';
import type { SparseMatrix } from '../scoring/sparse-matrix.js';
import { edgeTable } from './edge-table.js';
import type { ModelOptions } from './options.js';
import { paperNeighbours } from './paper-neighbours.js';
import { predicateVectors } from './predicate-vectors.js';
import { similarWords } from './similar-words.js';
import { nounVectors } from './noun-vectors.js';
import type { LinkTally } from './tally.js';
import type { Vocabulary } from './vocabulary.js';

export interface Uses {
  vocabulary: Vocabulary;
  /** Nouns by slots, weighted, before rare facts are dropped. */
  slots: SparseMatrix;
  links: LinkTally;
  paper?: { facts: FactTable; edges: NonNullable<ModelOptions['edges']> };
}

/** The batch job for similarity: every word's vector, and its edges to the words most like it. */
export function relateWords({ vocabulary, slots, links, paper }: Uses): { similar: EdgeTable; similarity: Int8Array } {
  const { words, nounCount, weights } = vocabulary;
  const nouns = nounVectors(slots, links, vocabulary);
  const predicates = predicateVectors(slots, vocabulary);
  const similarity = new Int8Array(words.length * nouns.width);
  similarity.set(quantize(nouns));
  similarity.set(quantize(predicates), nouns.value.length);

  const ofNoun = paper
    ? paperNeighbours(paper.facts, words, paper.edges)
    : similarWords(nouns, words.slice(0, nounCount), weights, similarity);
  const ofPredicate = similarWords(predicates, words.slice(nounCount), weights, similarity);
  return { similar: edgeTable(words.length, (id) => (id < nounCount ? ofNoun(id) : ofPredicate(id))), similarity };
}
