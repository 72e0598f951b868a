/** An IPADIC entry. There is one object for each entry; a field that IPADIC leaves empty is `*`. */
export interface Morpheme {
  readonly pos: string;
  readonly pos1: string;
  readonly pos2: string;
  readonly pos3: string;
  readonly conjugationType: string;
  readonly conjugationForm: string;
  /** The dictionary form; `*` for an unknown word, whose surface stands in. */
  readonly lemma: string;
  readonly reading: string;
  readonly pronunciation: string;
}

/** A parsed sentence. The analyzer reuses it and its arrays, so read it before parsing the next one. */
export interface Sentence {
  /** In NFKC. */
  text: string;
  tokenCount: number;
  /** Token `t` is `text.slice(tokenStart[t], tokenStart[t + 1])`. */
  tokenStart: Int32Array;
  /** Each token's dictionary entry: a small dense number that can index a table. */
  entry: Int32Array;
  bunsetsuCount: number;
  /** Bunsetsu `b` holds the tokens from `bunsetsuStart[b]` up to `bunsetsuStart[b + 1]`. */
  bunsetsuStart: Int32Array;
  /** The later bunsetsu that each one depends on, or -1. */
  head: Int32Array;
}

/** A sentence as a treebank or another parser divides it. */
export type Bunsetsu = { text: string; head: number };
