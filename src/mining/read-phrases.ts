import type { Sentence } from '../language/sentence.js';
import { Phrase } from './phrase.js';
import { endOfNounRun } from './read-noun.js';
import { readNounEnding } from './read-noun-ending.js';
import { readAdjective, readMistakenAdverb, readNounRun, readVerb } from './read-predicate.js';
import { readPredicateEnding } from './read-predicate-ending.js';
import type { Tokens } from './tokens.js';
import { isAnimate, nounClassOf } from './valency.js';

/** The last phrase that starts in or before each bunsetsu. */
const phraseOfBunsetsu: (Phrase | null)[] = [];

/** Divides a sentence into phrases, and gives each the head that the parser found for its last bunsetsu. */
export function readPhrases(tokens: Tokens, sentence: Sentence): Phrase[] {
  tokens.load(sentence);
  const { terms, bunsetsu, count } = tokens;
  const phrases: Phrase[] = [];
  let depth = 0;
  phraseOfBunsetsu.length = 0;
  for (let t = 0; t < count;) {
    if (terms[t].role === 'symbol') {
      if (terms[t].class === 'open') depth++;
      else if (terms[t].class === 'close' && depth > 0) depth--;
      t++;
      continue;
    }
    const phrase = readPhrase(tokens, t);
    while (phraseOfBunsetsu.length < bunsetsu[t]) phraseOfBunsetsu.push(phrases.at(-1) ?? null);
    for (; t < phrase.end; t++) {
      phraseOfBunsetsu[bunsetsu[t]] = phrase;
      if (terms[t].class === 'close' && depth > 0) depth--;
    }
    phrase.depth = depth;
    phrases.push(phrase);
  }
  attach(tokens, sentence, phrases);
  return phrases;
}

function readPhrase(tokens: Tokens, start: number): Phrase {
  const { terms } = tokens;
  const phrase = new Phrase(start, terms[start]);
  const prefixed =
    terms[start].role === 'prefix' && (terms[start + 1].role === 'verb' || terms[start + 1].role === 'adjective');
  const main = prefixed ? start + 1 : start;
  switch (terms[main].role) {
    case 'verb':
      readVerb(tokens, phrase, main);
      break;
    case 'adjective':
      readAdjective(tokens, phrase, main);
      break;
    case 'noun':
    case 'prefix':
    case 'suffix':
    case 'formal':
      readNounRun(tokens, phrase, endOfNounRun(tokens, start));
      break;
    case 'modifier':
      if (start > 0 && terms[start - 1].lemma === 'を') readMistakenAdverb(phrase);
      break;
  }
  if (phrase.isPredicate) readPredicateEnding(tokens, phrase);
  else if (phrase.link === 'none' || terms[phrase.end].role === 'symbol') readNounEnding(tokens, phrase);
  return phrase;
}

function attach(tokens: Tokens, sentence: Sentence, phrases: Phrase[]): void {
  const { bunsetsu } = tokens;
  for (let p = phrases.length - 2; p >= 0; p--) {
    const phrase = phrases[p];
    const next = phrases[p + 1];
    const own = bunsetsu[phrase.end - 1];
    const head =
      own === bunsetsu[next.start] || (next.type === 'verb' && next.term.role === 'modifier')
        ? next
        : (phraseOfBunsetsu[sentence.head[own]] ?? null);
    if (head === null || head.start <= phrase.start) continue;
    // Nothing outside a quotation is an argument inside it.
    let outside: Phrase | null = head;
    while (outside !== null && outside.depth > phrase.depth) outside = outside.head;
    if (outside?.link === 'quote' && outside !== head) outside = outside.head;
    phrase.head = outside ?? head;
    if (isCompanion(phrase, head, tokens)) {
      phrase.head = head.head;
    }
  }
  for (const phrase of phrases) {
    if (phrase.head === null) continue;
    if (phrase.particle === 'が' && hasNearerSubject(phrase, phrase.head, phrases)) {
      phrase.head = predicateAbove(phrase.head) ?? phrase.head;
    }
    phrase.farther = phrase.head.nearest;
    phrase.head.nearest = phrase;
    settleLink(phrase, phrase.head);
  }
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
function settleLink(phrase: Phrase, head: Phrase): void {
  if (!phrase.isNominal || phrase.copula) return;
  const { link, particle } = phrase;
  if (link === 'case' && particle === 'で' && hasSubject(phrase)) {
    // 彼は学生で、
    phrase.copula = true;
    phrase.link = 'continuative';
  } else if (link === 'none' && phrase.pause === 'comma' && phrase.term.class === 'verbal' && hasObject(phrase)) {
    // 犯人を逮捕、
    phrase.type = 'verb';
    phrase.lemma = `${phrase.term.lemma}する`;
    phrase.link = 'continuative';
  } else if (head.isNominal && phrase.time === head.time) {
    const listed = link === 'none' && phrase.pause === 'comma' && phrase.type === head.type && !head.copula;
    const both = link === 'topic' && particle === 'も' && head.particle === 'も';
    if (listed || both || (link === 'case' && particle === 'と')) phrase.link = 'parallel';
  }
}

function hasSubject(phrase: Phrase): boolean {
  for (let d = phrase.nearest; d !== null; d = d.farther) if (d.particle === 'が' || d.particle === 'は') return true;
  return false;
}

function hasObject(phrase: Phrase): boolean {
  for (let d = phrase.nearest; d !== null; d = d.farther) if (d.particle === 'を') return true;
  return false;
}
