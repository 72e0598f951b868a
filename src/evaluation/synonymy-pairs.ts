import { CASES, PARTICLES } from '../mining/case.js';
import type { Knowledge } from '../queries/knowledge.js';
import { type Comparand, paperSimilarity } from '../queries/shared-features.js';
import { fold } from '../queries/spelling.js';
import { evidenceOf, resolvePair, type SynonymyEvidence } from '../queries/synonymy.js';
import { FUNCTION_SETS } from '../scoring/feature-sets.js';
import { type GoldOptions, readGold } from './read-gold.js';

export type Label = 'synonym' | 'antonym' | 'other';

/** Nakamura et al. count an entailment as a synonym. */
const LABELS = new Map<string, Label>([
  ...['synonym', 'entailment', '同義', '含意'].map((name) => [name, 'synonym'] as const),
  ...['antonym', '反意', '反義'].map((name) => [name, 'antonym'] as const),
  ...['other', 'その他'].map((name) => [name, 'other'] as const),
]);
const COLUMNS = ['label', 'noun1', 'case1', 'predicate1', 'noun2', 'case2', 'predicate2'] as const;
const COMPARANDS: Comparand[] = ['predicate', 'content', ...FUNCTION_SETS];

export interface GoldPair {
  label: Label;
  /** As a user would type them. */
  texts: [string, string];
  predicates: [string, string];
  /** Pairs of the same two predicates are never split between training and testing. */
  group: string;
}

export interface MeasuredPair extends GoldPair {
  /** Null when a side was not read as a predicate. */
  evidence: SynonymyEvidence | null;
  similarities: Map<Comparand, number | null>;
}

export async function readPairs(path: string, options?: GoldOptions): Promise<GoldPair[]> {
  return (await readGold(path, COLUMNS, options)).map((row) => {
    const label = LABELS.get(row.label.toLowerCase());
    if (!label) throw row.fault('is not labelled synonym, entailment, antonym or other');
    const textOf = (noun: string, marker: string, predicate: string) => {
      if (!predicate) throw row.fault('lacks a predicate');
      if (!noun && !marker) return predicate;
      const particle = PARTICLES.find((each, i) => each === fold(marker) || CASES[i] === marker.toUpperCase());
      if (!noun || !particle) throw row.fault(`needs a noun and one of ${PARTICLES.join(' ')}, or neither`);
      return noun + particle + predicate;
    };
    const predicates: GoldPair['predicates'] = [row.predicate1, row.predicate2];
    const texts: GoldPair['texts'] = [
      textOf(row.noun1, row.case1, row.predicate1),
      textOf(row.noun2, row.case2, row.predicate2),
    ];
    return { label, texts, predicates, group: predicates.toSorted().join() };
  });
}

export async function measurePair(knowledge: Knowledge, gold: GoldPair): Promise<MeasuredPair> {
  const pair = await resolvePair(knowledge, ...gold.texts);
  const similarities = COMPARANDS.map(
    async (of) => [of, pair && (await paperSimilarity(knowledge, pair, of))] as const,
  );
  return {
    ...gold,
    similarities: new Map(await Promise.all(similarities)),
    evidence: pair && (await evidenceOf(knowledge, pair)),
  };
}
