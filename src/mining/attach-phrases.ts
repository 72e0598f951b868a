import type { Sentence } from '../language/sentence.js';
import { correctVerb } from './correct-verb.js';
import type { Phrase } from './phrase.js';
import type { Tokens } from './tokens.js';
import { isAnimate, nounClassOf } from './valency.js';

/** The last phrase that starts in or before each bunsetsu. */
const lastPhrase: number[] = [];

/** Gives each phrase the head that the parser found for its last bunsetsu, and mends the parser's habitual errors. */
export function attachPhrases(tokens: Tokens, sentence: Sentence, phrases: Phrase[]): void {
  const { bunsetsu } = tokens;
  for (let b = 0, p = -1; b < sentence.bunsetsuCount; b++) {
    while (p + 1 < phrases.length && bunsetsu[phrases[p + 1].start] <= b) p++;
    lastPhrase[b] = p;
  }
  for (let p = phrases.length - 2; p >= 0; p--) {
    const phrase = phrases[p];
    const next = phrases[p + 1];
    const own = bunsetsu[phrase.end - 1];
    const head =
      own === bunsetsu[next.start] || (next.type === 'verb' && next.term.role === 'modifier')
        ? next
        : headOf(sentence.head[own], phrases);
    if (head === null || head.start <= phrase.start) continue;
    // Nothing outside a quotation is an argument inside it.
    let outside: Phrase | null = head;
    while (outside !== null && outside.depth > phrase.depth) outside = outside.head;
    if (outside?.link === 'quote' && outside !== head) outside = outside.head;
    phrase.head = outside ?? head;
    // In 映画を見に行く the object is the purpose's.
    if (isObject(phrase) && next !== head && next.type === 'verb' && tokens.ending(next) === 'に') phrase.head = next;
    if (isCompanion(phrase, head, tokens) || (phrase.link === 'case' && isQuantity(head)) || isRange(phrase, head))
      phrase.head = head.head;
  }
  for (const phrase of phrases) {
    if (phrase.type === 'verb') correctVerb(tokens, phrase);
    if (phrase.head === null) continue;
    if (phrase.particle === 'が' && hasNearerSubject(phrase, phrase.head, phrases)) {
      phrase.head = predicateAbove(phrase.head) ?? phrase.head;
    }
    phrase.farther = phrase.head.nearest;
    phrase.head.nearest = phrase;
    settleLink(phrase, phrase.head, tokens);
  }
}

/** 机を二つ作る: the parser may give 机 to the quantity. */
function isQuantity({ type, link, pause, copula, head }: Phrase): boolean {
  return type === 'nominal' && link === 'none' && pause === 'none' && !copula && head?.type === 'verb';
}

/** In 駅から家まで歩く both ends belong to the verb. */
function isRange(from: Phrase, to: Phrase): boolean {
  return from.particle === 'から' && to.isNominal && to.link === 'case' && 'までへに'.includes(to.particle);
}

/** In 友達と映画を見る the nouns are too unlike to be coordinated, so と belongs to the verb. */
function isCompanion(phrase: Phrase, next: Phrase, tokens: Tokens): boolean {
  if (phrase.particle !== 'と' || !phrase.isNominal || !next.isNominal || tokens.ending(phrase) !== 'と') return false;
  if (next.head?.type !== 'verb' || next.particle === 'が') return false;
  return nounClassOf(phrase) === 'person' ? !isAnimate(next) : isAnimate(phrase) && nounClassOf(next) === 'place';
}

/** A verb has one subject, so in 子供が母の作った弁当を食べた the parser is wrong to give 子供 to 作る. */
function hasNearerSubject(subject: Phrase, verb: Phrase, phrases: Phrase[]): boolean {
  if (verb.type !== 'verb' || verb.link !== 'attributive' || verb.objectTakesGa) return false;
  return phrases.some(
    ({ head, start, link, particle }) =>
      head === verb && start > subject.start && (link === 'genitive' || particle === 'が'),
  );
}

function predicateAbove({ head }: Phrase): Phrase | null {
  return head === null || head.isPredicate ? head : predicateAbove(head);
}

/** Some links show only in the head, or in the phrase's own dependents. */
function settleLink(phrase: Phrase, head: Phrase, tokens: Tokens): void {
  if (!phrase.isNominal || phrase.copula) return;
  const { link, particle } = phrase;
  if (link === 'case' && particle === 'で' && phrase.hasDependent(isSubject)) {
    // 彼は学生で、
    phrase.copula = true;
    phrase.link = 'continuative';
  } else if (
    link === 'none' &&
    phrase.pause === 'comma' &&
    phrase.term.class === 'verbal' &&
    phrase.hasDependent(isObject)
  ) {
    // 犯人を逮捕、
    phrase.type = 'verb';
    phrase.lemma = `${phrase.term.lemma}する`;
    phrase.link = 'continuative';
  } else if (head.isNominal && phrase.time === head.time) {
    const listed = link === 'none' && phrase.pause === 'comma' && areAlike(phrase, head) && !head.copula;
    const both = link === 'topic' && particle === 'も' && head.particle === 'も';
    if (listed || both || (link === 'case' && particle === 'と' && tokens.ending(phrase)[1] !== 'は'))
      phrase.link = 'parallel';
  } else if (link === 'none' && head.type === 'verb' && head.start === phrase.end && phrase.end === phrase.wordEnd) {
    // Speech drops が and を: ご飯食べた.
    if (!phrase.term.hiragana && !head.term.hiragana && phrase.term.role === 'noun') phrase.link = 'topic';
  }
}

/** A comma joins a list, or follows a call: お母さん、鳥がいる. */
function areAlike(first: Phrase, second: Phrase): boolean {
  if (first.type !== second.type || first.lemma === second.lemma) return false;
  return /(さん|さま|ちゃん|様)$/.test(first.lemma)
    ? nounClassOf(second) === 'person' && first.start > 0
    : isAnimate(first) === isAnimate(second);
}

const isSubject = ({ particle }: Phrase) => particle === 'が' || particle === 'は';
const isObject = ({ particle }: Phrase) => particle === 'を';

function headOf(bunsetsu: number, phrases: Phrase[]): Phrase | null {
  return bunsetsu < 0 || lastPhrase[bunsetsu] < 0 ? null : phrases[lastPhrase[bunsetsu]];
}
