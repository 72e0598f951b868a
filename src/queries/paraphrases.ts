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
    const isSameWord = predicate === own || isPotentialOf(predicate, own) || isPotentialOf(own, predicate);
    return other.case === fact.case && other.count > 0 && !isSameWord;
  });

  const a = expressionOf(lexicon, fact);
  const judged = candidates.map(async (other) => {
    const synonymy = judge(await evidenceOf(knowledge, { a, b: expressionOf(lexicon, other) }));
    return { fact: other, score: synonymy.score, synonymy };
  });
  return (await Promise.all(judged))
    .filter(({ synonymy }) => synonymy.synonymous)
    .sort((x, y) => y.score - x.score || x.fact.predicate - y.fact.predicate)
    .slice(0, first);
}

const [U_ROW, E_ROW] = ['うくぐすつぬぶむる', 'えけげせてねべめれ'];

/** 読める is a form of 読む. 開ける looks like one of 開く, but is too common to be. */
function isPotentialOf(word: Word, base: Word): boolean {
  const ending = E_ROW[U_ROW.indexOf(base.lemma.slice(-1))];
  return word.lemma === `${base.lemma.slice(0, -1)}${ending}る` && word.count * 4 < base.count;
}
