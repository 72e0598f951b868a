import type { Word } from '../knowledge-base/tables.js';
import type { Analyzer } from '../language/analyzer.js';
import { CASES } from '../mining/case.js';
import { describePredicate, readingsOf } from '../mining/describe-word.js';
import { isKana, mergeSpellings, type Spelling } from '../scoring/merge-spellings.js';
import { slotOf } from '../scoring/slot.js';
import { sparseMatrix, type SparseMatrix } from '../scoring/sparse-matrix.js';
import { SpellingEvidence } from '../scoring/spelling-evidence.js';
import type { ModelOptions } from './options.js';
import { resolveKana, WRITTEN_IN_KANA } from './resolve-kana.js';
import type { Spellings, Tally } from './tally.js';

/** The words, and where the tally's spellings went. A spelling of a word that was not kept goes to -1. */
export interface Vocabulary {
  words: Word[];
  nounCount: number;
  /** Each word's weighted count. */
  weights: Float64Array;
  nounOf: Int32Array;
  predicateOf: Int32Array;
  /** For each row of the tally's facts, as a predicate in kana is a different word with different nouns. */
  predicateOfFact: Int32Array;
}

interface Merged {
  spellings: Spelling[];
  count: number;
  weight: number;
}

export function buildVocabulary(tally: Tally, analyzer: Analyzer, options: ModelOptions): Vocabulary {
  const { facts } = tally;
  const [nounSpellings, predicateSpellings] = [tally.nouns.text.length, tally.predicates.text.length];

  const slots = sparseMatrix(nounSpellings, predicateSpellings * CASES.length, (add) =>
    facts.noun.forEach((noun, row) => add(noun, slotOf(facts.case[row], facts.predicate[row]), facts.count[row])),
  );
  const nouns = keepWords(tally.nouns, slots, options.maxNouns, analyzer, 'noun');
  const nounOf = idsOf(nouns, nounSpellings, 0);

  const argumentsOf = sparseMatrix(predicateSpellings, nouns.length * CASES.length, (add) =>
    facts.noun.forEach((noun, row) =>
      add(facts.predicate[row], slotOf(facts.case[row], nounOf[noun]), facts.count[row]),
    ),
  );
  const predicates = keepWords(tally.predicates, argumentsOf, options.maxPredicates, analyzer, 'predicate');
  const predicateOf = idsOf(predicates, predicateSpellings, nouns.length);

  const concrete = options.concrete && new Set(options.concrete);
  const words = [...nouns, ...predicates].map(({ spellings, count }, id): Word => {
    const [{ text: lemma, readings }, ...variants] = spellings;
    const grammar = id < nouns.length ? undefined : (describePredicate(analyzer, lemma) ?? PLAIN_VERB);
    return {
      id,
      kind: grammar?.kind ?? 'NOUN',
      lemma,
      reading: readings[0] ?? null,
      variants: variants.map(({ text }) => text),
      count,
      voice: grammar?.voice ?? null,
      concrete: concrete && !grammar ? spellings.some(({ text }) => concrete.has(text)) : null,
    };
  });
  const weights = Float64Array.from([...nouns, ...predicates], ({ weight }) => weight);
  const spelt = predicates.flatMap(({ spellings }) => spellings);
  const predicateOfFact = resolveKana(tally, spelt, { words, nounOf, predicateOf });
  return { words, nounCount: nouns.length, weights, nounOf, predicateOf, predicateOfFact };
}

/** A ready-made table can hold a predicate that the dictionary cannot take apart. */
const PLAIN_VERB = { kind: 'VERB', voice: 'ACTIVE' } as const;

/** A predicate's kanji say which word it is, so its kana must be much commoner to be the lemma. */
const KANA_CLAIM = 0.25;

/** The commonest words, in the order of their lemmas. A word's lemma is its commonest spelling. */
function keepWords(
  tallied: Spellings,
  uses: SparseMatrix,
  limit: number,
  analyzer: Analyzer,
  role: 'noun' | 'predicate',
): Merged[] {
  const spellings = tallied.text.map((text, id) => ({ id, text, readings: readingsOf(analyzer, text, role) }));
  const claim = ({ id, text }: Spelling) =>
    tallied.weight[id] * (role === 'predicate' && isKana(text) && !WRITTEN_IN_KANA.test(text) ? KANA_CLAIM : 1);
  const total = (group: Spelling[], of: Float64Array) => group.reduce((sum, { id }) => sum + of[id], 0);
  return mergeSpellings(spellings, new SpellingEvidence(uses))
    .map((group) => group.sort((a, b) => claim(b) - claim(a) || a.id - b.id))
    .map((group) => ({ spellings: group, count: total(group, tallied.count), weight: total(group, tallied.weight) }))
    .sort((a, b) => b.weight - a.weight || a.spellings[0].id - b.spellings[0].id)
    .slice(0, limit)
    .sort((a, b) => (a.spellings[0].text < b.spellings[0].text ? -1 : 1));
}

function idsOf(words: Merged[], spellings: number, firstId: number): Int32Array {
  const ids = new Int32Array(spellings).fill(-1);
  words.forEach((word, index) => word.spellings.forEach(({ id }) => (ids[id] = firstId + index)));
  return ids;
}

/** The word with each spelling. One that stands under several words goes to the word whose lemma it is. */
export function idsBySpelling(words: readonly Word[]): Map<string, number> {
  const variants = words.flatMap(({ id, variants }) => variants.map((text) => [text, id] as const));
  return new Map([...variants, ...words.map(({ id, lemma }) => [lemma, id] as const)]);
}
