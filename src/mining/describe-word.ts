import type { Analyzer } from '../language/analyzer.js';
import type { Morpheme } from '../language/sentence.js';

export interface PredicateDescription {
  kind: 'VERB' | 'VERBAL_NOUN' | 'ADJECTIVE' | 'ADJECTIVAL_NOUN';
  voice: 'ACTIVE' | 'PASSIVE' | 'CAUSATIVE' | 'CAUSATIVE_PASSIVE';
}

const KANA = /^[ぁ-ゖァ-ヶー・]+$/;
const MAX_READINGS = 4;

/** What kind of predicate a lemma is; null when it is none. */
export function describePredicate(analyzer: Analyzer, lemma: string): PredicateDescription | null {
  if (/.だ$/.test(lemma)) return { kind: 'ADJECTIVAL_NOUN', voice: 'ACTIVE' };
  if (/.い$/.test(lemma)) {
    const isNoun =
      analyzer.lookUp(lemma).every(({ pos }) => pos !== '形容詞') &&
      !/(ない|ぽい|くさい|臭い|深い|らしい)$/.test(lemma);
    return isNoun && wordsOf(analyzer, lemma).at(-1)?.morpheme.pos !== '形容詞'
      ? null
      : { kind: 'ADJECTIVE', voice: 'ACTIVE' };
  }
  if (!/.[うくぐすつぬぶむる]$/.test(lemma)) return null;
  // A verb that IPADIC lists is active, even where it could be read as another's passive: 生まれる.
  if (entriesOf(analyzer, lemma, 'predicate').length > 0) return { kind: 'VERB', voice: 'ACTIVE' };

  const words = wordsOf(analyzer, lemma).map(({ morpheme }) => morpheme);
  const verbalNoun = /[^ぁ-ん](する|される|させる|させられる|せられる)$/.test(lemma) && words.at(0)?.pos !== '動詞';
  const suffixes = words.filter(({ pos, pos1 }) => pos === '動詞' && pos1 === '接尾').map((word) => word.lemma);
  const causative = suffixes.some((suffix) => /^(さ?せる|さ?す|しめる)$/.test(suffix));
  const passive = /れる$/.test(lemma) && (verbalNoun || /[かがさたなばまらわ]れる$/.test(lemma));
  const doing = words.some((word, w) => w > 0 && word.lemma === 'する' && words[w - 1].pos === '名詞');
  if (words.at(-1)?.pos !== '動詞' && !verbalNoun && !passive) return null;
  return {
    kind: verbalNoun || doing ? 'VERBAL_NOUN' : 'VERB',
    voice: causative ? (passive ? 'CAUSATIVE_PASSIVE' : 'CAUSATIVE') : passive ? 'PASSIVE' : 'ACTIVE',
  };
}

/** A lemma's readings in hiragana, the likeliest first; none when a part of it is not in the dictionary. */
export function readingsOf(analyzer: Analyzer, lemma: string, kind: 'noun' | 'predicate'): string[] {
  if (KANA.test(lemma)) return [toHiragana(lemma)];
  const words = wordsOf(analyzer, lemma, kind === 'noun' ? 'が' : '');
  const listed = entriesOf(analyzer, lemma, kind);
  if (listed.length > 0) {
    const likeliest = words.length === 1 && listed.includes(words[0].morpheme) ? [words[0].morpheme] : [];
    return distinct([...likeliest, ...listed].map(({ reading }) => reading));
  }
  let readings = [''];
  for (const { morpheme, surface } of words) {
    // 弾かれる is ひかれる or はじかれる.
    const alike = morpheme.pos === '動詞' ? analyzer.lookUp(surface).filter((other) => isAlike(morpheme, other)) : [];
    const parts = KANA.test(surface) ? [surface] : distinct([morpheme, ...alike].map(({ reading }) => reading));
    readings = readings.flatMap((start) => parts.map((part) => start + part)).slice(0, MAX_READINGS);
  }
  return distinct(readings);
}

function isAlike(a: Morpheme, b: Morpheme): boolean {
  return a.lemma === b.lemma && a.conjugationForm === b.conjugationForm;
}

/** The entries for a whole lemma. Names count only for a noun that is nothing else. */
function entriesOf(analyzer: Analyzer, lemma: string, kind: 'noun' | 'predicate'): Morpheme[] {
  const entries = analyzer.lookUp(lemma);
  if (kind === 'predicate')
    return entries.filter(
      (entry) => /^(動詞|形容詞)$/.test(entry.pos) && entry.lemma === lemma && entry.pos1 !== '接尾',
    );
  const nouns = entries.filter(({ pos }) => pos === '名詞');
  const common = nouns.filter(({ pos1 }) => pos1 !== '固有名詞' && pos1 !== '接尾');
  return common.length > 0 ? common : nouns;
}

/** `context` follows the lemma, so that it is tokenised as it would be in a sentence. */
function wordsOf(analyzer: Analyzer, lemma: string, context = ''): { morpheme: Morpheme; surface: string }[] {
  const { tokenCount, tokenStart, entry } = analyzer.tokenize(lemma + context);
  if (context && tokenStart[tokenCount - 1] !== lemma.length) return wordsOf(analyzer, lemma);
  return Array.from({ length: tokenCount - (context ? 1 : 0) }, (_, t) => ({
    morpheme: analyzer.morpheme(entry[t]),
    surface: lemma.slice(tokenStart[t], tokenStart[t + 1]),
  }));
}

function distinct(readings: string[]): string[] {
  return [...new Set(readings.filter((reading) => KANA.test(reading)).map(toHiragana))];
}

function toHiragana(kana: string): string {
  return kana.replace(/[ァ-ヶ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x60)).replaceAll('・', '');
}
