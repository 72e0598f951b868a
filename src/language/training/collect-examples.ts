import type { Dictionary } from '../dictionary/dictionary.js';
import { normalize } from '../normalize.js';
import { Parser } from '../parser/parser.js';
import type { Bunsetsu } from '../sentence.js';
import { Tokenizer } from '../tokenizer.js';

export interface Example {
  features: Int32Array;
  answer: boolean;
  /** Which treebank it is from. */
  treebank: number;
}

/**
 * Runs the parser over the treebanks with their annotation giving the answers, and notes every question asked.
 * The tokens are ours, so a bunsetsu that ends within a token (風に|よって) is joined to the next.
 */
export function collectExamples(
  dictionary: Dictionary,
  treebanks: Bunsetsu[][][],
): { chunker: Example[]; linker: Example[] } {
  const tokenizer = new Tokenizer(dictionary);
  const examples = { chunker: [] as Example[], linker: [] as Example[] };
  let [treebank, gold, goldAt, sentence] = [0, [] as Bunsetsu[], [] as number[], tokenizer.tokenize('')];
  const goldOfToken = (token: number) => goldAt[sentence.tokenStart[token]];
  /** The last of the treebank's bunsetsu that one of ours takes in. */
  const goldOfBunsetsu = (b: number) => goldAt[sentence.tokenStart[sentence.bunsetsuStart[b + 1]] - 1];

  const parser = new Parser(dictionary, {
    chunker: {
      decide(features, _, token) {
        const answer = goldOfToken(token) !== goldAt[sentence.tokenStart[token] - 1];
        examples.chunker.push({ features: features.slice(), answer, treebank });
        return answer;
      },
    },
    linker: {
      decide(features, dependent, head) {
        // Where grammar has divided one of the treebank's bunsetsu, the parts are chained.
        if (goldOfBunsetsu(dependent) === goldOfToken(sentence.bunsetsuStart[dependent + 1])) return true;
        const wanted = gold[goldOfBunsetsu(dependent)].head;
        const answer = wanted >= 0 && wanted <= goldOfBunsetsu(head);
        // An arc that crosses another has been passed by now, and teaches nothing.
        if (wanted >= goldOfToken(sentence.bunsetsuStart[head])) {
          examples.linker.push({ features: features.slice(), answer, treebank });
        }
        return answer;
      },
    },
  });

  for (; treebank < treebanks.length; treebank++) {
    for (gold of treebanks[treebank]) {
      // A lone bunsetsu is mostly a name's reading, whose tokens are nonsense and would teach not to divide kana.
      if (gold.length === 1) continue;
      const texts = gold.map(({ text }) => normalize(text));
      goldAt = texts.flatMap((text, b) => Array<number>(text.length).fill(b));
      sentence = tokenizer.tokenize(texts.join(''));
      parser.parse(sentence);
    }
  }
  return examples;
}
