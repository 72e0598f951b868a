import { UserError } from '../../common/user-error.js';
import type { Bunsetsu } from '../sentence.js';
import { CabochaParser } from './cabocha-parser.js';
import { ConlluParser } from './conllu-parser.js';
import { KnpParser } from './knp-parser.js';
import type { LineParser } from './line-parser.js';

const PARSERS = { cabocha: CabochaParser, knp: KnpParser, conllu: ConlluParser };
export type TreebankFormat = keyof typeof PARSERS;

/** No sentence comes near this; a file that has lost its sentence ends is refused before it fills the memory. */
const MAX_SENTENCE_LINES = 100_000;

/** The format that a file's opening text is in, if any. */
export function detectTreebankFormat(opening: string): TreebankFormat | undefined {
  const first = opening.split(/\r?\n/).find((line) => !/^(#|(EOS)?\s*$)/.test(line)) ?? '';
  if (CabochaParser.OPENING.test(first)) return 'cabocha';
  if (KnpParser.OPENING.test(first)) return 'knp';
  return ConlluParser.OPENING.test(first) ? 'conllu' : undefined;
}

/** Reads a treebank or another parser's output, a line at a time. Every head is a later bunsetsu, or -1. */
export class TreebankReader {
  private readonly parser: LineParser;
  private lineNumber = 0;
  private sentenceLine = 0;

  constructor(
    format: TreebankFormat,
    private readonly fileName: string,
  ) {
    this.parser = new PARSERS[format]((cause) => this.fail(cause));
  }

  /** Takes a line without its line break, and returns the sentence that it completes. */
  read(line: string): Bunsetsu[] | undefined {
    if (++this.lineNumber - this.sentenceLine > MAX_SENTENCE_LINES) {
      this.fail(`the sentence has more than ${MAX_SENTENCE_LINES} lines`);
    }
    // Editors leave spaces at the ends of lines. A tab there is an empty column.
    const sentence = this.parser.read(line.endsWith(' ') ? line.trimEnd() : line.replace(/\r$/, ''));
    if (sentence) this.sentenceLine = this.lineNumber;
    return this.checked(sentence);
  }

  /** Call it after the last line. It throws if the file is cut short, and returns any sentence still held. */
  end(): Bunsetsu[] | undefined {
    return this.checked(this.parser.end());
  }

  private checked(sentence: Bunsetsu[] | undefined): Bunsetsu[] | undefined {
    if (!sentence?.length) return undefined;
    sentence.forEach((bunsetsu, index) => {
      if (bunsetsu.head >= sentence.length) {
        this.fail(`"${bunsetsu.text}" depends on bunsetsu ${bunsetsu.head}, which the sentence does not have`);
      }
      if (bunsetsu.head <= index) bunsetsu.head = -1;
    });
    return sentence;
  }

  private fail(cause: string): never {
    throw new UserError(`${this.fileName}, line ${this.lineNumber}: ${cause}.`);
  }
}
