import { hashText, mix } from '../hash.js';
import {
  CLOSES,
  COMMA,
  CONTENT,
  ENDS_SENTENCE,
  OPENS,
  PARTICLE,
  PREDICATE,
  SYMBOL,
  VOICE,
  type Words,
} from './words.js';

const CASES = new Map([...'がをにはでともの', 'から'].map((particle, bit) => [hashText(particle), 1 << bit]));
export const TOPIC = 1 << 3;

/** What the parser knows of one bunsetsu. Most fields are hashes. */
export class Phrase {
  /** Those of all its words. */
  traits = 0;
  /** Of its last content word. */
  lemma = 0;
  pos = 0;
  lastCharacter = 0;
  /** Its first word's part of speech. */
  opening = 0;
  firstLemma = 0;
  /** Its last function word or, without one, its part of speech and conjugation: what says how it attaches. */
  ending = 0;
  /** The ending with its comma and whether it is a predicate. */
  role = 0;
  /** All its function words. */
  functionWords = 0;
  firstFunctionWord = 0;
  /** A bit for the particle that it ends in, if that is a common one. */
  particle = 0;
  depth = 0;

  /** Running totals that include this bunsetsu. */
  commas = 0;
  topics = 0;
  predicates = 0;

  /** The last bunsetsu that it can depend on: the end of its quotation or sentence. */
  limit = 0;
  nextPredicate = 0;

  /** Of the bunsetsu that have been attached to it so far. */
  childParticles = 0;
  lastChild = 0;

  describe(words: Words, start: number, end: number, previous: Phrase): void {
    const { traits, lemma, pos, finePos, form } = words;
    let content = start;
    let last = start;
    let all = 0;
    let first = -1;
    for (let word = start; word < end; word++) {
      all |= traits[word];
      if (traits[word] & SYMBOL) continue;
      if (first < 0) first = word;
      last = word;
      if (traits[word] & CONTENT) content = word;
    }
    if (first < 0) first = start;
    let functionWords = 0;
    for (let word = content + 1; word <= last; word++) {
      if (!(traits[word] & SYMBOL)) functionWords = mix(functionWords, lemma[word]);
    }
    // A comma or a full stop within a bunsetsu, as in 1,000, is no pause.
    const pause = COMMA | ENDS_SENTENCE;
    all &= ~pause;
    for (let word = last; word < end; word++) all |= traits[word] & pause;
    if (all & CLOSES) all &= ~ENDS_SENTENCE;

    this.traits = all;
    // In 散歩する the noun says more than the verb.
    const isLight = lemma[content] === SURU && content > first;
    this.lemma = isLight ? lemma[content - 1] + 1 : lemma[content];
    this.pos = finePos[content] + (isLight ? 1 : 0);
    this.lastCharacter = words.lastCharacter[isLight ? content - 1 : content];
    this.opening = finePos[first];
    this.firstLemma = lemma[first];
    this.ending = (last > content ? lemma[last] : 0) ^ pos[last] ^ form[last];
    this.role = mix(this.ending, (all & COMMA) | (all & PREDICATE ? 1 : 0));
    this.functionWords = functionWords ^ form[last];
    this.firstFunctionWord = last > content ? lemma[content + 1] ^ pos[content + 1] : 0;
    this.particle = traits[last] & PARTICLE ? (CASES.get(lemma[last]) ?? 0) : 0;
    this.depth = words.depth[end - 1];
    this.commas = previous.commas + (all & COMMA ? 1 : 0);
    this.topics = previous.topics + (this.particle === TOPIC ? 1 : 0);
    this.predicates = previous.predicates + (all & PREDICATE ? 1 : 0);
    this.childParticles = this.lastChild = 0;
  }
}
const SURU = hashText('する');
export const SHAPE = PREDICATE | VOICE | COMMA | OPENS | CLOSES;
