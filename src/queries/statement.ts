import type { Word } from '../knowledge-base/tables.js';
import { type Case, CASES, PARTICLES } from '../mining/case.js';
import type { Fact } from '../store/store.js';
import type { Knowledge } from './knowledge.js';
import { tidy } from './spelling.js';

/** One noun of a statement with its case and predicate. 犬が骨を噛まない makes two claims. */
export interface Claim {
  /** Null when the knowledge base does not have the word. */
  noun: Word | null;
  case: Case;
  predicate: Word | null;
  negated: boolean;
  /** Null when it was never seen, stated or denied. */
  fact: Fact | null;
}

/** A claim whose words may still be any of several: さす is 差す or 刺す. The likeliest come first. */
interface Reading {
  nouns: Word[];
  case: Case;
  predicates: Word[];
  negated: boolean;
}

/** What a statement such as 犬が吠えない claims, in the order of its nouns. Empty when the text claims nothing. */
export async function resolveStatement(knowledge: Knowledge, text: string): Promise<Claim[]> {
  const claims = await Promise.all(plainReadings(knowledge, text).map((reading) => settle(knowledge, reading)));
  return claims.filter((claim) => claim.fact).slice(0, 1);
}

/** The fact that the text states or denies; of several, the one whose noun comes last. */
export async function findFact(knowledge: Knowledge, text: string): Promise<Fact | null> {
  return (await resolveStatement(knowledge, text)).at(-1)?.fact ?? null;
}

/** The ways to read the text as a known noun, a particle and a known predicate in dictionary form. */
function plainReadings({ lexicon }: Knowledge, text: string): Reading[] {
  const typed = tidy(text);
  return PARTICLES.flatMap((particle, index) => {
    const readings = [];
    for (let at = typed.indexOf(particle, 1); at > 0; at = typed.indexOf(particle, at + 1)) {
      const nouns = lexicon.nouns(typed.slice(0, at));
      const predicates = nouns.length > 0 ? lexicon.predicates(typed.slice(at + particle.length)) : [];
      if (predicates.length > 0) readings.push({ nouns, case: CASES[index], predicates, negated: false });
    }
    return readings;
  });
}

/** Chooses the words that go together: さす is 差す with 傘, and 刺す with 蚊. */
async function settle({ graph, lexicon }: Knowledge, { nouns, predicates, ...rest }: Reading): Promise<Claim> {
  const [sources, targets] = [nouns, predicates].map((words) => words.map(({ id }) => id));
  const [facts] = await graph.factsBetween([{ sources, targets }]);
  const [fact] = facts.filter((fact) => fact.case === rest.case).sort((a, b) => b.count - a.count);
  if (!fact) return { ...rest, noun: nouns[0] ?? null, predicate: predicates[0] ?? null, fact: null };
  return { ...rest, noun: lexicon.words[fact.noun], predicate: lexicon.words[fact.predicate], fact };
}
