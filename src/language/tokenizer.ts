import type { Dictionary } from './dictionary/dictionary.js';
import { createLattice, type Lattice } from './lattice.js';
import { normalize } from './normalize.js';
import type { Bunsetsu, Sentence } from './sentence.js';

/** Fills one reused `Sentence` with tokens. */
export class Tokenizer {
  private readonly lattice: Lattice;
  private sentence = emptySentence(1024);

  constructor(dictionary: Dictionary) {
    this.lattice = createLattice(dictionary);
  }

  /** Finds the tokens of normalised text, and no bunsetsu. */
  tokenize(text: string): Sentence {
    const sentence = this.begin(text);
    this.lattice(sentence, 0, text.length);
    return sentence;
  }

  /** Our tokens within another parser's bunsetsu and heads. A bunsetsu with no visible text is left out. */
  align(bunsetsu: Bunsetsu[]): Sentence {
    const texts = bunsetsu.map(({ text }) => normalize(text));
    const sentence = this.begin(texts.join(''));
    const places = texts.map((text) => (text === '' ? -1 : sentence.bunsetsuCount++));
    let start = 0;
    places.forEach((place, b) => {
      if (place < 0) return;
      const head = places[bunsetsu[b].head] ?? -1;
      sentence.head[place] = head > place ? head : -1;
      this.lattice(sentence, start, (start += texts[b].length));
      sentence.bunsetsuStart[place + 1] = sentence.tokenCount;
    });
    return sentence;
  }

  private begin(text: string): Sentence {
    if (text.length >= this.sentence.entry.length) this.sentence = emptySentence(text.length + 1);
    const { sentence } = this;
    sentence.text = text;
    sentence.tokenCount = sentence.bunsetsuCount = 0;
    return sentence;
  }
}

function emptySentence(capacity: number): Sentence {
  return {
    text: '',
    tokenCount: 0,
    tokenStart: new Int32Array(capacity),
    entry: new Int32Array(capacity),
    bunsetsuCount: 0,
    bunsetsuStart: new Int32Array(capacity),
    head: new Int32Array(capacity),
  };
}
