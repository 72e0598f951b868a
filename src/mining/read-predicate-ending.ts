import type { Link, Phrase } from './phrase.js';
import type { Term } from './term.js';
import type { Tokens } from './tokens.js';
import { ASPECT_VERBS, TE_HELPERS } from './word-lists.js';

const NOT = '(?:ない|無い|なかっ|無かっ|なく|なけれ|ねえ|(?:あり|ござい)?ませ[んぬ]|ぬ|ん|ず|まい)';

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), 'y');
}

/** Endings that have a negative form and negate nothing. */
const AFFIRMING = anyOf(
  `かも(?:しれ|知れ|わから|分から)${NOT}`,
  `に(?:違い|ちがい|相違|すぎ|過ぎ|ほかなら|も(?:かかわ|関わ|拘わ?)ら)${NOT}`,
  `(?:しか|ほかは?|よりほかは?|(?:だけ|ばかり)(?:では?|じゃ)|のみなら)${NOT}`,
  `[てで](?:たまら|たまり|なら|(?:仕方|しかた|しょう|しよう)が?|も?(?:かまわ|構わ|かまい|構い))${NOT}`,
  // Invitations and rhetorical questions: 行きませんか, 高くない?
  '(?:ない|ません)(?:です|でしょう|だろう)?(?:か(?![らもぎ])|\\?)',
  // Obligations that stop short: 行かなきゃ。
  '(?:なきゃ|なくちゃ|なくては|ないと|なければ|ねば)(?=[ねなよあぁー]*(?:[。!」.]|$)|(?<!と)(?:と思|って))',
);

/** Endings that negate in several bunsetsu. After a negation they affirm: 出さなくてはいけない. */
const NEGATING = anyOf(
  `(?:[てで]は|[ちじ]ゃあ?|ば|と|(?<=きゃあ?|けりゃ))(?:(?:いけ|なら|なり|いか|いられ|おられ)${NOT}|だめ|ダメ|駄目)`,
  `(?:を(?:得|え)|には(?:いられ|おれ|おられ|おか))${NOT}`,
  `(?:こと|事|わけ|訳|はず|筈|つもり|必要)(?:[がはも]|で[はも]?|じゃ|に[はも](?:い|行)[かき])?(?:でき|出来)?${NOT}`,
  `(?:[はもや]|たり[はも]?|だり[はも]?|(?<=う)と[はも]?)[しせ](?:てい?)?${NOT}`,
);

/** Endings whose last verb or adjective is no predicate of its own. */
const CONTINUING = anyOf(
  '(?:こと|事)[がはも](?:でき|出来|あ[るりっ])',
  '(?:こと|事|よう|そう)[にと](?:な[らりるれっ]|す[るれ]|し(?=[たてまなよ、]))',
  '(?:[ただ]り|(?<=う)と)(?:す[るれ]|し(?=[たてま、]))',
  '(?<=く)な[らりるれっ]',
  '(?:[てで]も|ば)(?:いい|よい|良い|よかっ|良かっ)',
  'かも',
);

const STATIVE = /^(思う|ある|いる|てる|なる|できる|[分わ]かる|違う|困る|迷う|見える|すぎる|過ぎる)$/;

/** Reads the function words after a predicate, which settle its polarity and its link. */
export function readPredicateEnding(tokens: Tokens, phrase: Phrase): void {
  const { terms, count } = tokens;
  let t = phrase.end;
  phrase.link = t > phrase.start ? linkOf(terms[t - 1]) : 'other';
  while (t < count) {
    const term = terms[t];
    const end = term.role === 'symbol' || phrase.pause !== 'none' ? t : skipIdiom(tokens, phrase, t);
    if (end > t) {
      phrase.link = linkOf(terms[end - 1]);
      t = end;
    } else if (term.class === 'parenthesis' && tokens.skipAside(t) > t) {
      t = tokens.skipAside(t);
    } else if (take(tokens, phrase, t)) {
      t++;
    } else {
      break;
    }
  }
  phrase.end = t;
  const bare = phrase.pause === 'none' && terms[t - 1].role === 'adjective';
  if (phrase.link === 'continuative' && bare) phrase.link = 'adverbial';
}

function skipIdiom(tokens: Tokens, phrase: Phrase, t: number): number {
  const term = tokens.terms[t];
  if (term.role === 'auxiliary' && term.class !== 'negation' && term.form === 'base') return t;
  let end = tokens.skip(AFFIRMING, t);
  if (end > t) return end;
  end = tokens.skip(NEGATING, t);
  if (end === t) return tokens.skip(CONTINUING, t);
  phrase.negated = !phrase.negated;
  return end;
}

/** Adds token `t` to the ending, if it belongs there. */
function take(tokens: Tokens, phrase: Phrase, t: number): boolean {
  const term = tokens.terms[t];
  const before = tokens.terms[Math.max(t - 1, 0)];
  switch (term.role) {
    case 'symbol':
      return takeSymbol(phrase, term);
    case 'particle':
      takeParticle(phrase, term, before, tokens.terms[t + 1]);
      return true;
    case 'auxiliary':
      if (phrase.pause === 'stop') return false;
      if (term.class === 'negation') phrase.negated = !phrase.negated;
      if (term.class === 'desire') phrase.objectTakesGa = true;
      break;
    case 'formal':
      if (phrase.pause !== 'none' || (before.role === 'particle' && term.class === 'plain')) return false;
      phrase.nominalized ||= term.class === 'plain' || tokens.terms[t + 1].role === 'particle';
      phrase.link = 'other';
      return true;
    case 'verb':
      if (phrase.pause !== 'none' || !isHelperVerb(tokens, phrase, t)) return false;
      if (term.lemma === 'ある' && before.class === 'te') phrase.objectTakesGa = true;
      break;
    case 'adjective':
      if (term.lemma === 'ない' || term.lemma === '無い') {
        if (t >= phrase.wordEnd && !awaitsAru(tokens, phrase, t)) return false;
        phrase.negated = !phrase.negated;
      } else if (term.class === 'helper' || (before.role === 'verb' && /^(やすい|易い|にくい)$/.test(term.lemma))) {
        phrase.objectTakesGa ||= before.class !== 'te';
      } else if (before.class !== 'te' || !/^(欲|ほ)しい$/.test(term.lemma)) {
        return false;
      }
      break;
    default:
      return false;
  }
  // 吠えるような声 and 吠えるはずの犬 are no relative clauses.
  phrase.link = term.class === 'copula' && before.role === 'formal' ? 'other' : linkOf(term);
  return true;
}

/** Adds a symbol to any phrase's ending, unless it opens the next phrase. */
export function takeSymbol(phrase: Phrase, term: Term): boolean {
  if (term.class === 'open' || term.class === 'parenthesis') return false;
  if (term.class === 'stop') phrase.pause = 'stop';
  else if (term.class === 'comma' && phrase.pause === 'none') phrase.pause = 'comma';
  return true;
}

function takeParticle(phrase: Phrase, term: Term, before: Term, next: Term): void {
  const { lemma } = term;
  if (
    term.class === 'te' ||
    lemma === 'ながら' ||
    lemma === 'つつ' ||
    (lemma === 'で' && phrase.type === 'adjective')
  ) {
    phrase.link = 'continuative';
  } else if (term.class === 'quote' || (term.class === 'case' && lemma === 'と')) {
    phrase.link = 'quote';
  } else if (term.class === 'case' && before.role === 'formal') {
    phrase.link = 'case';
    phrase.particle = lemma;
  } else if (lemma === 'に' && before.class === 'negation') {
    phrase.link = 'continuative';
  } else if (term.class === 'topic' && before.role === 'formal') {
    phrase.link = 'topic';
    phrase.particle = lemma;
  } else if (term.class !== 'topic' || phrase.link !== 'quote') {
    phrase.link = 'other';
    // 捨てるな forbids, while 思うな muses.
    const commanding =
      before.role === 'verb' && before.form === 'base' && (next.class === 'stop' || next.lemma === 'よ');
    if (lemma === 'な' && commanding && !STATIVE.test(before.lemma)) phrase.negated = true;
  }
}

function isHelperVerb(tokens: Tokens, phrase: Phrase, t: number): boolean {
  const { terms } = tokens;
  const term = terms[t];
  const before = terms[t - 1];
  if (term.class !== 'plain' && term.class !== 'garbled') return true;
  if (before.role !== 'particle' && before.form !== 'base' && ASPECT_VERBS.has(term.lemma)) return true;
  if (term.lemma === 'ある' || term.lemma === 'ござる') return awaitsAru(tokens, phrase, t);
  const te = before.class === 'te' || (before.class === 'topic' && terms[t - 2].class === 'te');
  return te && TE_HELPERS.has(term.lemma);
}

/** Whether ある or ない at token `t` would complete 高く(は), 静かで(は), じゃ or 置いて(は). */
function awaitsAru({ terms }: Tokens, phrase: Phrase, t: number): boolean {
  const before = terms[terms[t - 1].class === 'topic' && t - 1 > phrase.start ? t - 2 : t - 1];
  if (before.role === 'particle') return /^(て|で|でも|じゃ|じゃあ)$/.test(before.lemma);
  return before.form === 'continuative' && before.role !== 'verb';
}

function linkOf({ form }: Term): Link {
  return form === 'base' ? 'attributive' : form === 'continuative' ? 'continuative' : 'other';
}
