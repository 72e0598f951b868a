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
  private readonly sumOfWeights: () => number;

  constructor(
    readonly layout: Layout,
    weights: Int8Array,
  ) {
    this.hashes = new Int32Array(layout.featureCount);
    // The sum over the pairs is written out, as V8 then keeps the hashes in registers instead of looking each up twice.
    const locals = Array.from(this.hashes.keys(), (feature) => `h${feature} = hashes[${feature}]`);
    const terms = Array.from(layout.left, (left, pair) => `weights[h${left} ^ h${layout.right[pair]}]`);
    const body = `return () => { const ${locals.join()}; return (${terms.join('+')}) | 0; }`;
    this.sumOfWeights = new Function('hashes', 'weights', body)(this.hashes, weights) as () => number;
  }

  decide(features: Int32Array): boolean {
    return this.score(features) > 0;
  }

  score(features: Int32Array): number {
    this.layout.hash(features, this.hashes);
    return this.sumOfWeights();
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
