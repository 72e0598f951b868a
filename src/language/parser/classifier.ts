import type { Layout } from './layout.js';

/** Answers the parser's yes-or-no questions. In training, a stand-in notes each one and answers from the treebank. */
export interface Classifier {
  /** `first` and `second` say what is asked about: two tokens, or two bunsetsu. */
  decide(features: Int32Array, first: number, second: number): boolean;
}

export interface Classifiers {
  chunker: Classifier;
  linker: Classifier;
}

export class LinearClassifier implements Classifier {
  private readonly hashes: Int32Array;

  constructor(
    readonly layout: Layout,
    private readonly weights: Int8Array,
  ) {
    this.hashes = new Int32Array(layout.featureCount);
  }

  decide(features: Int32Array): boolean {
    return this.score(features) > 0;
  }

  score(features: Int32Array): number {
    const { layout, weights, hashes } = this;
    const { left, right } = layout;
    layout.hash(features, hashes);
    let score = 0;
    for (let p = 0; p < left.length; p++) score = (score + weights[hashes[left[p]] ^ hashes[right[p]]]) | 0;
    return score;
  }
}

/** Lets a small classifier answer when it is sure, which is most of the time, and asks a large one otherwise. */
export class Cascade implements Classifier {
  private readonly sure: number;

  constructor(
    private readonly small: LinearClassifier,
    private readonly large: LinearClassifier,
  ) {
    this.sure = Math.round(0.85 * small.layout.margin);
  }

  decide(features: Int32Array): boolean {
    const score = this.small.score(features);
    return score >= this.sure || (score > -this.sure && this.large.decide(features));
  }
}
