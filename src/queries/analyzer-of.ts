import type { Lexicon } from './lexicon.js';
import type { Analyze } from './load-analyze.js';

const loaded = new WeakMap<Lexicon, Promise<Analyze>>();

/** The analyzer is large and most look-ups do without it, so it is loaded on first use, once for each knowledge base. */
export function analyzerOf(lexicon: Lexicon): Promise<Analyze> {
  const { userDictionary } = lexicon.vocabulary;
  const analyze =
    loaded.get(lexicon) ?? import('./load-analyze.js').then((module) => module.loadAnalyze(userDictionary));
  loaded.set(lexicon, analyze);
  return analyze;
}
