import type { Dictionary } from './dictionary.js';
import { bySurface, packEntries, type Word } from './pack-entries.js';
import type { KuromojiDictionary } from './read-kuromoji.js';
import { buildTrie } from './trie.js';

const SYMBOLS = /^[\p{P}\p{S}]+$/u;
const SYMBOL_TAG = '記号,一般,*,*,*,*';

/** Turns kuromoji's dictionary into ours. They differ only in symbols and in characters that IPADIC has no class for. */
export function compileDictionary(source: KuromojiDictionary): Dictionary {
  const words = source.words.flatMap(mendSymbol).sort(bySurface);
  const trie = buildTrie(
    words.map(({ surface }) => surface),
    0,
  );
  const characterClasses = source.classes.map(({ name, always, groups }) => {
    // IPADIC makes a noun of any run of symbols. Here an unknown symbol is a token of its own, tagged as one.
    const isSymbol = name === 'SYMBOL';
    const unknown = source.unknownWords.filter(({ surface }) => surface === (isSymbol ? 'DEFAULT' : name));
    const firstEntry = words.push(...unknown) - unknown.length;
    return { always: always && !isSymbol, groups: groups && !isSymbol, firstEntry, entryCount: unknown.length };
  });
  const tags = [...new Set(words.map(({ tag }) => tag))].sort();
  const contexts = renumberContexts(words, source.matrix);
  return {
    ...packEntries(contexts.words, tags),
    ...classifyCharacters(source),
    tries: [trie],
    tags,
    connections: contexts.connections,
    contextCount: source.matrix[0],
    characterClasses,
  };
}

/** A symbol is never a noun, and keeps its entry when NFKC turns （ into ( or … into three dots. */
function mendSymbol(word: Word): Word[] {
  if (!SYMBOLS.test(word.surface)) return [word];
  const symbol = word.tag.startsWith('名詞') ? { ...word, tag: SYMBOL_TAG } : word;
  const surface = word.surface.normalize('NFKC');
  if (surface === word.surface || !SYMBOLS.test(surface)) return [symbol];
  // The three dots must be cheaper together than as three full stops.
  return [symbol, { ...symbol, surface, lemma: surface, cost: symbol.cost - 5000 * (surface.length - 1) }];
}

/**
 * The search tries one word after many, so it wants a row of costs for each left id. Numbering the ids of short kana
 * words first, as those are tried most, keeps the costs in use close together. Id 0 stays the edge of the text.
 */
function renumberContexts(words: Word[], matrix: Int16Array): { words: Word[]; connections: Int16Array } {
  const size = matrix[0];
  const use = new Float64Array(size);
  for (const { surface, rightId } of words)
    use[rightId] += (/^[ぁ-んA-Z]+$/.test(surface) ? 40 : 1000) ** -surface.length;
  const oldIds = [0, ...[...use.keys()].slice(1).sort((a, b) => use[b] - use[a])];
  const newIds = oldIds.map((_, id) => oldIds.indexOf(id));
  return {
    words: words.map((word) => ({ ...word, leftId: newIds[word.leftId], rightId: newIds[word.rightId] })),
    connections: new Int16Array(size * size).map(
      (_, i) => matrix[2 + oldIds[i % size] * size + oldIds[Math.floor(i / size)]],
    ),
  };
}

function classifyCharacters({ classes, classOfUnit }: KuromojiDictionary): Pick<Dictionary, 'startClass' | 'runClass'> {
  const id = (name: string) => classes.findIndex((characterClass) => characterClass.name === name);
  const runClass = Uint8Array.from(classOfUnit, (given, unit) => {
    // These surrogates start the kanji beyond the Basic Multilingual Plane, such as 𩸽.
    if (unit >= 0xd840 && unit < 0xd8c0) return id('KANJI');
    // kuromoji files every character that has no class, such as Hangul, under SPACE.
    return given === id('SPACE') && /\S/.test(String.fromCharCode(unit)) ? id('DEFAULT') : given;
  });
  const startClass = runClass.map((given, unit) => (SYMBOLS.test(String.fromCharCode(unit)) ? id('SYMBOL') : given));
  return { startClass, runClass };
}
