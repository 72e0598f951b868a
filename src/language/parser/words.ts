import { type Dictionary, ENTRY_LAYOUT } from '../dictionary/dictionary.js';
import { hashText } from '../hash.js';
import type { Sentence } from '../sentence.js';
import { TRAITS, traitsOf } from './traits.js';

const { TAG, ENTRY_SIZE } = ENTRY_LAYOUT;

const { LEXICAL, CONTENT, PARTICLE, PREDICATE, SPACE, OPENS, CLOSES, ENDS_SENTENCE } = TRAITS;
const [OPEN_ASIDE, CLOSE_ASIDE, LONG_VOWEL, FULL_STOP, ...OTHER_STOPS] = [...'()ー。.!?'].map((mark) =>
  mark.charCodeAt(0),
);
/** Blank words after the last, and before the first, so that a feature can look past either end. */
const MARGIN = 2;

/**
 * The tokens that the parser sees, as numbers. It does not see an aside in round brackets, for the treebanks have
 * them cut out, so one stays in the bunsetsu of the word before it.
 */
export class Words {
  readonly start = MARGIN;
  end = MARGIN;
  readonly token: Int32Array;
  readonly traits: Int32Array;
  readonly lemma: Int32Array;
  /** The first two levels of the part of speech. */
  readonly pos: Int32Array;
  /** All four. */
  readonly finePos: Int32Array;
  readonly form: Int32Array;
  readonly lastCharacter: Int32Array;
  /** How many pairs of brackets are open after the word. */
  readonly depth: Int32Array;
  /** The chunker notes here each bunsetsu's first word, and then the end of the last. */
  readonly firstOfBunsetsu: Int32Array;
  /** For a token that opens an aside, the one that closes it. */
  private readonly closers: Int32Array;
  private readonly openers: number[] = [];
  private readonly tags: { traits: number; pos: number; finePos: number; form: number }[];

  constructor(
    private readonly dictionary: Dictionary,
    readonly capacity: number,
  ) {
    const column = () => new Int32Array(capacity + 2 * MARGIN);
    this.token = column();
    this.traits = column();
    this.lemma = column();
    this.pos = column();
    this.finePos = column();
    this.form = column();
    this.lastCharacter = column();
    this.depth = column();
    this.firstOfBunsetsu = column();
    this.closers = column();
    this.tags = dictionary.tags.map((tag) => {
      const fields = tag.split(',');
      return {
        traits: traitsOf(tag),
        pos: hashText(fields.slice(0, 2).join()),
        finePos: hashText(fields.slice(0, 4).join()),
        form: fields[5] === '*' ? 0 : hashText(fields[5]),
      };
    });
  }

  read(sentence: Sentence): void {
    const { entries, lemmaHashes } = this.dictionary;
    const { text, tokenStart, tokenCount, entry } = sentence;
    let word = MARGIN;
    let allTraits = 0;
    let asidesFound = false;
    for (let t = 0; t < tokenCount; t++) {
      const tag = this.tags[entries[entry[t] * ENTRY_SIZE + TAG]];
      const last = text.charCodeAt(tokenStart[t + 1] - 1);
      if (last === OPEN_ASIDE && allTraits & CONTENT) {
        if (!asidesFound) this.findAsides(sentence);
        asidesFound = true;
        if (this.closers[t] > t) {
          t = this.closers[t];
          continue;
        }
      }
      // Only after a noun can a space be part of a name; elsewhere it is for the eye, as in picture books.
      if (tag.traits & SPACE && this.traits[word - 1] & (PARTICLE | PREDICATE)) continue;
      // kuromoji makes a noun of a drawl: 焼きましたー.
      const drawl = last === LONG_VOWEL && text.charCodeAt(tokenStart[t]) === LONG_VOWEL;
      if (drawl && word > MARGIN) continue;
      const stops = !(tag.traits & LEXICAL) && endsSentence(text, tokenStart[t], last);
      this.token[word] = t;
      this.traits[word] = tag.traits | (stops ? ENDS_SENTENCE : 0);
      this.lemma[word] = lemmaHashes[entry[t]];
      this.pos[word] = tag.pos;
      this.finePos[word] = tag.finePos;
      this.form[word] = tag.form;
      this.lastCharacter[word] = last;
      this.depth[word++] = 0;
      allTraits |= tag.traits;
    }
    this.end = word;
    for (; word < this.end + MARGIN; word++)
      this.lemma[word] = this.pos[word] = this.finePos[word] = this.form[word] = 0;
    if (allTraits & CLOSES) this.measureDepths();
  }

  private findAsides({ text, tokenStart, tokenCount }: Sentence): void {
    const { openers, closers } = this;
    openers.length = 0;
    closers.fill(0, 0, tokenCount);
    for (let t = 0; t < tokenCount; t++) {
      const last = text.charCodeAt(tokenStart[t + 1] - 1);
      if (last === OPEN_ASIDE) openers.push(t);
      else if (last === CLOSE_ASIDE) closers[openers.pop() ?? t] = t;
    }
  }

  /** A bracket without a partner does not count. */
  private measureDepths(): void {
    const { openers, traits, depth, end } = this;
    openers.length = 0;
    for (let word = MARGIN; word < end; word++) {
      if (traits[word] & OPENS) openers.push(word);
      const opener = traits[word] & CLOSES ? openers.pop() : undefined;
      if (opener === undefined) continue;
      depth[opener] = 1;
      depth[word] = -1;
    }
    for (let word = MARGIN; word < end; word++) depth[word] += depth[word - 1];
  }
}

/** Marks other than 。 also turn up in names and numbers, so they count only after hiragana. */
function endsSentence(text: string, start: number, mark: number): boolean {
  if (mark === FULL_STOP) return true;
  if (!OTHER_STOPS.includes(mark) || text.startsWith('..', start)) return false;
  const before = start > 0 ? text[start - 1] : '';
  return before >= 'ぁ' && before <= 'ん';
}
