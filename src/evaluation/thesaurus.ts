import { InputError } from '../corpus/input-error.js';
import { type GoldOptions, readGold } from './read-gold.js';

/** A sense is the path of concepts from the root down to it. */
export type Sense = readonly string[];
export type Thesaurus = ReadonlyMap<string, readonly Sense[]>;

/** A row is a word and one of its senses: `道路⇥entity/artifact/way/road`. */
export async function readThesaurus(path: string, options?: GoldOptions): Promise<Thesaurus> {
  const senses = new Map<string, Set<string>>();
  for (const row of await readGold(path, ['word', 'path'], options)) {
    const concepts = row.path.split('/').map((concept) => concept.trim());
    if (!row.word || !concepts.some(Boolean)) throw row.fault('lacks a word or a path');
    senses.set(row.word, (senses.get(row.word) ?? new Set<string>()).add(concepts.filter(Boolean).join('/')));
  }
  const thesaurus = new Map([...senses].map(([word, paths]) => [word, [...paths].map((text) => text.split('/'))]));
  if (![...thesaurus.values()].flat().some((sense) => sense.length > 1)) {
    throw new InputError(path, 'its second column holds no path of concepts, such as entity/artifact/road.');
  }
  return thesaurus;
}

/** Twice the depth of the deepest concept above both, over the sum of their depths. */
export function wuPalmer(a: Sense, b: Sense): number {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return (2 * shared) / (a.length + b.length);
}

/** Makabi and Yamamoto's equations 2 and 3, over every pair of the two words' senses. */
export function senseSimilarity(a: readonly Sense[], b: readonly Sense[]): { ave: number; max: number } {
  let [total, max] = [0, 0];
  for (const own of a) {
    for (const theirs of b) {
      const similarity = wuPalmer(own, theirs);
      total += similarity;
      max = Math.max(max, similarity);
    }
  }
  return { ave: total / (a.length * b.length), max };
}
