import { Analyzer, loadAnalyzerData } from '../../src/language/analyzer.js';

export const analyzer = new Analyzer(await loadAnalyzerData());

export function tokensOf(text, by = analyzer) {
  const { tokenCount, tokenStart, entry } = by.tokenize(text);
  return Array.from({ length: tokenCount }, (_, t) => ({
    surface: text.slice(tokenStart[t], tokenStart[t + 1]),
    ...by.morpheme(entry[t]),
  }));
}

export const surfacesOf = (text, by = analyzer) => tokensOf(text, by).map(({ surface }) => surface);

export function bunsetsuOf({ text, tokenStart, bunsetsuCount, bunsetsuStart, head }) {
  return Array.from({ length: bunsetsuCount }, (_, b) => ({
    text: text.slice(tokenStart[bunsetsuStart[b]], tokenStart[bunsetsuStart[b + 1]]),
    head: head[b],
  }));
}

/** Reads `犬が>1 吠える`: each bunsetsu, with its head if it has one. */
export function tree(notation) {
  return notation.split(' ').map((item) => ({ text: item.split('>')[0], head: Number(item.split('>')[1] ?? -1) }));
}
