import { mix } from '../hash.js';
import type { Sentence } from '../sentence.js';
import { certainStart } from './certain-start.js';
import type { Classifier } from './classifier.js';
import { Layout } from './layout.js';
import { TRAITS } from './traits.js';
import type { Words } from './words.js';

const { LEXICAL, ENDS_SENTENCE } = TRAITS;

export const CHUNK_LAYOUT = new Layout(
  {
    nothing: ['word', 'pos', 'tagBefore', 'wordBefore', 'bothTags', 'seen'],
    pos: ['posBefore', 'wordBefore', 'characterBefore', 'wordAfter', 'seen'],
    word: ['tagBefore', 'wordBefore', 'wordTwoBefore', 'wordAfter', 'seen'],
    bothTags: ['tagTwoBefore', 'wordTwoBefore', 'tagAfter', 'wordAfter'],
    tagBefore: ['seen'],
    wordBefore: ['tagAfter'],
    posBefore: [],
    characterBefore: [],
    tagTwoBefore: [],
    wordTwoBefore: [],
    tagAfter: [],
    wordAfter: [],
    seen: [],
  },
  2 ** 17,
);
const F = CHUNK_LAYOUT.places;

/** Groups words into bunsetsu, by asking at each word whether one starts there. */
export class Chunker {
  private readonly features = new Int32Array(CHUNK_LAYOUT.featureCount);

  constructor(private readonly classifier: Classifier) {}

  chunk(words: Words, sentence: Sentence): void {
    let count = 0;
    let seen = 0;
    for (let word = words.start; word < words.end; word++) {
      if (count === 0 || (certainStart(words, word, seen) ?? this.likelyStart(words, word, seen))) {
        words.firstOfBunsetsu[count] = word;
        sentence.bunsetsuStart[count++] = words.token[word];
        seen = 0;
      }
      seen = (words.traits[word] & LEXICAL ? seen & ~ENDS_SENTENCE : seen) | words.traits[word];
    }
    words.firstOfBunsetsu[count] = words.end;
    sentence.bunsetsuStart[count] = sentence.tokenCount;
    sentence.bunsetsuCount = count;
  }

  private likelyStart(words: Words, w: number, seen: number): boolean {
    const { lemma, pos, finePos, form, lastCharacter } = words;
    const f = this.features;
    const tagBefore = finePos[w - 1] ^ form[w - 1];
    f[F.word] = lemma[w] ^ finePos[w];
    f[F.pos] = pos[w];
    f[F.tagBefore] = tagBefore;
    f[F.wordBefore] = lemma[w - 1] ^ tagBefore;
    f[F.posBefore] = pos[w - 1];
    f[F.characterBefore] = lastCharacter[w - 1];
    f[F.bothTags] = mix(tagBefore, finePos[w]);
    f[F.tagTwoBefore] = finePos[w - 2];
    f[F.wordTwoBefore] = lemma[w - 2] ^ pos[w - 2];
    f[F.tagAfter] = pos[w + 1];
    f[F.wordAfter] = lemma[w + 1] ^ pos[w + 1];
    f[F.seen] = seen;
    return this.classifier.decide(f, words.token[w - 1], words.token[w]);
  }
}
