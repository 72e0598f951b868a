import { mix } from '../hash.js';
import type { Sentence } from '../sentence.js';
import type { Classifier, Layout } from './classifier.js';
import { CLOSES, COMMA, CONTENT, ENDS_SENTENCE, LEXICAL, MARGIN, OPENS, type Words } from './words.js';

export const CHUNKER_LAYOUT: Layout = { pivots: 1, bits: 18 };

/** Groups words into bunsetsu, by asking at each word whether one starts there. */
export class Chunker {
  /** Each bunsetsu's first word, and then the end of the last. */
  readonly firstWord: Int32Array;
  private readonly features = new Int32Array(17);

  constructor(
    private readonly classifier: Classifier,
    capacity: number,
  ) {
    this.firstWord = new Int32Array(capacity + 1);
  }

  chunk(words: Words, sentence: Sentence): void {
    let count = 0;
    let seen = 0;
    for (let word = MARGIN; word < words.end; word++) {
      if (word === MARGIN || this.startsBunsetsu(words, word, seen)) {
        this.firstWord[count] = word;
        sentence.bunsetsuStart[count++] = words.token[word];
        seen = 0;
      }
      seen |= words.traits[word];
    }
    this.firstWord[count] = words.end;
    sentence.bunsetsuStart[count] = sentence.tokenCount;
    sentence.bunsetsuCount = count;
  }

  /** `seen` has the traits of the words since the last start. */
  private startsBunsetsu(words: Words, w: number, seen: number): boolean {
    const { traits, lemma, pos, finePos, form, lastCharacter } = words;
    if (!(seen & LEXICAL) || traits[w - 1] & OPENS || traits[w] & (COMMA | CLOSES | ENDS_SENTENCE)) return false;
    if (seen & ENDS_SENTENCE && !(seen & CLOSES) && traits[w] & (CONTENT | OPENS)) return true;

    const tagBefore = finePos[w - 1] ^ form[w - 1];
    const wordBefore = lemma[w - 1] ^ tagBefore;
    const tag = finePos[w];
    const word = lemma[w] ^ tag;
    const tagAfter = pos[w + 1];
    const wordAfter = lemma[w + 1] ^ tagAfter;
    const tags = mix(tagBefore, tag);

    const f = this.features;
    f[1] = mix(1, tag);
    f[2] = mix(2, tagBefore);
    f[3] = mix(3, tags);
    f[4] = mix(4, word ^ form[w]);
    f[5] = mix(5, wordBefore);
    f[6] = mix(wordBefore + 6, tag);
    f[7] = mix(tagBefore + 7, word);
    f[8] = mix(wordBefore + 8, word);
    f[9] = mix(tags + 9, tagAfter);
    f[10] = mix(tags + 10, wordAfter);
    f[11] = mix(word + 11, wordAfter);
    f[12] = mix(tags + 12, finePos[w - 2]);
    f[13] = mix(tags + 13, lemma[w - 2] ^ pos[w - 2]);
    f[14] = mix(lastCharacter[w - 1] + 14, pos[w]);
    f[15] = mix(seen + 15, pos[w] ^ (traits[w - 1] << 8));
    f[16] = mix(pos[w - 1] + 16, pos[w]);
    return this.classifier.decide(f, words.token[w - 1], words.token[w]);
  }
}
