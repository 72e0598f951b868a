import type { Phrase } from './phrase.js';
import type { Tokens } from './tokens.js';

const ESCORT = /(?:連れ|つれ)て(?:(行|い[かきくけこっ]|ゆ)|(来|[きくこ](?!れ|だ)))/y;

/** Mends a lemma where the verb's neighbours show that IPADIC's likeliest entry is the wrong one. */
export function correctVerb(tokens: Tokens, verb: Phrase): void {
  const { lemma, term, start } = verb;
  if (verb.voice !== 'active') return;
  if (lemma === '降りる') {
    // 降り is a form of 降る too.
    const falls = verb.hasDependent((d) => /[雨雪雹霰]$/.test(d.lemma) && (d.link !== 'case' || d.particle === 'が'));
    if (falls) verb.lemma = '降る';
  } else if (lemma === 'くる') {
    if (verb.nearest?.particle === 'を' && tokens.slice(start, start + 1) === 'き') verb.lemma = 'きる';
  } else if (lemma === '連れる' || lemma === 'つれる') {
    ESCORT.lastIndex = tokens.starts[start];
    const match = ESCORT.exec(tokens.text);
    if (match) verb.lemma = match[1] ? '連れて行く' : '連れて来る';
  } else if (term.form === 'other' && lemma === term.lemma && term.morpheme.conjugationForm === '命令ｅ') {
    // No imperative takes て or た: 点けて is of 点ける, which IPADIC lacks.
    if (/^(て|た|ます|ない)$/.test(tokens.terms[verb.wordEnd].lemma))
      verb.lemma = `${tokens.slice(start, verb.wordEnd)}る`;
  }
}
