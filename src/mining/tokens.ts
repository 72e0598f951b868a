import type { Analyzer } from '../language/analyzer.js';
import type { Sentence } from '../language/sentence.js';
import type { Phrase } from './phrase.js';
import { type Term, termOf } from './term.js';

/** V8 copies a shorter slice, so keeping it does not keep its whole text alive. */
const MAX_CACHED_LENGTH = 12;
const MAX_CACHED_UNKNOWNS = 50_000;

/** So many full stops stand after the last token, so that looking ahead needs no bounds check. */
const LOOKAHEAD = 3;

/** The current sentence's tokens as terms. */
export class Tokens {
  text = '';
  count = 0;
  readonly terms: Term[] = [];
  /** The bunsetsu of each token. */
  readonly bunsetsu: number[] = [];
  /** Token `t` is the text from `starts[t]` up to `starts[t + 1]`. */
  starts: Int32Array = new Int32Array(1);
  private readonly known: (Term | undefined)[];
  private readonly unknown = new Map<string, Term>();
  private readonly fullStop: Term;

  constructor(readonly analyzer: Analyzer) {
    this.known = new Array<Term | undefined>(analyzer.entryCount);
    this.fullStop = termOf(analyzer.lookUp('。')[0], '。');
  }

  load({ text, tokenCount, tokenStart, entry, bunsetsuStart }: Sentence): void {
    const { terms, bunsetsu, known } = this;
    this.text = text;
    this.count = tokenCount;
    this.starts = tokenStart;
    for (let t = 0, b = 0; t < tokenCount; t++) {
      while (t >= bunsetsuStart[b + 1]) b++;
      bunsetsu[t] = b;
      terms[t] = known[entry[t]] ?? this.learn(entry[t], this.slice(t, t + 1));
    }
    for (let t = tokenCount; t < tokenCount + LOOKAHEAD; t++) {
      bunsetsu[t] = -1;
      terms[t] = this.fullStop;
    }
  }

  slice(from: number, to: number): string {
    return this.text.slice(this.starts[from], this.starts[to]);
  }

  /** A phrase's function words. */
  ending({ wordEnd, end }: Phrase): string {
    return this.slice(wordEnd, end);
  }

  /** Whether token `t` is in the same bunsetsu as the one before it. */
  continues(t: number): boolean {
    return t > 0 && this.bunsetsu[t] === this.bunsetsu[t - 1];
  }

  /** The token after a match of the sticky `pattern` at token `t`, or `t` when there is none. */
  skip(pattern: RegExp, t: number): number {
    if (t >= this.count) return t;
    pattern.lastIndex = this.starts[t];
    if (!pattern.test(this.text)) return t;
    while (t < this.count && this.starts[t] < pattern.lastIndex) t++;
    return t;
  }

  /** The token after the remark in parentheses that opens at token `t`, or `t` when it is never closed. */
  skipAside(t: number): number {
    for (let end = t, depth = 0; end < this.count; end++) {
      const { lemma, role } = this.terms[end];
      if (role !== 'symbol') continue;
      if (this.terms[end].class === 'parenthesis') depth++;
      else if (/[)〕\]]/.test(lemma) && --depth === 0) return end + 1;
    }
    return t;
  }

  private learn(entry: number, surface: string): Term {
    const morpheme = this.analyzer.morpheme(entry);
    if (morpheme.lemma !== '*') return (this.known[entry] = termOf(morpheme, surface));
    if (surface.length > MAX_CACHED_LENGTH) return termOf(morpheme, surface);
    let term = this.unknown.get(surface);
    if (term?.morpheme !== morpheme) {
      if (this.unknown.size === MAX_CACHED_UNKNOWNS) this.unknown.clear();
      this.unknown.set(surface, (term = termOf(morpheme, surface)));
    }
    return term;
  }
}
