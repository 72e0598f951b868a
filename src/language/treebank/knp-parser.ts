import type { Bunsetsu } from '../sentence.js';
import { LatticeParser, quote } from './line-parser.js';

const BASIC_PHRASE = /^\+ (\d+ )?-?\d+[DPIA]/;
/** Surface, reading, lemma, and then names and numbers by turns. A space as a word is escaped. */
const MORPHEME = /^(\\ |[^ ]+) (?:\\ |[^ ]+) (?:\\ |[^ ]+) [^ ]+ \d+ [^ ]+ \d+ /;
/** A comment, a warning, or another reading of the word before. */
const NOTE = /^(#|;;|@ )/;

/** `knp -tab`, and the Kyoto corpora. */
export class KnpParser extends LatticeParser {
  static readonly OPENING = /^\* (?:(\d+) )?(-?\d+)[DPIA](?: <|\s*$)/;

  override read(line: string): Bunsetsu[] | undefined {
    const sentence = super.read(line);
    if (!sentence) return undefined;
    // The Kyoto corpora cut asides out of their sentences, which leaves a few heads pointing past the end.
    for (const bunsetsu of sentence) if (bunsetsu.head >= sentence.length) bunsetsu.head = -1;
    return sentence;
  }

  protected readWithin(line: string): void {
    const opening = KnpParser.OPENING.exec(line);
    if (opening) return this.open(opening[2], opening[1]);
    if (BASIC_PHRASE.test(line)) return;
    const surface = MORPHEME.exec(line)?.[1];
    if (surface !== undefined) this.append(surface === '\\ ' || surface === '\\␣' ? ' ' : surface);
    else if (line.startsWith('# S-ID') && this.sentence.length > 0) this.fail('the sentence before this has no EOS');
    else if (!NOTE.test(line)) this.fail(`${quote(line)} is not a bunsetsu, a word or EOS in KNP's format`);
  }
}
