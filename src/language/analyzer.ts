import { readDictionary } from './dictionary/dictionary-files.js';
import { type Dictionary, entriesOf, morphemeOf } from './dictionary/dictionary.js';
import { Lattice } from './lattice.js';
import { normalize } from './normalize.js';
import type { Bunsetsu, Morpheme, Sentence } from './sentence.js';

/** Immutable, and in shared memory: posting it to a worker copies next to nothing. */
export interface AnalyzerData {
  readonly dictionary: Dictionary;
}

/** `userDictionary` holds lines that `parseUserDictionary` returned. */
export async function loadAnalyzerData(userDictionary: string[] = []): Promise<AnalyzerData> {
  void userDictionary;
  return { dictionary: await readDictionary() };
}

/** Divides sentences into tokens and bunsetsu, and finds their heads. Each thread needs its own. */
export class Analyzer {
  /** Every entry is below this. */
  readonly entryCount: number;
  private readonly dictionary: Dictionary;
  private readonly lattice: Lattice;
  private readonly morphemes = new Map<number, Morpheme>();
  private sentence = emptySentence(1024);

  constructor({ dictionary }: AnalyzerData) {
    this.dictionary = dictionary;
    this.entryCount = dictionary.lemmaHashes.length;
    this.lattice = new Lattice(dictionary);
  }

  /** Parses one normalised sentence. */
  parse(text: string): Sentence {
    const sentence = this.tokenize(text);
    let previous: Morpheme | undefined;
    const verbal: boolean[] = [];
    for (let t = 0; t < sentence.tokenCount; t++) {
      const m = this.morpheme(sentence.entry[t]);
      const dependent =
        /助詞|助動詞/.test(m.pos) ||
        m.pos1 === '接尾' ||
        (m.pos1 === '非自立' && m.pos !== '名詞') ||
        (m.pos === '記号' && m.pos1 !== '括弧開');
      const joined =
        previous &&
        (previous.pos === '接頭詞' ||
          previous.pos1 === '括弧開' ||
          (previous.pos === '名詞' && (m.pos === '名詞' || m.lemma === 'する')));
      if (!previous || !(dependent || joined)) sentence.bunsetsuStart[sentence.bunsetsuCount++] = t;
      if (/動詞|形容詞/.test(m.pos)) verbal[sentence.bunsetsuCount - 1] = true;
      previous = m;
    }
    sentence.bunsetsuStart[sentence.bunsetsuCount] = sentence.tokenCount;
    for (let b = 0; b < sentence.bunsetsuCount; b++) {
      const last = this.morpheme(sentence.entry[sentence.bunsetsuStart[b + 1] - 1]);
      let head = b + 1;
      if (/格助詞|係助詞|読点/.test(last.pos1)) while (head < sentence.bunsetsuCount - 1 && !verbal[head]) head++;
      sentence.head[b] = head < sentence.bunsetsuCount ? head : -1;
    }
    return sentence;
  }

  /** Finds the tokens of normalised text, and no bunsetsu. */
  tokenize(text: string): Sentence {
    const sentence = this.begin(text);
    this.lattice.tokenize(sentence, 0, text.length);
    return sentence;
  }

  /** Our tokens within another parser's bunsetsu and heads. */
  align(bunsetsu: Bunsetsu[]): Sentence {
    const texts = bunsetsu.map(({ text }) => normalize(text));
    const sentence = this.begin(texts.join(''));
    let start = 0;
    texts.forEach((text, b) => {
      sentence.bunsetsuStart[b] = sentence.tokenCount;
      sentence.head[b] = bunsetsu[b].head > b ? bunsetsu[b].head : -1;
      this.lattice.tokenize(sentence, start, (start += text.length));
    });
    sentence.bunsetsuStart[(sentence.bunsetsuCount = texts.length)] = sentence.tokenCount;
    return sentence;
  }

  morpheme(entry: number): Morpheme {
    let morpheme = this.morphemes.get(entry);
    if (!morpheme) this.morphemes.set(entry, (morpheme = morphemeOf(this.dictionary, entry)));
    return morpheme;
  }

  /** Every dictionary entry with this surface. */
  lookUp(surface: string): Morpheme[] {
    return entriesOf(this.dictionary, surface).map((entry) => this.morpheme(entry));
  }

  private begin(text: string): Sentence {
    if (text.length >= this.sentence.entry.length) this.sentence = emptySentence(2 * text.length);
    const { sentence } = this;
    sentence.text = text;
    sentence.tokenCount = sentence.bunsetsuCount = sentence.bunsetsuStart[0] = 0;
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
