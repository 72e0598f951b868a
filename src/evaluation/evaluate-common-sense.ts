import type { Word } from '../knowledge-base/tables.js';
import { PARTICLES } from '../mining/case.js';
import { commonSense } from '../queries/facts.js';
import { findNoun } from '../queries/find-word.js';
import type { Knowledge } from '../queries/knowledge.js';
import { neighbours } from '../queries/neighbours.js';
import { findFact } from '../queries/statement.js';
import { type Method, PAPER_METHODS } from '../scoring/methods.js';
import { bootstrap } from './bootstrap.js';
import { type GoldOptions, readGold } from './read-gold.js';
import { type Report, share } from './report.js';
import { mean } from './statistics.js';
import type { Subject } from './subject.js';

const FIRST = 10;
const METHODS: Method[] = ['RECOMMENDED', ...PAPER_METHODS];

interface Expectation {
  noun: string;
  /** Each must be among the noun's first facts. */
  slots: string[];
  /** One must be among its first neighbours. */
  similar: string[];
}

async function readExpectations(path: string, options?: GoldOptions): Promise<Expectation[]> {
  return (await readGold(path, ['noun', 'common_sense', 'similar'], options)).map((row) => {
    const [slots, similar] = [row.common_sense, row.similar].map((cell) => cell.split(/[\s、,]+/).filter(Boolean));
    if (!row.noun || slots.length + similar.length === 0) throw row.fault('lacks a noun, or expects nothing of it');
    const odd = slots.find((slot) => !PARTICLES.some((particle) => slot.startsWith(particle)));
    if (odd) throw row.fault(`has "${odd}", which is not a particle and a predicate such as が吠える`);
    return { noun: row.noun, slots, similar };
  });
}

/** Whether the facts and neighbours that a list expects of its nouns are among their first ten, and which are not. */
export async function evaluateCommonSense(
  { knowledge }: Subject,
  path: string,
  options?: GoldOptions,
): Promise<Report[]> {
  const expectations = await readExpectations(path, options);
  const checks = await Promise.all(expectations.map((expectation) => check(knowledge, expectation)));
  const facts = METHODS.map((_, method) => checks.flatMap((result) => result.facts[method]));
  const similar = checks.flatMap((result) => result.similar);

  const row = (list: string, outcomes: Outcome[]) => {
    const hits = outcomes.map(({ found }) => Number(found));
    return { list, found: share(hits.filter(Boolean).length, hits.length), recall: bootstrap(hits, mean) };
  };
  const lists = [
    ...METHODS.map((method, i) => [`commonSense, ${method}`, facts[i]] as const),
    ['similar', similar] as const,
  ];
  const rows = lists.filter(([, outcomes]) => outcomes.length > 0).map(([list, outcomes]) => row(list, outcomes));
  const misses = [...facts[0], ...similar].filter(({ found }) => !found).map(({ noun, wanted }) => ({ noun, wanted }));
  return [
    { title: 'Expected common sense', notes: [`What is among a noun's first ${FIRST}. TF is plain frequency.`], rows },
    { title: 'Missed by the default', notes: misses.length > 0 ? [] : ['Nothing.'], rows: misses },
  ];
}

interface Outcome {
  noun: string;
  wanted: string;
  found: boolean;
}

async function check(knowledge: Knowledge, { noun, slots, similar }: Expectation) {
  const word = await findNoun(knowledge, noun);
  const wanted = await Promise.all(slots.map((slot) => findFact(knowledge, noun + slot)));
  const facts = await Promise.all(
    METHODS.map(async (method) => {
      const best = word ? await commonSense(knowledge, word, { first: FIRST, method }) : [];
      return slots.map((slot, i) => ({ noun, wanted: slot, found: best.some(({ id }) => id === wanted[i]?.id) }));
    }),
  );
  const near = word ? await neighbours(knowledge, word, 'similar', { first: FIRST }) : [];
  const alike: (Word | null)[] = await Promise.all(similar.map((text) => findNoun(knowledge, text)));
  const found = near.some((neighbour) => alike.includes(neighbour.word));
  return { facts, similar: similar.length > 0 ? [{ noun, wanted: similar.join(' or '), found }] : [] };
}
