import type { EdgeTable, Word } from '../knowledge-base/tables.js';
import { Cooccurrence, type Sentences } from '../scoring/cooccurrence.js';
import type { SparseMatrix } from '../scoring/sparse-matrix.js';
import { TopK } from '../scoring/top-k.js';
import { EdgeTableBuilder } from './edge-table.js';
import { topicVectors } from './topic-vectors.js';

/** The most that a word keeps: of its companions for the vectors, and of its edges to nouns and to predicates. */
const MOST = { companions: 250, nouns: 50, predicates: 15 };
/** What a pair that shares only one sentence counts for. Such pairs fill the lists of rare words. */
const CHANCE = 0.3;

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
  const { companions, ...edges } = findCompanions(new Cooccurrence(sentences, words.length), words);
  return { ...edges, topic: topicVectors(companions, weights) };
}

function findCompanions(cooccurrence: Cooccurrence, words: readonly Word[]) {
  const [associated, associatedPredicate] = [new EdgeTableBuilder(), new EdgeTableBuilder()];
  const room = words.length * Math.min(words.length, MOST.companions);
  const [start, column, value] = [new Int32Array(words.length + 1), new Int32Array(room), new Float32Array(room)];
  const isNoun = Uint8Array.from(words, (word) => Number(word.kind === 'NOUN'));
  const toScore = (strength: number) => strength / (strength + 10);
  let cells = 0;
  for (const { id, lemma, count } of words) {
    // A rare word has few companions that are more than chance.
    const length = Math.max(10, Math.round(2.1 * Math.sqrt(count)));
    const nouns = new TopK(Math.min(MOST.nouns, length));
    const predicates = new TopK(Math.min(MOST.predicates, isNoun[id] ? Math.ceil(length / 3) : Infinity));
    const companions = new TopK(MOST.companions);
    cooccurrence.forEachCompanion(id, (other, pmi, shared, weight) => {
      if (pmi <= 0) return;
      companions.offer(other, pmi * (weight / (weight + 1)) ** 0.75);
      const strength = pmi * Math.log1p(weight);
      // PMI counts twice for a noun, or those that turn up with everything (人, 女性) would lead every list.
      if (isNoun[other]) nouns.offer(other, toScore(strength * (pmi / 4) * (shared < 2 ? CHANCE : 1)));
      else if (shared >= 2 || count < 10) predicates.offer(other, toScore(strength));
    });
    associated.add(
      id,
      nouns.best().filter((other) => !isNoun[id] || !isFragment(lemma, words[other.id].lemma)),
    );
    associatedPredicate.add(id, predicates.best());
    for (const companion of companions.best()) {
      column[cells] = companion.id;
      value[cells++] = companion.score;
    }
    start[id + 1] = cells;
  }
  const companions: SparseMatrix = { rows: words.length, columns: words.length, start, column, value };
  return { associated: associated.table(), associatedPredicate: associatedPredicate.table(), companions };
}

/** 電子レンジ and レンジ turn up together only because they are one thing. */
function isFragment(a: string, b: string): boolean {
  return a.includes(b) || b.includes(a);
}
