import type { Dictionary } from '../dictionary/dictionary.js';
import type { Sentence } from '../sentence.js';
import { Chunker } from './chunker.js';
import type { Classifiers } from './classifier.js';
import { Linker } from './linker.js';
import { Words } from './words.js';

/** Gives a tokenized sentence its bunsetsu and their heads. */
export class Parser {
  private words: Words;
  private readonly chunker: Chunker;
  private readonly linker: Linker;

  constructor(
    private readonly dictionary: Dictionary,
    classifiers: Classifiers,
  ) {
    this.words = new Words(dictionary, 1024);
    this.chunker = new Chunker(classifiers.chunker);
    this.linker = new Linker(classifiers.linker);
  }

  parse(sentence: Sentence): Sentence {
    if (sentence.tokenCount > this.words.capacity) this.words = new Words(this.dictionary, 2 * sentence.tokenCount);
    this.words.read(sentence);
    this.chunker.chunk(this.words, sentence);
    this.linker.link(this.words, sentence);
    return sentence;
  }
}
