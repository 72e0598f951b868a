import type { Comparand } from '../queries/shared-features.js';
import { judge } from '../queries/synonymy.js';
import { stemOf } from '../scoring/predicate-spelling.js';
import {
  type Signals,
  SYNONYMOUS_FROM,
  SYNONYMY_MODEL,
  type SynonymyModel,
  type Weights,
} from '../scoring/synonymy-model.js';
import { sharedCharacters } from './baselines.js';
import { bootstrap } from './bootstrap.js';
import { crossValidate, FOLDS } from './cross-validate.js';
import { fitLogistic } from './fit-logistic.js';
import type { GoldOptions } from './read-gold.js';
import { type Report, share } from './report.js';
import { auc } from './statistics.js';
import type { Subject } from './subject.js';
import { type Label, type MeasuredPair, measurePair, readPairs } from './synonymy-pairs.js';
import { confusion, type Decision, excess, gridSearch, PAPER_GRID } from './thresholds.js';

/** The rows of Nakamura et al.'s table 4. */
const PAPER_ROWS: Comparand[][] = [
  ['predicate'],
  ['content'],
  ['predicate', 'content'],
  ['F1'],
  ['F2'],
  ['F3'],
  ['F4'],
  ['predicate', 'content', 'F3'],
  ['predicate', 'content', 'F4'],
];
const CHANCE_GRID = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7];
const RIDGE = 0.1;

interface Outcome extends Decision {
  label: Label;
  score: number;
}

/** Nakamura et al.'s table 4 with the default and trivial baselines, without the antonym dictionary and with it. */
export async function evaluateSynonymy({ knowledge }: Subject, path: string, options?: GoldOptions): Promise<Report[]> {
  const pairs = await Promise.all((await readPairs(path, options)).map((pair) => measurePair(knowledge, pair)));
  const unlisted = pairs.map((pair) => ({ ...pair, evidence: pair.evidence && { ...pair.evidence, listed: false } }));
  const count = (test: (pair: MeasuredPair) => unknown) => share(pairs.filter(test).length, pairs.length);
  const weights = Object.entries(fitModel(pairs)).map(([against, fitted]: [string, Weights]) => {
    return `against ${against}, ${Object.entries(fitted)
      .map(([name, weight]) => `${name} ${weight.toFixed(1)}`)
      .join(', ')}`;
  });
  const notes = [
    `Both predicates are known in ${count(({ evidence }) => evidence?.pair.a.predicate && evidence.pair.b.predicate)} pairs,` +
      ` and both facts have content features in ${count(({ similarities }) => similarities.get('content') !== null)}. All pairs are scored.`,
    `Thresholds and refitted weights are scored by ${FOLDS}-fold cross-validation; those shown were chosen on all pairs.`,
    'On the pairs that the shipped weights were fitted to, read the refitted row instead.',
    `Refitted weights: ${weights.join('; ')}.`,
  ];
  const filtered = `The dictionary has ${count(isListed)} pairs. If the labels come from it, this table flatters.`;
  return [
    { title: 'Synonymy, antonym filter off', notes, rows: table(unlisted) },
    { title: 'Synonymy, antonym filter on', notes: [filtered], rows: table(pairs) },
  ];
}

type Measure = (pair: MeasuredPair) => number;

function table(pairs: readonly MeasuredPair[]): Report['rows'] {
  const byModel =
    (model: SynonymyModel): Measure =>
    ({ evidence }) =>
      evidence ? judge(evidence, model).score : 0;
  const byFeatures =
    (of: Comparand): Measure =>
    ({ similarities }) =>
      similarities.get(of) ?? 0;
  const byCharacters: Measure = ({ predicates: [a, b] }) => sharedCharacters(stemOf(a), stemOf(b));
  const asShipped = pairs.map((pair) => {
    const score = byModel(SYNONYMY_MODEL)(pair);
    return outcome(pair, score, score >= SYNONYMOUS_FROM);
  });
  return [
    row('Default, as shipped', asShipped, [SYNONYMOUS_FROM]),
    trainedRow('Default, refitted', pairs, (training) => [byModel(fitModel(training))], CHANCE_GRID),
    ...PAPER_ROWS.map((comparands) => trainedRow(comparands.join(' + '), pairs, () => comparands.map(byFeatures))),
    trainedRow('Trivial: shared characters', pairs, () => [byCharacters]),
    row(
      'Trivial: all synonyms',
      pairs.map((pair) => outcome(pair, Number(!isListed(pair)), !isListed(pair))),
      [],
    ),
  ];
}

const isListed = ({ evidence }: MeasuredPair) => evidence?.listed ?? false;

/** The OR of some measures' thresholds, scored on pairs that had no part in choosing the measures or the thresholds. */
function trainedRow(
  method: string,
  pairs: readonly MeasuredPair[],
  measuresFor: (training: readonly MeasuredPair[]) => Measure[],
  grid = PAPER_GRID,
) {
  const train = (training: readonly MeasuredPair[]) => {
    const measures = measuresFor(training);
    const scoresOf = (pair: MeasuredPair) => measures.map((measure) => (isListed(pair) ? 0 : measure(pair)));
    const examples = training.map((pair) => ({ positive: pair.label === 'synonym', scores: scoresOf(pair) }));
    return { scoresOf, thresholds: gridSearch(examples, measures.length, grid) };
  };
  const outcomes = crossValidate(pairs, (training) => {
    const { scoresOf, thresholds } = train(training);
    return (pair) => {
      const scores = scoresOf(pair);
      const over = excess(scores, thresholds);
      // One measure ranks the pairs by itself, whatever each fold's threshold.
      return outcome(pair, scores.length === 1 ? scores[0] : over, over > 1);
    };
  });
  return row(method, outcomes, train(pairs).thresholds);
}

function outcome({ label }: MeasuredPair, score: number, accepted: boolean): Outcome {
  return { label, positive: label === 'synonym', score, accepted };
}

function row(method: string, outcomes: readonly Outcome[], thresholds: readonly number[]) {
  const against = (negative: Label) => (sample: readonly Outcome[]) => {
    const scoresOf = (wanted: Label) => sample.filter(({ label }) => label === wanted).map(({ score }) => score);
    return auc(scoresOf('synonym'), scoresOf(negative));
  };
  return {
    method,
    precision: bootstrap(outcomes, (sample) => confusion(sample).precision),
    recall: bootstrap(outcomes, (sample) => confusion(sample).recall),
    F: bootstrap(outcomes, (sample) => confusion(sample).f),
    thresholds: thresholds.join(', '),
    'AUC other': bootstrap(outcomes, against('other')),
    'AUC antonym': bootstrap(outcomes, against('antonym')),
  };
}

/** The default's signals with weights fitted to these pairs. A part that has no pairs to learn from stays as it ships. */
function fitModel(pairs: readonly MeasuredPair[]): SynonymyModel {
  const fit = (against: keyof SynonymyModel): Weights => {
    const names = Object.keys(SYNONYMY_MODEL[against]) as (keyof Signals)[];
    const examples = pairs.flatMap(({ label, evidence }) =>
      evidence && (label === 'synonym' || label === against)
        ? [{ positive: label === 'synonym', values: names.map((name) => evidence.signals[name]) }]
        : [],
    );
    if (new Set(examples.map(({ positive }) => positive)).size < 2) return SYNONYMY_MODEL[against];
    return Object.fromEntries(fitLogistic(examples, names.length, RIDGE).map((weight, i) => [names[i], weight]));
  };
  return { other: fit('other'), antonym: fit('antonym') };
}
