import { LatticeParser, quote } from './line-parser.js';

/** `cabocha -f1`, with any dictionary and any further columns, and the extended format with its `#!` lines. */
export class CabochaParser extends LatticeParser {
  static readonly OPENING = /^\* (\d+) (-?\d+)[A-Z]+ \d+\/\d+/;

  protected readWithin(line: string): void {
    const opening = CabochaParser.OPENING.exec(line);
    if (opening) return this.open(opening[2], opening[1]);
    const tab = line.indexOf('\t', 1);
    if (line.startsWith('#!') && tab !== 2) return;
    if (tab > 0) this.append(line.slice(0, tab));
    else if (!line.startsWith('#')) this.fail(`${quote(line)} is not a bunsetsu, a word or EOS in CaboCha's format`);
  }
}
