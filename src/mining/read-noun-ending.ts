import type { Link, Phrase } from './phrase.js';
import { readPredicateEnding, takeSymbol } from './read-predicate-ending.js';
import type { Tokens } from './tokens.js';

/** Compound particles that IPADIC lists as a case particle and a verb, at least at times. */
const COMPOUND_PARTICLE = new RegExp(
  [
    'に(?:よ(?:って|る|り|れば)|ついて|(?:対|たい|関|際)(?:して?|する)|おいて|おける|於い?て|とって|わた(?:って|る|り)|つれて?)',
    'に(?:基づ|もとづ)(?:いて|いた|く|き)|に(?:比べ|くらべ)て?(?![るたま])|に(?:応じ|加え)て、|にし(?:ては|ても|たら)|にしろ|にせよ',
    'に(?:違い|ちがい|相違|すぎ|過ぎ|ほかなら|も?(?:かかわ|関わ|拘わ?)ら|限ら)(?:ない|なかっ|ず|ぬ|ません|ありません)',
    'を(?:通じて?|めぐ(?:って|る|り)|はじめ(?:とする|として|、)|もって(?![いきく来行])|問わず|除(?:いて|く|き))',
    'と(?:して|しての|ともに|共に|いえば|言えば|いっても|言っても)',
  ].join('|'),
  'y',
);
const EXAMPLE =
  /(?:など|等)の(?!よう|ため)|(?:など)?のような|(?:など)?と(?:いう|いった|呼ばれる)(?![のんこともわよかとが、。])/y;
const COPULA = /(?:で[はも]?|じゃあ?)(?:あ[るりっれろ]|な[いかくけ]|ござ)/y;

/** Reads the particles after a noun, which settle its link. */
export function readNounEnding(tokens: Tokens, phrase: Phrase): void {
  const { terms, count } = tokens;
  let t = phrase.end;
  for (let next = t; t < count; t = next) {
    const term = terms[t];
    next = t + 1;
    if (term.role === 'symbol') {
      if (term.class === 'parenthesis') next = tokens.skipAside(t);
      else if (!takeSymbol(phrase, term)) break;
      else if (term.lemma === '・' && phrase.link === 'none') phrase.link = 'parallel';
      if (next === t) break;
    } else if (startsCopula(tokens, phrase, t)) {
      phrase.copula = true;
      phrase.end = t;
      return readPredicateEnding(tokens, phrase);
    } else if (term.role === 'particle') {
      next = takeParticle(tokens, phrase, t);
    } else {
      break;
    }
  }
  phrase.end = t;
}

function startsCopula(tokens: Tokens, phrase: Phrase, t: number): boolean {
  const term = tokens.terms[t];
  if (phrase.pause === 'stop') return false;
  if (term.role === 'auxiliary' || (term.role === 'formal' && term.class === 'modal')) return true;
  return term.role === 'particle' && 'でじ'.includes(term.lemma[0]) && tokens.skip(COPULA, t) > t;
}

/** Returns the token after the particle, which may be a compound one. */
function takeParticle(tokens: Tokens, phrase: Phrase, t: number): number {
  const term = tokens.terms[t];
  const before = tokens.terms[t - 1];
  const first = phrase.pause === 'none' && (phrase.link === 'none' || before.class === 'focus');
  let end = first ? tokens.skip(EXAMPLE, t) : t;
  if (end > t) return link(phrase, 'example', '', end);
  end = term.class === 'case' ? tokens.skip(COMPOUND_PARTICLE, t) : t;
  if (end > t) return link(phrase, 'other', '', end);

  switch (term.class) {
    case 'case':
      // The second particle of 犬と猫とが and 犬とかを gives the case.
      if (first || phrase.link === 'parallel' || (phrase.particle === 'と' && 'がを'.includes(term.lemma))) {
        return link(phrase, 'case', term.lemma, t + 1);
      }
      break;
    case 'topic':
    case 'focus':
      if (first) return link(phrase, 'topic', term.lemma, t + 1);
      if (phrase.link !== 'topic') return t + 1;
      break;
    case 'no':
      if (first) return link(phrase, 'genitive', '', t + 1);
      break;
    case 'parallel':
      if (phrase.link === 'none') return link(phrase, 'parallel', '', t + 1);
      break;
  }
  return link(phrase, 'other', '', t + 1);
}

function link(phrase: Phrase, link: Link, particle: string, end: number): number {
  phrase.link = link;
  phrase.particle = particle;
  return end;
}
