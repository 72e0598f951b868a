import type { Bunsetsu } from '../sentence.js';

export type Fail = (cause: string) => never;

export interface LineParser {
  read(line: string): Bunsetsu[] | undefined;
  end(): Bunsetsu[] | undefined;
}

/** What CaboCha's and KNP's formats share: a line opens each bunsetsu, its morphemes follow, and EOS ends it all. */
export abstract class LatticeParser implements LineParser {
  protected sentence: Bunsetsu[] = [];

  constructor(protected readonly fail: Fail) {}

  protected abstract readWithin(line: string): void;

  read(line: string): Bunsetsu[] | undefined {
    if (line !== 'EOS') {
      if (line !== '') this.readWithin(line);
      return undefined;
    }
    const { sentence } = this;
    this.sentence = [];
    return sentence;
  }

  end(): undefined {
    if (this.sentence.length > 0) this.fail('the file is cut short: its last sentence has no EOS');
  }

  protected open(head: string, index: string | undefined): void {
    const expected = this.sentence.length;
    if (index !== undefined && Number(index) !== expected) {
      this.fail(`expected bunsetsu ${expected} or EOS, but found bunsetsu ${index}`);
    }
    this.sentence.push({ text: '', head: Number(head) });
  }

  protected append(surface: string): void {
    const bunsetsu = this.sentence.at(-1) ?? this.fail(`the word ${quote(surface)} comes before any bunsetsu`);
    bunsetsu.text += surface;
  }
}

export function quote(line: string): string {
  return JSON.stringify(line.length > 40 ? `${line.slice(0, 40)}…` : line);
}
