/** Answers the parser's yes-or-no questions. In training, a stand-in notes each question and answers from the treebank. */
export interface Classifier {
  /** `first` and `second` say what is asked about: two tokens, or two bunsetsu. */
  decide(features: Int32Array, first: number, second: number): boolean;
}

/** The shape of a linear model over hashed pairs of features. */
export interface Layout {
  /** So many leading features are each paired with every later one. */
  pivots: number;
  /** There are `2 ** bits` weights. */
  bits: number;
}

export class LinearClassifier implements Classifier {
  constructor(
    private readonly weights: Int8Array,
    private readonly pivots: number,
  ) {}

  decide(features: Int32Array): boolean {
    const { weights, pivots } = this;
    const mask = weights.length - 1;
    let score = 0;
    for (let a = 0; a < pivots; a++) {
      const pivot = features[a];
      for (let b = a + 1; b < features.length; b++) score = (score + weights[(pivot ^ features[b]) & mask]) | 0;
    }
    return score > 0;
  }
}

export interface Classifiers {
  chunker: Classifier;
  linker: Classifier;
}
