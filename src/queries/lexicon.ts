import type { Word } from '../knowledge-base/tables.js';
import type { Vocabulary } from '../store/store.js';
import { byFrequency, fold, hasKey, keysOf, tidy } from './spelling.js';

/** Making the index takes as long as this many scans of the words, and a command may need only a few. */
const SCANS_BEFORE_INDEXING = 10;

/** Finds a knowledge base's words by spelling and reading. Inflected forms are left to find-word.ts. */
export class Lexicon {
  /** Indexed by id. */
  readonly words: readonly Word[];
  #byKey?: Map<string, Word[]>;
  #scans = 0;

  constructor(readonly vocabulary: Vocabulary) {
    this.words = vocabulary.words;
  }

  /** Every word under each of its keys. It is made once look-ups have become many, or earlier by calling this. */
  index(): ReadonlyMap<string, Word[]> {
    if (this.#byKey) return this.#byKey;
    const byKey = new Map<string, Word[]>();
    for (const word of this.words) {
      for (const key of keysOf(word)) {
        const words = byKey.get(key);
        if (words) words.push(word);
        else byKey.set(key, [word]);
      }
    }
    return (this.#byKey = byKey);
  }

  /** Nouns and predicates together. The kind whose likeliest word is more frequent leads: いぬ is 犬 before it is a verb. */
  find(text: string): Word[] {
    const [nouns, predicates] = [this.nouns(text), this.predicates(text)];
    const spelledOut = this.#spelled(tidy(text)).includes(predicates[0]);
    const leads = spelledOut && predicates[0].count > (nouns[0]?.count ?? 0);
    return leads ? [...predicates, ...nouns] : [...nouns, ...predicates];
  }

  /** The nouns that the text can stand for, the likeliest first. */
  nouns(text: string): Word[] {
    return this.#spelled(tidy(text)).filter((word) => word.kind === 'NOUN');
  }

  /** Likewise. Last come the predicates whose する or だ was left off, or whose だ is な or に. */
  predicates(text: string): Word[] {
    const typed = tidy(text);
    if (!typed) return [];
    return [
      ...this.#spelled(typed).filter((word) => word.kind !== 'NOUN'),
      ...this.#spelled(`${typed}する`).filter((word) => word.kind === 'VERBAL_NOUN'),
      ...this.#spelled(`${typed.replace(/[なに]$/, '')}だ`).filter((word) => word.kind === 'ADJECTIVAL_NOUN'),
    ];
  }

  /** By lemma, then by another spelling, then by reading or the other kana; and the more frequent first. */
  #spelled(typed: string): Word[] {
    const distance = (word: Word) => (word.lemma === typed ? 0 : word.variants.includes(typed) ? 1 : 2);
    return this.#under(fold(typed)).toSorted((a, b) => distance(a) - distance(b) || byFrequency(a, b));
  }

  #under(key: string): Word[] {
    if (this.#byKey || ++this.#scans > SCANS_BEFORE_INDEXING) return this.index().get(key) ?? [];
    return this.words.filter((word) => hasKey(word, key));
  }
}
