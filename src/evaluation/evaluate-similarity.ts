import type { Word } from '../knowledge-base/tables.js';
import { findNoun, findPredicate } from '../queries/find-word.js';
import type { Knowledge } from '../queries/knowledge.js';
import { wordSimilarity } from '../scoring/word-similarity.js';
import { likeFrequency, sharedCharacters } from './baselines.js';
import { bootstrap } from './bootstrap.js';
import { type GoldOptions, readGold } from './read-gold.js';
import { type Report, share } from './report.js';
import { mean, spearman } from './statistics.js';
import type { Subject } from './subject.js';

export interface RatedPair {
  texts: [string, string];
  rating: number;
}

export interface KnownPair extends RatedPair {
  words: [Word, Word];
}

export async function readRatings(path: string, options?: GoldOptions): Promise<RatedPair[]> {
  return (await readGold(path, ['word1', 'word2', 'mean'], options)).map((row) => {
    if (!row.word1 || !row.word2) throw row.fault('lacks a word');
    // Ratings are small, so a comma can only be a decimal one.
    const rating = Number(row.mean.replace(',', '.').replace('−', '-'));
    if (!row.mean || !Number.isFinite(rating)) throw row.fault('has no number for its rating');
    return { texts: [row.word1, row.word2], rating };
  });
}

/** The pairs whose words are both known, as nouns or as predicates, whichever knows more of them. */
export async function knownPairs(knowledge: Knowledge, pairs: readonly RatedPair[]): Promise<KnownPair[]> {
  const [asNouns, asPredicates] = await Promise.all(
    [findNoun, findPredicate].map(async (find) => {
      const known = pairs.map(async (pair): Promise<KnownPair[]> => {
        const [a, b] = await Promise.all(pair.texts.map((text) => find(knowledge, text)));
        return a && b ? [{ ...pair, words: [a, b] }] : [];
      });
      return (await Promise.all(known)).flat();
    }),
  );
  return asPredicates.length > asNouns.length ? asPredicates : asNouns;
}

/** Spearman's correlation of the default similarity with people's ratings. */
export async function evaluateSimilarity(
  { knowledge }: Subject,
  path: string,
  options?: GoldOptions,
): Promise<Report[]> {
  const pairs = await readRatings(path, options);
  const known = await knownPairs(knowledge, pairs);
  const knownTexts = new Set(known.map(({ texts }) => texts));
  const unknown = pairs.filter(({ texts }) => !knownTexts.has(texts));
  const vectors = await Promise.all(known.map(({ words }) => knowledge.graph.vectors(words.map(({ id }) => id))));

  const row = (method: string, scores: number[]) => {
    const scored = known.map(({ rating }, i) => ({ rating, score: scores[i] }));
    const guess = mean(scores) || 0;
    const guessed = unknown.map(({ rating }) => ({ rating, score: guess }));
    return {
      method,
      'known pairs': bootstrap(scored, agreement),
      'all pairs': bootstrap([...scored, ...guessed], agreement),
    };
  };
  const rows = [
    row(
      'Default',
      vectors.map(([a, b], i) => wordSimilarity(...known[i].words, a.similarity, b.similarity)),
    ),
    row(
      'Trivial: shared characters',
      known.map(({ texts }) => sharedCharacters(...texts)),
    ),
    row(
      'Trivial: like frequency',
      known.map(({ words }) => likeFrequency(...words)),
    ),
  ];
  const notes = [
    `Spearman's correlation with the ratings. Both words are known in ${share(known.length, pairs.length)} pairs.`,
    'Under "all pairs", the others get the mean score.',
  ];
  return [{ title: 'Word similarity against ratings', notes, rows }];
}

function agreement(pairs: readonly { rating: number; score: number }[]): number {
  return spearman(
    pairs.map(({ rating }) => rating),
    pairs.map(({ score }) => score),
  );
}
