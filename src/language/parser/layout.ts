import { mix } from '../hash.js';

/** The shape of a linear model over hashed pairs of features. */
export class Layout<Feature extends string = string> {
  /** Where each feature goes in the array that a classifier is given. */
  readonly places: Record<Feature, number>;
  readonly featureCount: number;
  /** Pair `p` is of the features `left[p]` and `right[p]`. */
  readonly left: Uint8Array;
  readonly right: Uint8Array;
  /** The score that training aims for. The more pairs share it, the larger it can be with weights of one byte. */
  readonly margin: number;
  private readonly inputs: Uint8Array;

  /**
   * `partners` lists every feature, with those that it is paired with. `size`, a power of two, is the number of
   * weights. A layout that reads some of another's features is given its `places`.
   */
  constructor(
    partners: Record<Feature, NoInfer<Feature>[]>,
    readonly size: number,
    places?: Record<NoInfer<Feature>, number>,
  ) {
    const names = Object.keys(partners) as Feature[];
    this.places = places ?? (Object.fromEntries(names.map((name, place) => [name, place])) as Record<Feature, number>);
    this.featureCount = names.length;
    this.inputs = Uint8Array.from(names, (name) => this.places[name]);
    this.left = Uint8Array.from(names.flatMap((name, index) => partners[name].map(() => index)));
    this.right = Uint8Array.from(names.flatMap((name) => partners[name].map((partner) => names.indexOf(partner))));
    this.margin = Math.round(24 * Math.sqrt(this.left.length));
  }

  /** Hashes each feature. A pair's weight is then at the exclusive or of its two hashes. */
  hash(features: Int32Array, hashes: Int32Array): void {
    const { inputs, size } = this;
    for (let i = 0; i < inputs.length; i++) hashes[i] = mix(i, features[inputs[i]]) & (size - 1);
  }
}
