import type { Word } from '../knowledge-base/tables.js';
import type { Vocabulary } from '../store/store.js';
import { byFrequency, fold, keysOf, tidy } from './spelling.js';

/** Finds a knowledge base's words by spelling and reading. Inflected forms are left to find-word.ts. */
export class Lexicon {
  /** Indexed by id. */
  readonly words: readonly Word[];
  readonly #byKey = new Map<string, Word[]>();

  constructor(readonly vocabulary: Vocabulary) {
    this.words = vocabulary.words;
    for (const word of this.words) {
      for (const key of keysOf(word)) {
        const words = this.#byKey.get(key);
        if (words) words.push(word);
        else this.#byKey.set(key, [word]);
      }
    }
  }

  /**
   * The words that the text can stand for: by lemma, then by another spelling, then by reading or the other kana, and
   * the more frequent first. Last come the predicates whose する or だ was left off, or whose だ is な or に.
   */
  find(text: string): Word[] {
    const typed = tidy(text);
    if (!typed) return [];
    return [
      ...this.#spelled(typed),
      ...this.#spelled(`${typed}する`).filter((word) => word.kind === 'VERBAL_NOUN'),
      ...this.#spelled(`${typed.replace(/[なに]$/, '')}だ`).filter((word) => word.kind === 'ADJECTIVAL_NOUN'),
    ];
  }

  nouns(text: string): Word[] {
    return this.#spelled(tidy(text)).filter((word) => word.kind === 'NOUN');
  }

  predicates(text: string): Word[] {
    return this.find(text).filter((word) => word.kind !== 'NOUN');
  }

  #spelled(typed: string): Word[] {
    const distance = (word: Word) => (word.lemma === typed ? 0 : word.variants.includes(typed) ? 1 : 2);
    return (this.#byKey.get(fold(typed)) ?? []).toSorted((a, b) => distance(a) - distance(b) || byFrequency(a, b));
  }
}
