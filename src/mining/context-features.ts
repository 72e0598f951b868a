import type { Phrase } from './phrase.js';
import type { Tokens } from './tokens.js';

/**
 * The features of a predicate in Nakamura et al.'s section 4: the predicates before (`<`) and after (`>`) it, and the
 * function words in its own bunsetsu (`=`) and in those that depend on it (`-`).
 */
export function contextFeatures(tokens: Tokens, predicate: Phrase, features: string[]): void {
  features.length = 0;
  for (let d = predicate.nearest; d !== null; d = d.farther) {
    if (d.link === 'adverbial') add(features, `D-${tokens.slice(d.start, d.wordEnd)}`);
    else if (d.isPredicate && d.lemma !== '') add(features, `<${d.lemma}`);
    else if (d.type === 'modifier' ? d.term.role === 'modifier' : d.term.role === 'noun')
      add(features, d.term.dependentFeature);
    addFunctionWords(tokens, d, false, features);
  }
  const { head } = predicate;
  if (head?.isPredicate && head.lemma !== '') add(features, `>${head.lemma}`);
  if (tokens.terms[predicate.start].role === 'prefix') add(features, tokens.terms[predicate.start].ownFeature);
  addFunctionWords(tokens, predicate, true, features);
}

function addFunctionWords(tokens: Tokens, phrase: Phrase, own: boolean, features: string[]): void {
  const { terms } = tokens;
  for (let t = phrase.wordEnd; t < phrase.end; t++) {
    const term = terms[t];
    const next = terms[t + 1];
    if (term.class === 'parenthesis') {
      t = Math.max(t, tokens.skipAside(t) - 1);
    } else if (term.class === 'te' && t + 1 < phrase.end && (next.role === 'verb' || next.role === 'adjective')) {
      // The paper's ている is two morphemes here.
      add(features, `A${own ? '=' : '-'}て${terms[++t].lemma}`);
    } else {
      add(features, own ? term.ownFeature : term.dependentFeature);
    }
  }
}

function add(features: string[], feature: string): void {
  if (feature !== '' && !features.includes(feature)) features.push(feature);
}
