import { readDictionary } from './dictionary/dictionary-files.js';
import { type Dictionary, entriesOf, morphemeOf } from './dictionary/dictionary.js';
import { classifiersOf, type Model, readModel, SHIPPED_MODEL } from './parser/model.js';
import { Parser } from './parser/parser.js';
import type { Morpheme, Sentence } from './sentence.js';
import { Tokenizer } from './tokenizer.js';

/** Immutable, and in shared memory: posting it to a worker copies next to nothing. */
export interface AnalyzerData {
  readonly dictionary: Dictionary;
  readonly model: Model;
}

/** `userDictionary` holds lines that `parseUserDictionary` returned. */
export async function loadAnalyzerData(
  userDictionary: string[] = [],
  modelPath = SHIPPED_MODEL,
): Promise<AnalyzerData> {
  const [dictionary, model] = await Promise.all([readDictionary(), readModel(modelPath)]);
  if (userDictionary.length === 0) return { dictionary, model };
  // Its CSV library takes as long to load as the dictionary.
  const { addUserWords } = await import('./dictionary/add-user-words.js');
  return { dictionary: addUserWords(dictionary, userDictionary), model };
}

/** Divides sentences into tokens and bunsetsu, and finds their heads. Each thread needs its own. */
export class Analyzer extends Tokenizer {
  /** Every entry is below this. */
  readonly entryCount: number;
  private readonly dictionary: Dictionary;
  private readonly parser: Parser;
  private readonly morphemes = new Map<number, Morpheme>();

  constructor({ dictionary, model }: AnalyzerData) {
    super(dictionary);
    this.dictionary = dictionary;
    this.entryCount = dictionary.lemmaHashes.length;
    this.parser = new Parser(dictionary, classifiersOf(model));
  }

  /** Parses one normalised sentence. Its last bunsetsu has no head, nor has one that ends a sentence quoted in it. */
  parse(text: string): Sentence {
    return this.parseTokens(this.tokenize(text));
  }

  /** Fills in the bunsetsu and heads of a sentence that has its tokens. */
  parseTokens(sentence: Sentence): Sentence {
    return this.parser.parse(sentence);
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
}
