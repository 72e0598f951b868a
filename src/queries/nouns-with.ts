import { UserError } from '../common/user-error.js';
import { roundScore, type Word } from '../knowledge-base/tables.js';
import type { Case } from '../mining/case.js';
import { countTimesPmi } from '../scoring/common-sense.js';
import type { Fact } from '../store/store.js';
import { type PredicateChoice, resolvePredicate, resolveSlot } from './find-word.js';
import type { Knowledge } from './knowledge.js';
import type { RankedWord } from './neighbours.js';

/** How many nouns of the narrowest slot are tried in the others. */
const CANDIDATES = 2000;
const MAX_SENSES = 3;

/** Without a case, any will do. */
type Wanted = PredicateChoice & { case?: Case };

/** The nouns that were seen in all of the slots, by the geometric mean of their facts' scores. */
export async function nounsWith(knowledge: Knowledge, texts: readonly string[], first: number): Promise<RankedWord[]> {
  if (texts.length === 0) throw new UserError('Give at least one slot, such as が吠える.');
  const { graph, lexicon } = knowledge;
  const slots = await Promise.all(texts.map((text) => readSlot(knowledge, text)));
  if (slots.some(({ predicates }) => predicates.length === 0)) return [];

  const uses = ({ predicates }: Wanted) => predicates.reduce((sum, { count }) => sum + count, 0);
  const [narrowest, ...others] = slots.toSorted((a, b) => uses(a) - uses(b));
  const frames = await graph.facts(
    narrowest.predicates.map(({ id }) => ({ word: id, case: narrowest.case, first: CANDIDATES })),
  );
  const candidates = bestFits(narrowest, frames.flat());
  const targets = others.flatMap(({ predicates }) => predicates.map(({ id }) => id));
  const [facts = []] =
    others.length > 0 ? await graph.factsBetween([{ sources: [...candidates.keys()], targets }]) : [];
  const fits = [candidates, ...others.map((slot) => bestFits(slot, facts))];

  return [...candidates.keys()]
    .filter((noun) => fits.every((fit) => fit.has(noun)))
    .map((noun) => ({
      word: lexicon.words[noun],
      score: roundScore(fits.reduce((product, fit) => product * (fit.get(noun) ?? 0) ** (1 / fits.length), 1)),
    }))
    .sort((a, b) => b.score - a.score || a.word.id - b.word.id)
    .slice(0, first);
}

async function readSlot(knowledge: Knowledge, text: string): Promise<Wanted> {
  const slot = await resolveSlot(knowledge, text);
  const wanted = slot?.predicates.length ? slot : await resolvePredicate(knowledge, text);
  return { ...wanted, predicates: wanted.predicates.slice(0, MAX_SENSES) };
}

/** How strongly a fact is stated, or if `negated` how strongly it is denied. From 0 to 1. */
export function fitOf(fact: Fact, negated: boolean): number {
  if (!negated) return fact.score;
  return countTimesPmi(fact.negatedCount ** 2 / (fact.count + fact.negatedCount), fact.pmi);
}

/** Each noun's best fit to the slot, if it has any. */
function bestFits(slot: Wanted, facts: readonly Fact[]): Map<number, number> {
  const fits = new Map<number, number>();
  for (const fact of facts) {
    if ((slot.case && fact.case !== slot.case) || !slot.predicates.some(({ id }: Word) => id === fact.predicate))
      continue;
    const fit = fitOf(fact, slot.negated);
    if (fit > (fits.get(fact.noun) ?? 0)) fits.set(fact.noun, fit);
  }
  return fits;
}
