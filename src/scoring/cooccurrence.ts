import { type Margins, pmi, smooth } from './sparse-matrix.js';

/** Sentence `s` has the distinct words from `start[s]` up to `start[s + 1]`. */
export interface Sentences {
  start: Int32Array;
  word: Int32Array;
  weight: Float32Array;
}

const SMOOTHING = 0.75;

/** Counts the words that share a sentence with a word, one word at a time, so that all pairs are never held at once. */
export class Cooccurrence {
  /** Word `w` is in the sentences from `firstPosting[w]` up to `firstPosting[w + 1]`. */
  private readonly firstPosting: Int32Array;
  private readonly postings: Int32Array;
  private readonly sums: Margins;
  private readonly weights: Float64Array;
  private readonly counts: Int32Array;
  private readonly met: Int32Array;

  constructor(
    private readonly sentences: Sentences,
    words: number,
  ) {
    const { start, word, weight } = sentences;
    const first = (this.firstPosting = new Int32Array(words + 1));
    for (let token = 0; token < word.length; token++) first[word[token] + 1]++;
    for (let id = 0; id < words; id++) first[id + 1] += first[id];
    this.postings = new Int32Array(word.length);
    const next = first.slice();
    const totals = new Float64Array(words);
    for (let sentence = 0; sentence < weight.length; sentence++) {
      const pairs = this.pairWeight(sentence) * (start[sentence + 1] - start[sentence] - 1);
      for (let token = start[sentence]; token < start[sentence + 1]; token++) {
        this.postings[next[word[token]]++] = sentence;
        totals[word[token]] += pairs;
      }
    }
    this.sums = smooth({ row: totals, column: totals, total: 0 }, SMOOTHING);
    this.weights = new Float64Array(words);
    this.counts = new Int32Array(words);
    this.met = new Int32Array(words);
  }

  /** Visits each word that shares a sentence with this one, with their smoothed PMI and how many sentences they share. */
  forEachCompanion(id: number, visit: (other: number, pmi: number, sentences: number, weight: number) => void): void {
    const { weights, counts, met, postings, firstPosting } = this;
    const { start, word } = this.sentences;
    let size = 0;
    for (let posting = firstPosting[id]; posting < firstPosting[id + 1]; posting++) {
      const sentence = postings[posting];
      const weight = this.pairWeight(sentence);
      for (let token = start[sentence]; token < start[sentence + 1]; token++) {
        const other = word[token];
        if (counts[other]++ === 0) met[size++] = other;
        weights[other] += weight;
      }
    }
    for (let i = 0; i < size; i++) {
      const other = met[i];
      if (other !== id) visit(other, pmi(this.sums, id, other, weights[other]), counts[other], weights[other]);
      weights[other] = counts[other] = 0;
    }
  }

  /** Two words of a long sentence have less to do with each other. Whole 1024ths add up alike in any order. */
  private pairWeight(sentence: number): number {
    const { start, weight } = this.sentences;
    const length = start[sentence + 1] - start[sentence];
    return Math.ceil(1024 * weight[sentence] * Math.min(1, Math.sqrt(4 / length))) / 1024;
  }
}
