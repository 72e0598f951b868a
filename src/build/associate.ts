import type { EdgeTable, Word } from '../knowledge-base/tables.js';
import { Cooccurrence, type Sentences } from '../scoring/cooccurrence.js';
import { embed, quantize } from '../scoring/embed.js';
import type { SparseMatrix } from '../scoring/sparse-matrix.js';
import { rankDescending, TopK } from '../scoring/top-k.js';
import { EdgeTableBuilder } from './edge-table.js';

export const TOPIC = { dimensions: 192, core: 20_000, companions: 300, power: 0.5, nouns: 50, predicates: 15 };

export interface Company {
  sentences: Sentences;
  words: readonly Word[];
  weights: Float64Array;
}

export interface Associations {
  associated: EdgeTable;
  associatedPredicate: EdgeTable;
  topic: Int8Array;
}

/** From the words that share sentences: each word's closest companions, and a vector that stands for the rest. */
export function associate({ sentences, words, weights }: Company): Associations {
  const cooccurrence = new Cooccurrence(sentences, words.length);
  const [associated, associatedPredicate] = [new EdgeTableBuilder(), new EdgeTableBuilder()];
  const room = words.length * Math.min(words.length, TOPIC.companions);
  const matrix: SparseMatrix = {
    rows: words.length,
    columns: words.length,
    start: new Int32Array(words.length + 1),
    column: new Int32Array(room),
    value: new Float32Array(room),
  };
  const isNoun = Uint8Array.from(words, (word) => Number(word.kind === 'NOUN'));
  let cells = 0;
  for (const { id, lemma, count } of words) {
    const [nouns, predicates, companions] = [TOPIC.nouns, TOPIC.predicates, TOPIC.companions].map((k) => new TopK(k));
    cooccurrence.forEachCompanion(id, (other, pmi, shared, weight) => {
      if (pmi <= 0) return;
      const strength = pmi * Math.log1p(weight);
      companions.offer(other, strength);
      // One shared sentence is chance, unless the word has hardly any others.
      if (shared < 2 && count >= 10) return;
      (isNoun[other] ? nouns : predicates).offer(other, strength / (strength + 10));
    });
    associated.add(
      id,
      nouns.best().filter((other) => !isNoun[id] || !isFragment(lemma, words[other.id].lemma)),
    );
    associatedPredicate.add(id, predicates.best());
    for (const companion of companions.best()) {
      matrix.column[cells] = companion.id;
      matrix.value[cells++] = companion.score;
    }
    matrix.start[id + 1] = cells;
  }
  const core = rankDescending(weights).subarray(0, TOPIC.core);
  const used = { ...matrix, column: matrix.column.subarray(0, cells), value: matrix.value.subarray(0, cells) };
  const topic = quantize(embed(used, { ...TOPIC, core }));
  return { associated: associated.table(), associatedPredicate: associatedPredicate.table(), topic };
}

/** 電子レンジ and レンジ turn up together only because they are one thing. */
function isFragment(a: string, b: string): boolean {
  return a.includes(b) || b.includes(a);
}
