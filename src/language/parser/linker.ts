import { mix } from '../hash.js';
import type { Sentence } from '../sentence.js';
import type { Classifier, Layout } from './classifier.js';
import { Phrase, SHAPE } from './phrases.js';
import { COMMA, ENDS_SENTENCE, PREDICATE, type Words } from './words.js';

export const LINKER_LAYOUT: Layout = { pivots: 10, bits: 21 };

const NOTHING = new Phrase();

/** Finds each bunsetsu's head in linear time, by the stack algorithm of Sassano (COLING 2004). */
export class Linker {
  private readonly phrases: Phrase[] = [];
  private readonly stack: number[] = [];
  private readonly limits: number[] = [];
  private readonly features = new Int32Array(44);

  constructor(private readonly classifier: Classifier) {}

  link(words: Words, firstWord: Int32Array, { bunsetsuCount, head }: Sentence): void {
    const { phrases, stack } = this;
    while (phrases.length < bunsetsuCount) phrases.push(new Phrase());
    for (let b = 0; b < bunsetsuCount; b++) {
      phrases[b].describe(words, firstWord[b], firstWord[b + 1], b > 0 ? phrases[b - 1] : NOTHING);
    }
    this.lookAhead(bunsetsuCount);

    let height = 0;
    for (let b = 0; b < bunsetsuCount; b++) {
      const phrase = phrases[b];
      while (height > 0 && this.dependsOn(stack[height - 1], b, height > 1 ? phrases[stack[height - 2]] : NOTHING)) {
        const dependent = stack[--height];
        head[dependent] = b;
        phrase.childParticles |= phrases[dependent].particle;
        phrase.lastChild = phrases[dependent].role;
      }
      head[b] = -1;
      if (!(phrase.traits & ENDS_SENTENCE)) stack[height++] = b;
    }
  }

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

  /** `waiting` is the bunsetsu under the dependent on the stack. */
  private dependsOn(from: number, to: number, waiting: Phrase): boolean {
    const { phrases } = this;
    const dependent = phrases[from];
    const head = phrases[to];
    if (to >= dependent.limit) return true;
    if (head.depth > dependent.depth) return false;

    const before = phrases[to - 1];
    const next = phrases[to + 1];
    const rival = phrases[Math.min(head.nextPredicate, dependent.limit)];
    const last = phrases[dependent.limit];
    const gap = to - from;
    const distance = gap < 3 ? gap : gap < 6 ? 3 : 4;
    const near = gap === 1 ? 1 : 0;
    let upcoming = 0;
    for (let b = to + 1; b < head.nextPredicate && b < to + 6; b++) upcoming |= phrases[b].particle;
    const alike =
      +(dependent.pos === head.pos) +
      2 * +(dependent.lemma === head.lemma) +
      4 * +(dependent.lastCharacter === head.lastCharacter) +
      8 * +(dependent.firstLemma === head.firstLemma) +
      16 * +(dependent.opening === head.opening);
    const alikeNext =
      +(dependent.pos === next.pos) +
      2 * +(dependent.lemma === next.lemma) +
      4 * +(dependent.lastCharacter === next.lastCharacter);
    const v = [
      dependent.role, //0
      dependent.ending,
      mix(dependent.role, (head.traits & PREDICATE ? 2 : 0) + near),
      dependent.pos,
      dependent.functionWords,
      dependent.traits & SHAPE, //5
      head.role,
      head.pos,
      head.traits & SHAPE,
      distance,
      dependent.lemma, //10
      dependent.lastCharacter,
      dependent.opening,
      dependent.lastChild,
      head.lemma,
      head.lastCharacter, //15
      head.ending,
      head.functionWords,
      head.firstFunctionWord,
      head.opening,
      head.firstLemma, //20
      head.lastChild,
      head.childParticles,
      +((head.childParticles & dependent.particle) !== 0) + 2 * +((upcoming & dependent.particle) !== 0),
      Math.min(before.commas - dependent.commas, 2) + 4 * Math.min(before.topics - dependent.topics, 1),
      Math.min(before.predicates - dependent.predicates, 2), //25
      waiting.role,
      next.role,
      next.pos,
      next.lemma,
      rival.role, //30
      rival.lemma,
      Math.min(last.predicates - head.predicates, 3) + 4 * Math.min(last.commas - head.commas, 1),
      Math.min(dependent.limit - to, 4),
      last.role ^ last.pos,
      alike, //35
      alikeNext,
      upcoming,
      from === 0 ? 1 : phrases[from - 1].traits & COMMA,
      dependent.childParticles,
      mix(dependent.role, head.role), //40
      mix(dependent.ending, head.lemma),
      mix(dependent.role, head.pos),
      0,
    ];
    const f = this.features;
    for (let i = 0; i < f.length; i++) f[i] = mix(i, v[i]);
    return this.classifier.decide(f, from, to);
  }
}
