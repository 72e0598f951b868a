import type { Passage } from '../corpus/passage.js';
import type { Analyzer } from '../language/analyzer.js';
import { normalize } from '../language/normalize.js';
import type { Sentence } from '../language/sentence.js';
import { splitSentences } from '../language/split-sentences.js';
import { contextFeatures } from './context-features.js';
import { findFacts } from './find-facts.js';
import { findNounPairs } from './find-noun-pairs.js';
import { LineWriter } from './line-writer.js';
import { parseInRuns } from './parse-in-runs.js';
import type { Phrase } from './phrase.js';
import { readPhrases } from './read-phrases.js';
import { Tokens } from './tokens.js';

const MAX_WORDS = 64;
const JAPANESE = /[ぁ-ゖァ-ヺ一-鿿]/;

/** Says how the lines that follow are to be counted, by writing to `lines` or setting its prefix and suffix. */
export interface Framing {
  /** They come from this sentence. */
  sentence(text: string): void;
  /** They were seen this many times, in sentences that we do not have. */
  weighted(count: number): void;
}

/** Turns passages into lines of observations. */
export class Extractor {
  readonly lines = new LineWriter();
  private readonly tokens: Tokens;
  private readonly features: string[] = [];

  constructor(private readonly analyzer: Analyzer) {
    this.tokens = new Tokens(analyzer);
  }

  extract(passage: Passage, framing: Framing): void {
    const { analyzer, lines } = this;
    if (passage.kind === 'text') {
      const texts = splitSentences(normalize(passage.text)).filter((text) => JAPANESE.test(text));
      for (const sentence of parseInRuns(analyzer, texts)) this.observeSentence(sentence, framing);
    } else if (passage.kind === 'parsed') {
      const sentence = analyzer.align(passage.bunsetsu);
      if (JAPANESE.test(sentence.text)) this.observeSentence(sentence, framing);
    } else {
      framing.weighted(passage.count);
      if (passage.kind === 'fact') {
        lines.line(passage.negated ? 'negated' : 'fact', passage.noun, passage.particle, passage.predicate);
      } else if (passage.kind === 'observation') {
        lines.line(passage.fields[0], ...passage.fields.slice(1));
      } else {
        for (const text of splitSentences(normalize(passage.text))) this.observeFragment(analyzer.parse(text));
      }
    }
  }

  private observeSentence(sentence: Sentence, framing: Framing): void {
    framing.sentence(sentence.text);
    this.observe(readPhrases(this.tokens, sentence));
  }

  private observeFragment(fragment: Sentence): void {
    const phrases = readPhrases(this.tokens, fragment);
    const last = phrases.at(-1);
    if (last && this.mayBeCutOff()) last.discard();
    this.observe(phrases);
  }

  /** An n-gram that ends in 電子 may go on with レンジ, and one that ends in 飛び with ません. */
  private mayBeCutOff(): boolean {
    const { terms, count, text } = this.tokens;
    const { role, form } = terms[count - 1];
    if (role === 'symbol' || role === 'particle') return false;
    return form !== 'base' && !(role === 'auxiliary' && /(だ|です|ます)$/.test(text));
  }

  private observe(phrases: Phrase[]): void {
    this.writeFacts(phrases);
    findNounPairs(phrases, this.tokens, this.writePair);
    this.writeWords(phrases);
  }

  private writeFacts(phrases: Phrase[]): void {
    const { lines, tokens, features } = this;
    let described: Phrase | undefined;
    for (const { noun, particle, predicate, negated } of findFacts(phrases, tokens)) {
      lines.line(negated ? 'negated' : 'fact', noun.lemma, particle, predicate.lemma);
      if (negated) continue;
      if (predicate !== described) contextFeatures(tokens, (described = predicate), features);
      if (features.length === 0) continue;
      lines.begin('context');
      lines.field(noun.lemma);
      lines.field(particle);
      lines.field(predicate.lemma);
      lines.list(features);
      lines.end();
    }
  }

  private readonly writePair = (kind: string, first: string, second: string): void =>
    this.lines.line(kind, first, second);

  private writeWords(phrases: Phrase[]): void {
    const nouns: string[] = [];
    const predicates: string[] = [];
    for (const phrase of phrases) {
      const words = phrase.type === 'noun' ? nouns : predicates;
      if (!phrase.isContentWord || words.includes(phrase.lemma)) continue;
      if (nouns.length + predicates.length < MAX_WORDS) words.push(phrase.lemma);
    }
    if (nouns.length + predicates.length < 2) return;
    this.lines.begin('words');
    this.lines.list(nouns);
    this.lines.list(predicates);
    this.lines.end();
  }
}
