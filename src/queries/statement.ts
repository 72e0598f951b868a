import type { Word } from '../knowledge-base/tables.js';
import { splitSentences } from '../language/split-sentences.js';
import { type Case, CASES, particleOf, PARTICLES } from '../mining/case.js';
import type { Fact } from '../store/store.js';
import { analyzerOf } from './analyzer-of.js';
import { leadingCase, MAX_WORD_LENGTH, resolvePredicate, type SlotChoice } from './find-word.js';
import type { Knowledge } from './knowledge.js';
import type { Analyze } from './load-analyze.js';
import { paced } from './paced.js';
import { tidy } from './spelling.js';

/** One noun of a statement with its case and predicate. 犬が骨を噛まない makes two claims. */
export interface Claim {
  /** Null when the knowledge base does not have the word. */
  noun: Word | null;
  case: Case;
  predicate: Word | null;
  /** The words' lemmas, whether they are known or not. */
  lemmas: { noun: string; predicate: string };
  negated: boolean;
  /** Null when it was never seen, stated or denied. */
  fact: Fact | null;
}

/** A claim whose words may each still be any of several. Its lemmas are as they were written. */
interface Reading extends SlotChoice {
  nouns: Word[];
  lemmas: Claim['lemmas'];
}

/** は and も hide one of these. */
const TOPIC_CASES = ['WO', 'GA'] as const;

/** What a statement such as 犬が吠えない claims, in the order of its nouns. Empty when the text claims nothing. */
export async function resolveStatement(knowledge: Knowledge, text: string): Promise<Claim[]> {
  const typed = tidy(text);
  const splits = await settleAll(knowledge, await splitReadings(knowledge, typed));
  const split = splits.sort((a, b) => (a.fact?.count ?? -1) - (b.fact?.count ?? -1)).at(-1);
  // A fact's own text always finds it, whatever a parser would make of it.
  if (split?.fact && typed.endsWith(split.lemmas.predicate)) return [split];
  const analyze = await analyzerOf(knowledge.lexicon);
  const readings = await paced(knowledge, () => parsedReadings(knowledge, analyze, typed));
  const parsed = await settleAll(knowledge, readings);
  // The parser knows more of case (水が飲みたい), but the lexicon more of nouns in kana (いぬがほえた).
  const agreed = parsed.some(({ noun, predicate }) => noun === split?.noun && predicate === split.predicate);
  return split && !agreed ? [split] : parsed;
}

/** The fact that the text states or denies; of several, the one whose noun comes last. */
export async function findFact(knowledge: Knowledge, text: string): Promise<Fact | null> {
  return (await resolveStatement(knowledge, text)).at(-1)?.fact ?? null;
}

/** The ways to divide the text into a known noun, a particle and a known predicate; the likeliest last. */
async function splitReadings(knowledge: Knowledge, typed: string): Promise<Reading[]> {
  const readings = [];
  for (let end = 1; end < Math.min(typed.length, MAX_WORD_LENGTH); end++) {
    const [noun, rest] = [typed.slice(0, end), typed.slice(end)];
    const marked = leadingCase(rest);
    const nouns = marked || /^[はも]/.test(rest) ? knowledge.lexicon.nouns(noun) : [];
    if (nouns.length === 0) continue;
    const lemmas = { noun, predicate: rest.slice(marked ? particleOf(marked).length : 1) };
    const choice = await resolvePredicate(knowledge, lemmas.predicate);
    if (choice.predicates.length === 0) continue;
    for (const name of marked ? [marked] : TOPIC_CASES) readings.push({ ...choice, nouns, case: name, lemmas });
  }
  return readings;
}

function parsedReadings({ lexicon }: Knowledge, analyze: Analyze, typed: string): Reading[] {
  return splitSentences(typed).flatMap((sentence) => {
    const { facts, words } = analyze(sentence);
    const places = new Map(words.map(({ lemma, start }) => [lemma, start]));
    return facts
      .sort((a, b) => (places.get(a.noun) ?? 0) - (places.get(b.noun) ?? 0))
      .map(({ noun, particle, predicate, negated }) => ({
        nouns: lexicon.nouns(noun),
        case: CASES[PARTICLES.findIndex((known) => known === particle)],
        predicates: lexicon.predicates(predicate),
        lemmas: { noun, predicate },
        negated,
      }));
  });
}

/** Chooses the words that go together: さす is 差す with 傘, and 刺す with 蚊. */
async function settleAll({ graph, lexicon: { words } }: Knowledge, readings: Reading[]): Promise<Claim[]> {
  if (readings.length === 0) return [];
  const ids = (candidates: Word[]) => candidates.map(({ id }) => id);
  const found = await graph.factsBetween(readings.map((r) => ({ sources: ids(r.nouns), targets: ids(r.predicates) })));
  return readings.map(({ nouns, predicates, lemmas, ...rest }, index) => {
    const asWritten = (fact: Fact) =>
      Number(words[fact.noun].lemma === lemmas.noun && words[fact.predicate].lemma === lemmas.predicate);
    const fact = found[index]
      .filter((fact) => fact.case === rest.case)
      .sort((a, b) => asWritten(b) - asWritten(a) || b.count - a.count)
      .at(0);
    const noun = fact ? words[fact.noun] : nouns.at(0);
    const predicate = fact ? words[fact.predicate] : predicates.at(0);
    return {
      ...rest,
      noun: noun ?? null,
      predicate: predicate ?? null,
      lemmas: { noun: noun?.lemma ?? lemmas.noun, predicate: predicate?.lemma ?? lemmas.predicate },
      fact: fact ?? null,
    };
  });
}
