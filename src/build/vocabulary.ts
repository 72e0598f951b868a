import type { Word } from '../knowledge-base/tables.js';
import type { Analyzer } from '../language/analyzer.js';
import { CASES } from '../mining/case.js';
import { describePredicate, readingsOf } from '../mining/describe-word.js';
import { isKana } from '../scoring/merge-spellings.js';
import { slotOf } from '../scoring/slot.js';
import { sparseMatrix } from '../scoring/sparse-matrix.js';
import { chooseWords, type ChosenWord } from './choose-words.js';
import type { ModelOptions } from './options.js';
import { resolveKana, WRITTEN_IN_KANA } from './resolve-kana.js';
import type { Tally } from './tally.js';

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

/** A ready-made table can hold a predicate that the dictionary cannot take apart. */
const PLAIN_VERB = { kind: 'VERB', voice: 'ACTIVE' } as const;
/** A predicate's kanji say which word it is, so its kana must be much commoner to be the lemma. */
const KANA_CLAIM = 0.25;

export function buildVocabulary(tally: Tally, analyzer: Analyzer, options: ModelOptions): Vocabulary {
  const { facts } = tally;
  const [nounSpellings, predicateSpellings] = (['noun', 'predicate'] as const).map((role) =>
    tally[`${role}s`].text.map((text, id) => ({ id, text, readings: readingsOf(analyzer, text, role) })),
  );

  const nouns = chooseWords({
    spellings: nounSpellings,
    tallied: tally.nouns,
    uses: sparseMatrix(nounSpellings.length, predicateSpellings.length * CASES.length, (add) =>
      facts.noun.forEach((noun, row) => add(noun, slotOf(facts.case[row], facts.predicate[row]), facts.count[row])),
    ),
    limit: options.maxNouns,
  });
  const nounOf = idsOf(nouns, nounSpellings.length, 0);

  const predicates = chooseWords({
    spellings: predicateSpellings,
    tallied: tally.predicates,
    uses: sparseMatrix(predicateSpellings.length, nouns.length * CASES.length, (add) =>
      facts.noun.forEach((noun, row) =>
        add(facts.predicate[row], slotOf(facts.case[row], nounOf[noun]), facts.count[row]),
      ),
    ),
    limit: options.maxPredicates,
    claim: (text) => (isKana(text) && !WRITTEN_IN_KANA.test(text) ? KANA_CLAIM : 1),
  });
  const predicateOf = idsOf(predicates, predicateSpellings.length, nouns.length);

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
  const predicateOfFact = resolveKana(facts, predicateSpellings, { words, nounOf, predicateOf });
  return { words, nounCount: nouns.length, weights, nounOf, predicateOf, predicateOfFact };
}

function idsOf(words: ChosenWord[], spellings: number, firstId: number): Int32Array {
  const ids = new Int32Array(spellings).fill(-1);
  words.forEach((word, index) => word.spellings.forEach(({ id }) => (ids[id] = firstId + index)));
  return ids;
}
