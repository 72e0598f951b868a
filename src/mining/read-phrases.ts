import type { Sentence } from '../language/sentence.js';
import { attachPhrases } from './attach-phrases.js';
import { Phrase } from './phrase.js';
import { endOfNounRun } from './read-noun.js';
import { readNounEnding } from './read-noun-ending.js';
import { readAdjective, readAdverb, readNounRun, readVerb } from './read-predicate.js';
import { readPredicateEnding } from './read-predicate-ending.js';
import type { Tokens } from './tokens.js';

/** Divides a sentence into phrases, each with its head. */
export function readPhrases(tokens: Tokens, sentence: Sentence): Phrase[] {
  tokens.load(sentence);
  const { terms, count } = tokens;
  const phrases: Phrase[] = [];
  let depth = 0;
  for (let t = 0; t < count;) {
    if (terms[t].role === 'symbol') {
      if (terms[t].class === 'open') depth++;
      else if (terms[t].class === 'close' && depth > 0) depth--;
      t++;
      continue;
    }
    const phrase = readPhrase(tokens, t);
    if (terms[t].hiragana && phrases.length > 0 && isFragment(phrases[phrases.length - 1], phrase)) phrase.discard();
    for (; t < phrase.end; t++) {
      if (terms[t].class === 'close' && depth > 0) depth--;
    }
    phrase.depth = depth;
    phrases.push(phrase);
  }
  attachPhrases(tokens, sentence, phrases);
  return phrases;
}

/** Whether the phrase is a scrap that runs on into the next one, so that both are one word: き|げん, 蹴|とばす. */
function isFragment({ lemma, type, term, wordEnd }: Phrase, next: Phrase): boolean {
  if (wordEnd !== next.start) return false;
  if (next.lemma === 'する' && type !== 'modifier') return true;
  return (
    term.class === 'garbled' || term.role === 'prefix' || (type === 'verb' && (lemma === '' || term.form === 'stem'))
  );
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
      readAdverb(tokens, phrase);
      break;
  }
  if (phrase.isPredicate) readPredicateEnding(tokens, phrase);
  else if (phrase.link === 'none' || terms[phrase.end].role === 'symbol') readNounEnding(tokens, phrase);
  return phrase;
}
