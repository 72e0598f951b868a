/** What a word is, as bits. A bunsetsu has the traits of all its words. */
export const TRAITS = {
  /** Anything but a symbol. */
  LEXICAL: 1,
  CONTENT: 2,
  PARTICLE: 4,
  VERB: 8,
  ADJECTIVE: 16,
  AUXILIARY: 32,
  /** A verb, an adjective or an auxiliary. */
  PREDICATE: 8 | 16 | 32,
  VOICE: 64,
  COMMA: 128,
  OPENS: 256,
  CLOSES: 512,
  /** The only one that depends on the word's place, and not on its tag. */
  ENDS_SENTENCE: 1024,
  SPACE: 2048,
  PREFIX: 4096,
  /** A noun that can stand as an adverb. */
  ADVERBIAL: 8192,
  /** A content word that needs nothing before it. */
  INDEPENDENT: 16384,
} as const;

const PATTERNS: [number, RegExp][] = [
  [TRAITS.LEXICAL, /^(?!記号,(?!アルファベット))/],
  [
    TRAITS.CONTENT,
    /^(?!助詞|助動詞|記号,(?!アルファベット)|(動詞|形容詞),(非自立|接尾)|名詞,(接尾|非自立),助動詞語幹)/,
  ],
  [TRAITS.PARTICLE, /^助詞/],
  [TRAITS.VERB, /^動詞,自立/],
  [TRAITS.ADJECTIVE, /^形容詞,自立/],
  [TRAITS.AUXILIARY, /^助動詞/],
  [TRAITS.VOICE, /^動詞,接尾/],
  [TRAITS.COMMA, /^記号,読点/],
  [TRAITS.OPENS, /^記号,括弧開/],
  [TRAITS.CLOSES, /^記号,括弧閉/],
  [TRAITS.SPACE, /^記号,空白/],
  [TRAITS.ADVERBIAL, /^名詞,副詞可能/],
  [TRAITS.PREFIX, /^接頭詞/],
  [TRAITS.INDEPENDENT, /^(?!助詞|助動詞|記号|フィラー|その他|[^,]+,(接尾|非自立|特殊|動詞非自立的))/],
];

export function traitsOf(tag: string): number {
  return PATTERNS.reduce((traits, [trait, pattern]) => (pattern.test(tag) ? traits | trait : traits), 0);
}
