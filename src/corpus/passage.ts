import type { Bunsetsu } from '../language/sentence.js';

/** What a corpus is read into, whatever its format. */
export type Passage =
  /** One or more whole paragraphs, a line each, not yet normalised or split into sentences. */
  | { kind: 'text'; text: string }
  /** One sentence of another parser's output. */
  | { kind: 'parsed'; bunsetsu: Bunsetsu[] }
  /** A fragment of a sentence, its tokens joined, and how often it was seen. */
  | { kind: 'ngram'; text: string; count: number }
  /** A row of a ready-made table. */
  | { kind: 'fact'; noun: string; particle: string; predicate: string; count: number; negated: boolean }
  /** A line that `joshiki extract` printed, split at its tabs, and how often it was seen. */
  | { kind: 'observation'; fields: string[]; count: number };
