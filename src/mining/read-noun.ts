import type { Phrase } from './phrase.js';
import type { Term } from './term.js';
import type { Tokens } from './tokens.js';
import { EMPTY_NOUNS } from './word-lists.js';

const MAX_NOUN_LENGTH = 24;

/** The token after the run of prefixes, nouns and suffixes that starts at `start`. */
export function endOfNounRun(tokens: Tokens, start: number): number {
  const { terms } = tokens;
  let end = start + 1;
  while (joins(tokens, end, terms[end - 1], terms[end])) end++;
  return end;
}

function joins(tokens: Tokens, t: number, before: Term, term: Term): boolean {
  switch (term.role) {
    case 'suffix':
      return true;
    case 'noun':
    case 'prefix':
      if (before.role === 'prefix' || before.role === 'symbol') return true;
      // 一度|手紙, but 100円ショップ.
      if (before.class === 'counter' && term.class !== 'number' && !/^[円次輪式型号色]$/.test(before.lemma))
        return false;
      return tokens.continues(t) && !(before.role === 'noun' && before.class === 'empty' && before.lemma.length > 1);
    case 'formal':
      return term.class === 'plain' && tokens.continues(t);
    case 'symbol':
      return (term.class === 'joiner' || term.class === 'space') && isInsideName(before, term, tokens.terms[t + 1]);
    default:
      return false;
  }
}

/** SCP-173, New York and レオナルド・ダ・ヴィンチ are one name each, while 犬・猫 is two nouns. */
function isInsideName(before: Term, symbol: Term, after: Term): boolean {
  if (after.role !== 'noun') return false;
  if (symbol.class === 'space')
    return before.class === 'latin' && (after.class === 'latin' || after.class === 'number');
  if (symbol.lemma !== '・') return true;
  return /[ァ-ーA-Z]$/.test(before.lemma) && /^[ァ-ーA-Z]/.test(after.lemma) && !areCommon(before, after);
}

function areCommon(...terms: Term[]): boolean {
  return terms.every((term) => term.class === 'common' && term.morpheme.lemma !== '*');
}

/** Makes a noun of the tokens from the phrase's start up to `end`. */
export function readNoun(tokens: Tokens, phrase: Phrase, end: number): void {
  const { terms } = tokens;
  const { start } = phrase;
  const wordEnd = withoutIdleParts(terms, start, end);
  const last = terms[wordEnd - 1];
  phrase.term = last;
  phrase.wordEnd = wordEnd;
  phrase.end = end;
  phrase.time = last.class === 'time' || last.role === 'formal';
  const single = wordEnd === start + 1;
  if (single ? isNoun(tokens, start) : isCompoundNoun(tokens, start, wordEnd)) {
    phrase.type = 'noun';
    phrase.lemma = single ? last.lemma : tokens.slice(start, wordEnd);
  } else {
    phrase.type = 'nominal';
  }
}

/** 子供たち, 田中さん and りんご三個 are 子供, 田中 and りんご. */
function withoutIdleParts(terms: Term[], start: number, end: number): number {
  while (end > start + 1) {
    const last = terms[end - 1];
    const before = terms[end - 2];
    const idle = last.class === 'idle' || last.class === 'empty' || (last.class === 'title' && before.class === 'name');
    if (idle && before.role !== 'prefix' && (last.class !== 'empty' || last.lemma.length > 1)) end--;
    else break;
  }
  if (terms[end - 1].class !== 'counter') return end;
  let quantity = end - 1;
  while (quantity > start && terms[quantity - 1].class === 'number') quantity--;
  return quantity > start && quantity < end - 1 && terms[quantity - 1].class === 'common' ? quantity : end;
}

function isNoun(tokens: Tokens, t: number): boolean {
  const term = tokens.terms[t];
  if (term.role === 'suffix') {
    // IPADIC lists many nouns as suffixes too (店, 水), and sometimes picks that entry after a particle.
    const alone = t > 0 && !tokens.continues(t) && tokens.terms[t - 1].role !== 'symbol';
    return alone && term.class === 'plain' && !term.hiragana && !EMPTY_NOUNS.has(term.lemma);
  }
  if (term.role !== 'noun' || term.lemma.length > MAX_NOUN_LENGTH) return false;
  if (term.class === 'latin') return term.lemma.length > 1;
  return term.class !== 'empty' && term.class !== 'number' && term.class !== 'garbled';
}

function isCompoundNoun(tokens: Tokens, start: number, end: number): boolean {
  const { terms, starts } = tokens;
  const first = terms[start];
  const last = terms[end - 1];
  if (starts[end] - starts[start] > MAX_NOUN_LENGTH || (first.role === 'suffix' && !isNoun(tokens, start)))
    return false;
  if (first.role === 'formal' || last.role === 'formal' || last.role === 'prefix') return false;
  if (last.class === 'number' || last.class === 'empty' || (last.role === 'suffix' && last.class === 'time'))
    return false;
  if (first.role === 'prefix' ? first.class === 'number' : first.class === 'empty' && first.lemma.length > 1)
    return false;
  let hiraganaNouns = 0;
  for (let t = start; t < end; t++) {
    const term = terms[t];
    if (term.class === 'garbled' || term.class === 'space') return false;
    if (term.class === 'joiner' && term.lemma !== '・' && term.lemma !== '=') return false;
    // 100円ショップ is a noun, and 3年目 is not.
    if (
      term.class === 'number' &&
      (last.role !== 'noun' || last.class === 'time' || last.class === 'latin' || t === end - 2)
    )
      return false;
    if (term.hiragana && term.role === 'noun' && term.lemma.length <= 2) hiraganaNouns++;
  }
  return hiraganaNouns < 2 && !(first.class === 'empty' && end === start + 2 && last.hiragana);
}
