import type { Sentence } from '../sentence.js';
import type { Classifier } from './classifier.js';
import { describeLink } from './describe-link.js';
import { LINK_LAYOUT } from './link-layout.js';
import { Phrase } from './phrase.js';
import { TRAITS } from './traits.js';
import type { Words } from './words.js';

const { PREDICATE, ENDS_SENTENCE } = TRAITS;
const NOTHING = new Phrase();

/** Finds each bunsetsu's head in linear time, by the stack algorithm of Sassano (COLING 2004). */
export class Linker {
  private readonly phrases: Phrase[] = [];
  private readonly stack: number[] = [];
  private readonly limits: number[] = [];
  private readonly features = new Int32Array(LINK_LAYOUT.featureCount);

  constructor(private readonly classifier: Classifier) {}

  link(words: Words, { bunsetsuCount, head }: Sentence): void {
    const { phrases, stack } = this;
    while (phrases.length < bunsetsuCount) phrases.push(new Phrase());
    for (let b = 0; b < bunsetsuCount; b++) {
      phrases[b].describe(
        words,
        words.firstOfBunsetsu[b],
        words.firstOfBunsetsu[b + 1],
        b > 0 ? phrases[b - 1] : NOTHING,
      );
    }
    this.lookAhead(bunsetsuCount);

    let height = 0;
    for (let b = 0; b < bunsetsuCount; b++) {
      const phrase = phrases[b];
      while (height > 0 && this.dependsOn(stack[height - 1], b, height > 1 ? phrases[stack[height - 2]] : NOTHING)) {
        const dependent = stack[--height];
        head[dependent] = b;
        phrase.childParticles |= phrases[dependent].particle;
        phrase.lastChildRole = phrases[dependent].role;
      }
      head[b] = -1;
      if (!(phrase.traits & ENDS_SENTENCE)) stack[height++] = b;
    }
  }

  /** Notes how far each bunsetsu can reach, and the next predicate after it. */
  private lookAhead(count: number): void {
    const { phrases, limits } = this;
    let nextPredicate = count - 1;
    let depth = 0;
    limits[0] = count - 1;
    for (let b = count - 1; b >= 0; b--) {
      const phrase = phrases[b];
      while (depth < phrase.depth) limits[++depth] = b + 1;
      depth = phrase.depth;
      if (phrase.traits & ENDS_SENTENCE) limits[depth] = b;
      phrase.limit = limits[depth];
      phrase.nextPredicate = nextPredicate;
      if (phrase.traits & PREDICATE) nextPredicate = b;
    }
  }

  private dependsOn(from: number, to: number, waiting: Phrase): boolean {
    const { phrases, features } = this;
    if (to >= phrases[from].limit) return true;
    if (phrases[to].refuses(phrases[from])) return false;
    describeLink(features, phrases, from, to, waiting);
    return this.classifier.decide(features, from, to);
  }
}
