import type { Analyzer } from './analyzer.js';
import { normalize } from './normalize.js';
import type { Morpheme, Sentence } from './sentence.js';
import { splitSentences } from './split-sentences.js';
import { typedOffsets } from './typed-offsets.js';

interface Chunk {
  head: number;
  /** Where its last content word and its last word but symbols are. */
  content: number;
  last: number;
  tokenLines: string;
}

interface Description {
  /** What follows the surface on a token's line. */
  features: string;
  isContent: boolean;
  isSymbol: boolean;
}

/** These would break the format's columns or lines, so they are printed as spaces. */
const SEPARATOR = /[\t-\r\x85\u2028\u2029]/g;

/** Writes parses in CaboCha's -f1 format, with the surfaces as typed. */
export class CabochaFormatter {
  private readonly descriptions: (Description | undefined)[];

  constructor(private readonly analyzer: Analyzer) {
    this.descriptions = new Array(analyzer.entryCount);
  }

  /** One line of text, a sentence at a time. The format wants one tree, so each depends on the end of the next. */
  *format(typed: string): Generator<string> {
    const line = typed.replace(SEPARATOR, ' ');
    const text = normalize(line);
    const offsets = typedOffsets(line);
    const sentences = splitSentences(text);
    let [start, printed, held] = [0, 0, [] as Chunk[]];
    for (const [index, sentence] of sentences.entries()) {
      // The spaces around the sentences are kept too.
      const end = index === sentences.length - 1 ? text.length : text.indexOf(sentence, start) + sentence.length;
      const chunks = this.chunksOf(this.analyzer.parse(text.slice(start, end)), line, offsets.subarray(start));
      start = end;
      if (chunks.length === 0) continue;
      yield formatChunks(held, printed, printed + held.length + chunks.length - 1);
      printed += held.length;
      held = chunks;
    }
    yield `${formatChunks(held, printed, -1)}EOS\n`;
  }

  /** Where one typed character became several tokens (㈱), the later ones have no surface and are left out. */
  private chunksOf(sentence: Sentence, line: string, offsets: Int32Array): Chunk[] {
    const { tokenStart, entry, bunsetsuStart, bunsetsuCount, head } = sentence;
    const chunks: Chunk[] = [];
    const places: number[] = [];
    for (let b = 0; b < bunsetsuCount; b++) {
      const chunk = { head: head[b], content: 0, last: 0, tokenLines: '' };
      let count = 0;
      for (let t = bunsetsuStart[b]; t < bunsetsuStart[b + 1]; t++) {
        const surface = line.slice(offsets[tokenStart[t]], offsets[tokenStart[t + 1]]);
        if (surface === '') continue;
        const description = (this.descriptions[entry[t]] ??= describe(this.analyzer.morpheme(entry[t])));
        if (description.isContent) chunk.content = count;
        if (!description.isSymbol) chunk.last = count;
        chunk.tokenLines += surface + description.features;
        count++;
      }
      places.push(chunks.length);
      if (count > 0) chunks.push(chunk);
    }
    for (const chunk of chunks)
      chunk.head = Math.min(chunk.head < 0 ? Infinity : places[chunk.head], chunks.length - 1);
    return chunks;
  }
}

function formatChunks(chunks: Chunk[], first: number, lastHead: number): string {
  let output = '';
  chunks.forEach(({ head, content, last, tokenLines }, index) => {
    const target = index === chunks.length - 1 ? lastHead : first + head;
    output += `* ${first + index} ${target}D ${content}/${last} 0.000000\n${tokenLines}`;
  });
  return output;
}

/** As MeCab does, it gives an unknown word no reading, and quotes a field that holds a comma. */
function describe(morpheme: Morpheme): Description {
  const { pos, pos1, pos2, pos3, conjugationType, conjugationForm, lemma, reading, pronunciation } = morpheme;
  const spellings = lemma === '*' ? [lemma] : [lemma, reading, pronunciation];
  const quoted = spellings.map((field) => (/[,"]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field));
  return {
    features: [`\t${pos}`, pos1, pos2, pos3, conjugationType, conjugationForm, `${quoted.join()}\n`].join(),
    isContent: pos === '名詞' || !(/^(助詞|助動詞|記号)$/.test(pos) || /^(非自立|接尾)$/.test(pos1)),
    isSymbol: pos === '記号',
  };
}
