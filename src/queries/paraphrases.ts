import type { Word } from '../knowledge-base/tables.js';
import type { Fact } from '../store/store.js';
import { expressionOf } from './expression.js';
import type { Knowledge } from './knowledge.js';
import { evidenceOf, judge, type Synonymy } from './synonymy.js';

export interface Paraphrase {
  fact: Fact;
  score: number;
  synonymy: Synonymy;
}

/** The noun's best facts in the same case are tried, and those with a similar predicate however low they rank. */
const BEST_FACTS = 60;
/** Few of the facts that are tried are paraphrases, so one needs more evidence than a pair that someone asks about. */
const LEAST_SCORE = 0.45;

/** The facts of the same noun and case that are synonymous with this one, best first. */
export async function paraphrases(knowledge: Knowledge, fact: Fact, first: number): Promise<Paraphrase[]> {
  const { graph, lexicon } = knowledge;
  const [[best], [similar]] = await Promise.all([
    graph.facts([{ word: fact.noun, case: fact.case, first: BEST_FACTS }]),
    graph.edges('similar', [{ word: fact.predicate }]),
  ]);
  const [alike] = await graph.factsBetween([{ sources: [fact.noun], targets: similar.map(({ target }) => target) }]);
  const own = lexicon.words[fact.predicate];
  const candidates = [...new Map([...best, ...alike].map((other) => [other.id, other])).values()].filter((other) => {
    const predicate = lexicon.words[other.predicate];
    const isSameWord = predicate === own || isFormOf(predicate, own) || isFormOf(own, predicate);
    return other.case === fact.case && other.count > 0 && !isSameWord;
  });

  const a = expressionOf(lexicon, fact);
  const judged = candidates.map(async (other) => {
    const synonymy = judge(await evidenceOf(knowledge, { a, b: expressionOf(lexicon, other) }));
    return { fact: other, score: synonymy.score, synonymy };
  });
  return (await Promise.all(judged))
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((x, y) => y.score - x.score || x.fact.predicate - y.fact.predicate)
    .slice(0, first);
}

const [U_ROW, A_ROW, E_ROW] = ['うくぐすつぬぶむる', 'わかがさたなばまら', 'えけげせてねべめれ'];

/** 読ます and 読める are forms of 読む. 開ける looks like one of 開く, but is too common to be. */
function isFormOf({ lemma, count }: Word, base: Word): boolean {
  const [stem, row] = [base.lemma.slice(0, -1), U_ROW.indexOf(base.lemma.slice(-1))];
  return lemma === `${stem}${A_ROW[row]}す` || (lemma === `${stem}${E_ROW[row]}る` && count * 4 < base.count);
}
