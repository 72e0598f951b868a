import type { Word } from '../knowledge-base/tables.js';
import { CASES, PARTICLES } from '../mining/case.js';
import { findNoun, findPredicate } from '../queries/find-word.js';
import type { Knowledge } from '../queries/knowledge.js';
import { plausibility } from '../queries/plausibility.js';
import { byFrequency, fold } from '../queries/spelling.js';
import { bootstrap, seededRandom } from './bootstrap.js';
import { type GoldOptions, readGold } from './read-gold.js';
import { type Report, share } from './report.js';
import { mean } from './statistics.js';
import type { Subject } from './subject.js';

/** A rival is drawn from this many nouns on either side of the true one, in the order of frequency. */
const NEARBY = 50;

async function readTriples(path: string, options?: GoldOptions) {
  return (await readGold(path, ['noun', 'case', 'predicate'], options)).map((row) => {
    const particle = PARTICLES.find((known, i) => known === fold(row.case) || CASES[i] === row.case.toUpperCase());
    if (!row.noun || !row.case || !row.predicate) throw row.fault('has an empty cell');
    return { noun: row.noun, slot: (particle ?? row.case) + row.predicate, predicate: row.predicate };
  });
}

/** Pseudo-disambiguation: whether a true triple is more plausible than it is with a random noun of like frequency. */
export async function evaluateTriples({ knowledge }: Subject, path: string, options?: GoldOptions): Promise<Report[]> {
  const triples = await readTriples(path, options);
  const drawRival = rivals(knowledge);
  const outcomes = [];
  for (const { noun, slot, predicate } of triples) {
    const word = await findNoun(knowledge, noun);
    if (!word || !(await findPredicate(knowledge, predicate))) continue;
    const [truth, rival] = await Promise.all(
      [noun, drawRival(word).lemma].map((text) => plausibility(knowledge, text + slot)),
    );
    // A statement that could not be read is a tie.
    const credit = truth.score === null || rival.score === null ? 0.5 : (Math.sign(truth.score - rival.score) + 1) / 2;
    outcomes.push({ credit, seen: truth.basis === 'OBSERVED' });
  }
  const parts = {
    'whose words are known': outcomes,
    'of those, observed': outcomes.filter(({ seen }) => seen),
    'of those, inferred': outcomes.filter(({ seen }) => !seen),
  };
  const rows = Object.entries(parts).map(([name, part]) => ({
    triples: name,
    share: share(part.length, triples.length),
    accuracy: bootstrap(
      part.map(({ credit }) => credit),
      mean,
    ),
  }));
  const notes = [
    'How often the true noun scores above a random noun of like frequency. A tie counts half; chance is 0.5.',
  ];
  return [{ title: 'Plausibility of triples', notes, rows }];
}

function rivals({ lexicon }: Knowledge): (noun: Word) => Word {
  const nouns = lexicon.words.filter(({ kind }) => kind === 'NOUN').sort(byFrequency);
  const ranks = new Map(nouns.map((noun, rank) => [noun, rank]));
  const random = seededRandom();
  return (noun) => {
    const rank = ranks.get(noun) ?? 0;
    const nearby = nouns.slice(Math.max(0, rank - NEARBY), rank + NEARBY + 1).filter((other) => other !== noun);
    return nearby[random(nearby.length)] ?? noun;
  };
}
