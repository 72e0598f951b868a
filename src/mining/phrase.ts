import type { Term } from './term.js';
import { LIGHT_VERBS } from './word-lists.js';

/** How a phrase attaches to its head. */
export type Link =
  | 'none'
  | 'case' // 犬が; `particle` says which
  | 'topic' // 犬は, 犬も, 犬しか
  | 'genitive' // 犬の
  | 'parallel' // 犬や
  | 'example' // 犬などの, 犬のような, 犬という
  | 'attributive' // 吠える(犬)
  | 'continuative' // 吠えて, 吠え、
  | 'adverbial' // 速く, 静かに
  | 'quote' // 吠えると(言う)
  | 'other';

/** A content word with the function words after it. It is about a bunsetsu, but 出さなくては|いけない is one. */
export class Phrase {
  /** A `nominal` (a pronoun, number or garbled noun) fills a case, but is in no observation. */
  type: 'noun' | 'nominal' | 'verb' | 'adjective' | 'modifier' = 'modifier';
  /** '' for a word that is in no observation. */
  lemma = '';
  /** The token after its content word, and the one after its function words. */
  wordEnd: number;
  end: number;
  link: Link = 'none';
  particle = '';
  head: Phrase | null = null;
  /** Its dependents, as a list from the nearest to the farthest. */
  nearest: Phrase | null = null;
  farther: Phrase | null = null;
  /** Whether a comma or a full stop closes it. */
  pause: 'none' | 'comma' | 'stop' = 'none';
  /** How many quotation marks are open where it ends. */
  depth = 0;

  /** A noun that tells when: 夏, 食事中. */
  time = false;
  /** A noun that is a predicate too: 動物だ. */
  copula = false;

  voice: 'active' | 'passive' | 'causative' = 'active';
  negated = false;
  /** Its ending lets が mark the object: 水が飲みたい, 絵が飾ってある. */
  objectTakesGa = false;
  /** A formal noun closes it: 読むこと, 読むとき. */
  nominalized = false;

  constructor(
    /** Its first token. */
    public start: number,
    /** The last and main part of its content word. */
    public term: Term,
  ) {
    this.wordEnd = this.end = start + 1;
  }

  /** Keeps its place in the sentence, but leaves it out of every observation. */
  discard(): void {
    this.lemma = '';
    if (this.type === 'noun') this.type = 'nominal';
  }

  hasDependent(test: (dependent: Phrase) => boolean): boolean {
    for (let d = this.nearest; d !== null; d = d.farther) if (test(d)) return true;
    return false;
  }

  get isPredicate(): boolean {
    return this.type === 'verb' || this.type === 'adjective';
  }

  /** Whether it says something of what the sentence is about. */
  get isContentWord(): boolean {
    const { lemma } = this;
    return lemma !== '' && (this.type !== 'verb' || !(LIGHT_VERBS.has(lemma) || lemma === 'ある' || lemma === 'いる'));
  }

  get isNominal(): boolean {
    return this.type === 'noun' || this.type === 'nominal';
  }
}
