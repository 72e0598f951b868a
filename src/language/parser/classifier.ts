import { mix } from '../hash.js';

/** Answers the parser's yes-or-no questions. In training, a stand-in notes each one and answers from the treebank. */
export interface Classifier {
  /** `first` and `second` say what is asked about: two tokens, or two bunsetsu. */
  decide(features: Int32Array, first: number, second: number): boolean;
}

export interface Classifiers {
  chunker: Classifier;
  linker: Classifier;
}

/** The shape of a linear model over hashed pairs of features. */
export class Layout<Feature extends string = string> {
  /** Where each feature goes in the array that `decide` takes. */
  readonly places: Record<Feature, number>;
  readonly featureCount: number;
  /** Pair `p` is of the features `left[p]` and `right[p]`. */
  readonly left: Uint8Array;
  readonly right: Uint8Array;

  /** `partners` lists every feature, with those that it is paired with. `size` is a power of two. */
  constructor(
    partners: Record<Feature, NoInfer<Feature>[]>,
    readonly size: number,
  ) {
    const names = Object.keys(partners) as Feature[];
    this.places = Object.fromEntries(names.map((name, place) => [name, place])) as Record<Feature, number>;
    this.featureCount = names.length;
    this.left = Uint8Array.from(names.flatMap((name, place) => partners[name].map(() => place)));
    this.right = Uint8Array.from(names.flatMap((name) => partners[name].map((partner) => this.places[partner])));
  }
}

/** Hashes each feature with its place. A pair's weight is then at the exclusive or of its two hashes. */
export function hashFeatures(features: Int32Array, hashes: Int32Array, size: number): Int32Array {
  for (let i = 0; i < features.length; i++) hashes[i] = mix(i, features[i]) & (size - 1);
  return hashes;
}

export class LinearClassifier implements Classifier {
  private readonly hashes: Int32Array;

  constructor(
    private readonly layout: Layout,
    private readonly weights: Int8Array,
  ) {
    this.hashes = new Int32Array(layout.featureCount);
  }

  decide(features: Int32Array): boolean {
    const { weights } = this;
    const { left, right, size } = this.layout;
    const hashes = hashFeatures(features, this.hashes, size);
    let score = 0;
    for (let p = 0; p < left.length; p++) score = (score + weights[hashes[left[p]] ^ hashes[right[p]]]) | 0;
    return score > 0;
  }
}
