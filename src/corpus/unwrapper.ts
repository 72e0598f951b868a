// Hard-wrapped text and chat both have lines without a full stop. They are told apart a stretch at a time: wrapped
// lines break at one margin, or break where no utterance could end.

/** The lines that are judged together. */
const STRETCH = 128;
/** In columns. */
const MIN_MARGIN = 16;
const MAX_MARGIN = 250;
const MAX_HELD = 1 << 20;

const FULL_STOP = /[。｡．！？.!?]/;
const ENDING = /[。｡．！？.!?」｣』）)…]/;
const CLOSING = /[」｣』）)]/;
const CONTINUES_QUOTE = /^[とってをがはのに、､，,。｡]/;
const STARTS_ITEM = /^([•●■◆※]|[*-]\s|[0-9０-９]{1,2}[.．)）]\s)/;
const PHRASE_BREAK = /([、､，,を]|[^ぁ-ん][がはにでとのもへ]|から|[ってしんい][てで])$/;
const CERTAIN_BREAK = /([、､，,を]|[^ぁ-ん]が)$/;
/** A sentence or a clause ends within the line. */
const WITHIN_PROSE = /[。｡．]|[ぁ-ん][、､，]/;
const FINAL_FORM = /([るたうねよ]|[まで]す|[なさ]い|せん)$/;
const CERTAIN_CONTINUATION = /^[をんっゃゅょー、､，。｡る]|^[がはにのでたてし][^ぁ-ん]|^.[。｡]/;

/** Turns lines into paragraphs: those that were broken only to fit a page are joined, and blank ones are dropped. */
export class Unwrapper {
  private lines: string[] = [];
  private length = 0;
  /** The start of a paragraph that runs on into `lines`. */
  private open = '';

  /** Returns the paragraphs that are now settled. */
  add(lines: string[]): string[] {
    const paragraphs: string[] = [];
    for (const typed of lines) {
      const line = typed.trim();
      if (line === '') continue;
      this.lines.push(line);
      this.length += line.length;
      // Lines are settled only halfway through a stretch, so that the last are never too few to judge.
      if (this.lines.length === STRETCH || this.length > MAX_HELD) this.settle(this.lines.length >> 1, paragraphs);
    }
    return paragraphs;
  }

  end(): string[] {
    const paragraphs: string[] = [];
    this.settle(this.lines.length, paragraphs);
    return paragraphs;
  }

  private settle(count: number, paragraphs: string[]): void {
    const { lines } = this;
    const runsOn = findJoins(lines);
    for (let i = 0; i < count; i++) {
      const [line, next] = [lines[i], lines.at(i + 1)];
      this.length -= line.length;
      if (next !== undefined && runsOn?.(i) && !STARTS_ITEM.test(next) && this.open.length < MAX_HELD) {
        this.open += isBetweenWords(line, next) ? `${line} ` : line;
      } else {
        paragraphs.push(this.open + line);
        this.open = '';
      }
    }
    this.lines = lines.slice(count);
  }
}

/** If the lines are wrapped, a test of whether line `i` runs on into the next. */
function findJoins(lines: string[]): ((i: number) => boolean) | undefined {
  const isOpen = (i: number) => !ENDING.test(lines[i].slice(-1));
  const open = [...lines.keys()].slice(0, -1).filter(isOpen);
  if (open.length === 0 || open.length < lines.length / 10) return undefined;
  const punctuated = lines.filter((line) => FULL_STOP.test(line)).length;
  if (punctuated === 0 || punctuated < lines.length / 20) return undefined;

  // Tools count either characters or columns.
  for (const widthOf of [(line: string) => 2 * line.length, columnsOf]) {
    const widths = lines.map(widthOf);
    const margin = open.map((i) => widths[i]).sort((a, b) => a - b)[Math.floor(open.length * 0.6)];
    const slack = Math.max(2, margin / 10);
    const isFull = (i: number) => widths[i] >= margin - slack;
    const atMargin = open.filter((i) => isFull(i) && widths[i] <= margin + slack);
    const isWrapped =
      margin >= MIN_MARGIN &&
      margin <= MAX_MARGIN &&
      atMargin.length >= 0.6 * open.length &&
      atMargin.length >= 0.4 * widths.filter((_, i) => isFull(i)).length &&
      widths.filter((width) => width > margin + slack).length <= lines.length / 20 &&
      showsProse(lines, atMargin);
    if (isWrapped) return (i) => isFull(i) && (isOpen(i) || isInQuote(lines[i], lines[i + 1]));
  }

  // Mail and blogs are broken by hand, between phrases.
  // Fiction starts a line for each speech, which is no such break.
  const isBroken = (i: number) => PHRASE_BREAK.test(lines[i].slice(-3)) && !/^[「『｢（(―]/.test(lines[i + 1]);
  const broken = open.filter(isBroken);
  const certain = broken.filter((i) => CERTAIN_BREAK.test(lines[i].slice(-3)));
  const isBrokenByHand = broken.length >= 0.75 * open.length && certain.length >= lines.length / 6;
  return isBrokenByHand ? isBroken : undefined;
}

/** Near enough: a character of three bytes is two columns wide. */
function columnsOf(line: string): number {
  return (line.length + Buffer.byteLength(line)) / 2;
}

/** The items of a list may be of one length too, but only prose breaks inside sentences and ends them inside lines. */
function showsProse(lines: string[], breaks: number[]): boolean {
  const hasMargin = breaks.length >= 3;
  const signs = breaks.filter(
    (i) => isMidSentence(lines[i], lines[i + 1]) || (hasMargin && WITHIN_PROSE.test(lines[i])),
  );
  const finished = breaks.filter(
    (i) => FINAL_FORM.test(lines[i].slice(-2)) && !CERTAIN_CONTINUATION.test(lines[i + 1]),
  );
  return signs.length > 0.3 * breaks.length && finished.length <= breaks.length / 2;
}

/** What shows that a break is not the writer's. */
function isMidSentence(line: string, next: string): boolean {
  const isInWord = /[一-鿿]/.test(line.slice(-1)) && (/^[ぁ-ん]/.test(next) || /[。｡．]/.test(line));
  return isInWord || (PHRASE_BREAK.test(line.slice(-3)) && !/^[「｢]/.test(next)) || CERTAIN_CONTINUATION.test(next);
}

function isInQuote(line: string, next: string): boolean {
  const last = line.slice(-1);
  if (/[.．]/.test(last) && /[0-9０-９]/.test(next[0])) return true;
  return CLOSING.test(next[0]) || (!/[。｡．.]/.test(last) && CONTINUES_QUOTE.test(next));
}

function isBetweenWords(line: string, next: string): boolean {
  return /[A-Za-z]/.test(line.slice(-1)) && /[A-Za-z]/.test(next[0]);
}
