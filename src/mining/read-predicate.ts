import type { Phrase } from './phrase.js';
import { readNoun } from './read-noun.js';
import type { Term } from './term.js';
import type { Tokens } from './tokens.js';
import {
  ADVERBIAL_NOUNS,
  ASPECT_VERBS,
  COMPOUNDING_VERBS,
  DOING_VERBS,
  PLAIN_VERBS,
  VERBS_AS_ADVERBS,
} from './word-lists.js';

const HUMBLE_CAUSATIVE = /さ?せて(?:いただ|頂|もら|貰)/y;
const HONORIFIC_BECOME = /にな[らりるれろっ]/y;
/** ドカドカ, はっきり, ほっと. */
const MIMETIC = /^([ぁ-ー]{2,3})\1$|^[ぁ-ー][っッんン][ぁ-ー][りリ]$|^[ぁ-ー]{1,2}[っッ]と$/;
/** The particle of こんな風に and くすりと笑う. */
const MANNER =
  /(?<=(?:んな|いう|いった|[るたじ])風)に(?=[考思見言い書感すしな、])|(?<=(?:んな|いう)風)に|(?<=[ぁ-ー]{2}[りリ])と(?=笑|わら|微笑)/y;
const NOUN_ENDING = /^(方|かた|物|もの|手|場|心地|具合)$/;

/** Reads a verb, its compound and its voice: 運び込まれる. `verb` is its first token after any prefix. */
export function readVerb(tokens: Tokens, phrase: Phrase, verb: number): void {
  const { terms } = tokens;
  const from = terms[phrase.start].class === 'honorific' ? verb : phrase.start;
  let last = verb;
  let garbled = terms[verb].class !== 'plain' && terms[verb].class !== 'helper';
  while (terms[last].form === 'continuative' && compounds(tokens, last + 1) && from === phrase.start) {
    garbled ||= terms[last].hiragana && terms[last + 1].class !== 'helper';
    last++;
  }
  const term = terms[last];
  const next = terms[last + 1];
  if (term.form === 'continuative' && next.role === 'suffix') {
    return readDerivedNoun(tokens, phrase, last + 2, !garbled && !term.hiragana && NOUN_ENDING.test(next.lemma));
  }
  const lemma = last === from ? (PLAIN_VERBS.get(term.lemma) ?? term.lemma) : tokens.slice(from, last) + term.lemma;
  setVerb(tokens, phrase, from, last, lemma);
  // お持ちする
  if (from > phrase.start && next.role === 'verb' && DOING_VERBS.has(next.lemma)) phrase.end++;
  if (garbled || term.class === 'garbled' || lacksEnding(tokens, last)) phrase.lemma = '';
}

function compounds(tokens: Tokens, t: number): boolean {
  const term = tokens.terms[t];
  if (term.role !== 'verb' || !tokens.continues(t) || ASPECT_VERBS.has(term.lemma)) return false;
  if (term.class === 'helper') return COMPOUNDING_VERBS.has(term.lemma);
  return term.class === 'garbled' || (term.class === 'plain' && term.lemma !== 'する');
}

/** A stem that nothing completes is a piece of some other word. */
function lacksEnding({ terms, count }: Tokens, t: number): boolean {
  const { form, hiragana } = terms[t];
  const next = terms[t + 1];
  if (form === 'base' || next.role === 'auxiliary' || next.role === 'verb' || next.class === 'te') return false;
  if (form === 'stem') return next.role !== 'particle' && next.role !== 'formal' && t + 1 < count;
  return hiragana && (next.role === 'noun' || next.role === 'suffix' || next.class === 'case' || next.class === 'no');
}

/** Ends the verb at token `last`, or after the passive and causative suffixes that follow it. */
function setVerb(tokens: Tokens, phrase: Phrase, from: number, last: number, lemma: string): void {
  const { terms } = tokens;
  phrase.type = 'verb';
  phrase.term = terms[last];
  let end = last + 1;
  while (marksVoice(tokens, end)) phrase.voice = terms[end++].class === 'passive' ? 'passive' : 'causative';
  phrase.lemma = end > last + 1 ? tokens.slice(from, end - 1) + terms[end - 1].lemma : lemma;
  phrase.wordEnd = phrase.end = end;
}

function marksVoice(tokens: Tokens, t: number): boolean {
  const term = tokens.terms[t];
  if (term.class === 'causative') return tokens.skip(HUMBLE_CAUSATIVE, t) === t;
  // 食べれる is only ever potential.
  return term.class === 'passive' && (term.lemma !== 'れる' || tokens.terms[t - 1].morpheme.conjugationType !== '一段');
}

/** Reads an adverb as a verb where it is one: はっきりする, and the さして of 傘をさして. */
export function readAdverb(tokens: Tokens, phrase: Phrase): void {
  const { start, term } = phrase;
  const verb = start > 0 && tokens.terms[start - 1].lemma === 'を' ? VERBS_AS_ADVERBS.get(term.lemma) : undefined;
  if (verb !== undefined) {
    setVerb(tokens, phrase, start, start, verb);
  } else if (tokens.terms[start + 1].lemma === 'する' && MIMETIC.test(term.lemma)) {
    setVerb(tokens, phrase, start, start + 1, `${term.lemma}する`);
  }
}

/** Reads an adjective, or the noun or verb that is made of one: 高さ, 欲しがる, 赤くなる. */
export function readAdjective(tokens: Tokens, phrase: Phrase, adjective: number): void {
  const term = tokens.terms[adjective];
  const next = tokens.terms[adjective + 1];
  const from = term.class === 'suffix' ? phrase.start : adjective;
  if (next.role === 'suffix' && term.form === 'stem' && tokens.terms[adjective + 2].role !== 'formal') {
    return readDerivedNoun(tokens, phrase, adjective + 2, next.lemma === 'さ' || next.lemma === 'み');
  }
  if (next.role === 'verb' && (next.lemma === 'がる' || (term.form === 'continuative' && changesState(next)))) {
    return setVerb(tokens, phrase, from, adjective + 1, tokens.slice(from, adjective + 1) + next.lemma);
  }
  phrase.term = term;
  phrase.wordEnd = phrase.end = adjective + 1;
  if (term.lemma === 'ない' || term.lemma === '無い') {
    // お金がない says what お金がありません does, so the ending takes it as the negation of ある.
    phrase.type = 'verb';
    phrase.lemma = 'ある';
    phrase.end = adjective;
    return;
  }
  phrase.type = 'adjective';
  phrase.lemma = from === adjective ? term.lemma : tokens.slice(from, adjective) + term.lemma;
  if (next.role === 'suffix' && next.lemma === 'さ') phrase.end++;
  else if ((term.hiragana && term.form !== 'base' && lacksEnding(tokens, adjective)) || phrase.term.lemma.length < 2) {
    phrase.lemma = '';
  }
}

function changesState(term: Term): boolean {
  return term.role === 'verb' && (term.lemma === 'なる' || term.lemma === 'する');
}

function readDerivedNoun(tokens: Tokens, phrase: Phrase, end: number, isWord: boolean): void {
  phrase.type = isWord ? 'noun' : 'nominal';
  phrase.lemma = isWord ? tokens.slice(phrase.start, end) : '';
  phrase.term = tokens.terms[end - 1];
  phrase.wordEnd = phrase.end = end;
}

/** Reads the run of nouns up to `end` as a predicate when what follows makes it one, and otherwise as a noun. */
export function readNounRun(tokens: Tokens, phrase: Phrase, end: number): void {
  const last = tokens.terms[end - 1];
  const next = tokens.terms[end];
  readNoun(tokens, phrase, end);
  if (next.role === 'verb' || next.class === 'case') {
    const doing = next.role === 'verb' && DOING_VERBS.has(next.lemma);
    if (readHonorific(tokens, phrase, end, doing)) return;
    if (doing && (last.class === 'verbal' || (next.lemma === 'する' && tokens.continues(end)))) {
      return readVerbalNoun(tokens, phrase, end);
    }
  }
  if (next.lemma === 'に' && ADVERBIAL_NOUNS.has(last.lemma) && !changesState(tokens.terms[end + 1]))
    return setAdverb(phrase, end + 1);
  if (phrase.type !== 'noun') return;
  if (next.class === 'case' && tokens.skip(MANNER, end) > end) return setAdverb(phrase, end + 1);
  if (next.lemma === 'と' && last.morpheme.lemma === '*' && MIMETIC.test(last.lemma)) return setAdverb(phrase, end + 1);
  if (next.class === 'copula' && /^[無不非]$/.test(tokens.terms[phrase.start].lemma))
    return setAdjective(phrase, `${phrase.lemma}だ`, end);
  if (next.role === 'adjective' && next.class === 'suffix') readAdjective(tokens, phrase, end);
  else if (last.class === 'naiStem' && next.class === 'negation') setAdjective(phrase, `${last.lemma}ない`, end + 1);
  else if (last.class === 'adjectival' || (next.class === 'copula' && tokens.slice(end, end + 1) === 'な')) {
    readAdjectivalNoun(tokens, phrase, end);
  }
}

/** お帰りになる, お待ちください and ご利用になる are 帰る, 待つ and 利用する. */
function readHonorific(tokens: Tokens, phrase: Phrase, end: number, doing: boolean): boolean {
  const { start } = phrase;
  if (!'おご御'.includes(tokens.text[tokens.starts[start]])) return false;
  const after = doing ? end + 1 : tokens.skip(HONORIFIC_BECOME, end);
  const stem = tokens.slice(start, end).slice(1);
  if (after === end || stem === '願い' || /^[ぁ-ん]{0,3}$/.test(stem)) return false;
  const verb = tokens.analyzer.lookUp(stem).find((entry) => entry.pos === '動詞' && entry.conjugationForm === '連用形');
  const prefixed = tokens.terms[start].class === 'honorific' && tokens.terms[end - 1].class === 'verbal';
  if (!verb && !prefixed) return false;
  phrase.type = 'verb';
  phrase.lemma = verb?.lemma ?? `${stem}する`;
  phrase.end = after;
  return true;
}

/** The verb is the run's last noun with its affixes: 再利用する and 自動化する, but 確認する of 直接確認する. */
function readVerbalNoun(tokens: Tokens, phrase: Phrase, end: number): void {
  const { terms } = tokens;
  let from = end - 1;
  while (from > phrase.start && terms[from].role === 'suffix') from--;
  const stem = terms[from];
  if (from > phrase.start && terms[from - 1].role === 'prefix' && terms[from - 1].class === 'plain') from--;
  const isWord = from === phrase.start ? phrase.type === 'noun' : stem.class === 'verbal' || from < end - 1;
  setVerb(tokens, phrase, from, end, `${tokens.slice(from, end)}する`);
  phrase.objectTakesGa = terms[end].lemma === 'できる' || terms[end].lemma === '出来る';
  if (!isWord || stem.class === 'garbled' || stem.class === 'number') phrase.lemma = '';
  if (from > phrase.start) phrase.start = from;
}

function readAdjectivalNoun(tokens: Tokens, phrase: Phrase, end: number): void {
  const { terms } = tokens;
  const next = terms[end];
  const compound = end > phrase.start + 1 && terms[end - 1].role === 'noun' && terms[end - 2].role === 'noun';
  const polite = end === phrase.start + 2 && terms[phrase.start].class === 'honorific' && !terms[end - 1].hiragana;
  const stem = (compound || polite) && terms[end - 1].lemma !== '可能' ? terms[end - 1].lemma : phrase.lemma;
  if (next.role !== 'particle') {
    // 学生なので and 学生なのだ have the copula's な.
    const isNoun = phrase.term.class !== 'adjectival' && terms[end + 1].role !== 'noun';
    if (!isNoun) setAdjective(phrase, `${stem}だ`, end);
  } else if (next.lemma === 'に') {
    if (changesState(terms[end + 1]))
      return setVerb(tokens, phrase, phrase.start, end + 1, `${stem}に${terms[end + 1].lemma}`);
    setAdverb(phrase, end + 1);
  } else if (next.lemma === 'で' || next.lemma === 'じゃ' || next.morpheme.pos1.endsWith('終助詞')) {
    setAdjective(phrase, `${stem}だ`, end);
  }
}

function setAdverb(phrase: Phrase, end: number): void {
  phrase.type = 'modifier';
  phrase.lemma = '';
  phrase.link = 'adverbial';
  phrase.wordEnd = phrase.end = end;
}

function setAdjective(phrase: Phrase, lemma: string, end: number): void {
  phrase.type = 'adjective';
  phrase.lemma = lemma;
  phrase.wordEnd = phrase.end = end;
}
