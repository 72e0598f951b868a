import type { Manifest } from './manifest.js';

export type PredicateKind = 'VERB' | 'VERBAL_NOUN' | 'ADJECTIVE' | 'ADJECTIVAL_NOUN';
export type Voice = 'ACTIVE' | 'PASSIVE' | 'CAUSATIVE' | 'CAUSATIVE_PASSIVE';

/** A noun or a predicate. Its id is its row: nouns come first, and each part is in the order of its lemmas. */
export interface Word {
  id: number;
  kind: 'NOUN' | PredicateKind;
  lemma: string;
  /** In hiragana. */
  reading: string | null;
  /** The other spellings that were merged into it. A kana spelling such as さす can stand under several words. */
  variants: string[];
  /** Unweighted occurrences. */
  count: number;
  /** Null for a noun. */
  voice: Voice | null;
  /** Null for a predicate, and when no list of concrete nouns was given. */
  concrete: boolean | null;
}

/** Each word's int8 vectors, one after another in id order. A word with too little evidence has zeros. */
export interface VectorTable {
  /** Close for words that take the same arguments or predicates (犬, 猫). Nouns and predicates have separate spaces. */
  similarity: Int8Array;
  /** Close for words that share sentences (傘, 雨, 濡れる). One space for all words. */
  topic: Int8Array;
}

/** A fact's `exclusion` is an index into this list. */
export const EXCLUSIONS = [null, 'TOO_GENERAL', 'TOO_RARE'] as const;

/** A fact's id is its row. Rows are ordered by noun, then by score (best first), then by the slot's text. */
export interface FactTable {
  noun: Int32Array;
  /** An index into CASES. */
  case: Uint8Array;
  predicate: Int32Array;
  count: Float64Array;
  negatedCount: Float64Array;
  /** From 0 to 1. */
  score: Float32Array;
  /** Why the recommended method does not call it common sense. */
  exclusion: Uint8Array;
  /** Of the noun with the slot: 犬 and が吠える. */
  pmi: Float32Array;
  /** Of the predicate with the noun and case: 吠える and 犬が. */
  argumentPmi: Float32Array;
  /** 1 when Makabi and Yamamoto's method deletes the slot as too general for this noun. */
  general: Uint8Array;
}

/**
 * The ranked relations from word to word.
 * - similar: a noun to nouns, or a predicate to predicates, of the same kind.
 * - associated, associatedPredicate: any word to the nouns, and to the predicates, that share its sentences.
 * - hypernym, hyponym: a noun to the kinds that it belongs to (犬 to 動物), and back.
 * - antonym: from the antonym dictionary, in both directions.
 */
export const RELATIONS = ['similar', 'associated', 'associatedPredicate', 'hypernym', 'hyponym', 'antonym'] as const;
export type Relation = (typeof RELATIONS)[number];

/** Rows are ordered by source, then by score (best first), then by target. */
export interface EdgeTable {
  source: Int32Array;
  target: Int32Array;
  /** From 0 to 1. */
  score: Float32Array;
}

/** A context's `kind` is an index into this list. */
export const CONTEXT_KINDS = ['BEFORE', 'AFTER', 'FUNCTION_WORD'] as const;

/** Nakamura et al.'s features of a fact, those with MI > 0. Rows are ordered by fact, kind, then score (best first). */
export interface ContextTable {
  fact: Int32Array;
  kind: Uint8Array;
  /** A predicate's id, or an index into `functionWords`. */
  feature: Int32Array;
  /** For a function word, bit n - 1 is set when it has MI > 0 in the paper's feature set Fn. */
  sets: Uint8Array;
  score: Float32Array;
}

/** Rows are ordered by fact, best first. */
export interface ExampleTable {
  fact: Int32Array;
  text: string[];
  source: string[];
}

export interface Tables extends Record<Relation, EdgeTable> {
  words: Word[];
  vectors: VectorTable;
  facts: FactTable;
  contexts: ContextTable;
  functionWords: { text: string[] };
  examples: ExampleTable;
  /** The user dictionary that split the corpus, as the analyzer takes it: a line of MeCab's CSV, or a word. */
  userDictionary: { line: string[] };
}

/** An immutable knowledge base. A table is read when it is first asked for. */
export interface KnowledgeBase {
  manifest: Manifest;
  table<Name extends keyof Tables>(name: Name): Promise<Tables[Name]>;
}

/** Scores have at most three decimals; this takes off the noise of their 32-bit form. */
export function roundScore(score: number): number {
  return Math.round(score * 1000) / 1000;
}
