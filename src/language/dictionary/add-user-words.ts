import Papa from 'papaparse';
import { sharedArray } from '../shared-array.js';
import { type Dictionary, ENTRY_LAYOUT } from './dictionary.js';
import { bySurface, packEntries, type Word } from './pack-entries.js';
import { buildTrie } from './trie.js';

const { LEFT_ID, RIGHT_ID, TAG, ENTRY_SIZE } = ENTRY_LAYOUT;

/** The dictionary with the words that `parseUserDictionary` returned, in a trie of their own. */
export function addUserWords(dictionary: Dictionary, lines: string[]): Dictionary {
  const { entries, lemmaHashes, spellings, spellingEnds, tags, tries } = dictionary;
  const typical = typicalEntries(dictionary);
  const { data } = Papa.parse<string[]>(lines.join('\n'), { delimiter: ',', newline: '\n' });
  const words = data.map(([surface, , , cost, ...features]): Word => {
    const tag = features.slice(0, 6).join();
    const [lemma, reading, pronunciation] = features.slice(6);
    const at = (typical.get(tag) ?? 0) * ENTRY_SIZE;
    const [leftId, rightId] = [entries[at + LEFT_ID], entries[at + RIGHT_ID]];
    return {
      surface,
      leftId,
      rightId,
      cost: cost ? Number(cost) : defaultCost(surface),
      tag,
      lemma,
      reading,
      pronunciation,
    };
  });
  words.sort(bySurface);

  const added = packEntries(words, tags);
  const { labels, nodes } = buildTrie(
    words.map(({ surface }) => surface),
    lemmaHashes.length,
  );
  const addedEnds = added.spellingEnds.map((end) => end + spellings.length);
  return {
    ...dictionary,
    tries: [...tries, { labels: sharedArray(Uint16Array, labels), nodes: sharedArray(Int32Array, nodes) }],
    entries: sharedArray(Int16Array, entries, added.entries),
    lemmaHashes: sharedArray(Int32Array, lemmaHashes, added.lemmaHashes),
    spellings: sharedArray(Uint16Array, spellings, added.spellings),
    spellingEnds: sharedArray(Int32Array, spellingEnds, addedEnds),
  };
}

/** Low enough to beat any division of the word, yet not so low that a short word breaks up longer ones. */
function defaultCost(surface: string): number {
  return Math.max(-20000, Math.min(3000, 7000 - 2500 * surface.length));
}

/** For each tag, an entry with the context id that most of its entries have, since a few words have their own. */
function typicalEntries({ entries, tags, contextCount }: Dictionary): Map<string, number> {
  const counts = new Int32Array(tags.length * contextCount);
  const highest = new Int32Array(tags.length);
  const typical = new Map<string, number>();
  for (let at = 0; at < entries.length; at += ENTRY_SIZE) {
    const tag = entries[at + TAG];
    const count = ++counts[tag * contextCount + entries[at + LEFT_ID]];
    if (count <= highest[tag]) continue;
    highest[tag] = count;
    typical.set(tags[tag], at / ENTRY_SIZE);
  }
  return typical;
}
