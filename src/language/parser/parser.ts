import type { Dictionary } from '../dictionary/dictionary.js';
import type { Sentence } from '../sentence.js';
import { Chunker } from './chunker.js';
import type { Classifiers } from './classifier.js';
import { Linker } from './linker.js';
import { Words } from './words.js';

/** Gives a tokenized sentence its bunsetsu and their heads. */
export class Parser {
  private words: Words;
  private chunker: Chunker;
  private readonly linker: Linker;
  private capacity = 1024;

  constructor(
    private readonly dictionary: Dictionary,
    private readonly classifiers: Classifiers,
  ) {
    this.words = new Words(dictionary, this.capacity);
    this.chunker = new Chunker(classifiers.chunker, this.capacity);
    this.linker = new Linker(classifiers.linker);
  }

  parse(sentence: Sentence): Sentence {
    if (sentence.tokenCount > this.capacity) {
      this.capacity = 2 * sentence.tokenCount;
      this.words = new Words(this.dictionary, this.capacity);
      this.chunker = new Chunker(this.classifiers.chunker, this.capacity);
    }
    this.words.read(sentence);
    this.chunker.chunk(this.words, sentence);
    this.linker.link(this.words, this.chunker.firstWord, sentence);
    return sentence;
  }
}
