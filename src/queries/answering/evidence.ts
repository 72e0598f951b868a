import { roundScore } from '../../knowledge-base/tables.js';
import { cosine } from '../../scoring/vectors.js';
import { isAffirmed, type Link } from '../link.js';
import type { Choice } from './choice.js';
import type { Clues } from './clues.js';
import type { Question } from './question.js';

/** The kinds that say most come first. */
const ORDER: Link['kind'][] = ['ANTONYM', 'FACT', 'HYPERNYM', 'ASSOCIATED', 'TOPIC'];
/** Unrelated words seldom come this close. */
const CLOSE_TOPICS = 0.1;

interface Reason {
  link: Link;
  strength: number;
  minor: boolean;
}

const byWorth = (a: Reason, b: Reason) =>
  ORDER.indexOf(a.link.kind) - ORDER.indexOf(b.link.kind) || b.strength - a.strength;

/** The links from a choice's words to the question's: the most telling one for each pair, best first. */
export function evidenceOf({ cues, gaps }: Question, { linksOf, vectorsOf }: Clues, { terms }: Choice): Link[] {
  const reasons = cues.flatMap(({ word: to, weight, minor }) => {
    const gap = gaps.find(({ word }) => word === to);
    // A fact is a reason only if it says what the question does: in a case that is open, and denied if the question is.
    const agrees = ({ fact }: Link) =>
      !fact || ((gap?.cases.includes(fact.case) ?? true) && (gap?.negated ? fact.negatedCount > 0 : isAffirmed(fact)));
    return terms.flatMap(({ word: from, ...term }) => {
      const links = linksOf(from.id).filter((link) => link.to === to && agrees(link));
      const score = roundScore(cosine(vectorsOf(from.id).topic, vectorsOf(to.id).topic));
      if (score >= CLOSE_TOPICS && from !== to) links.push({ from, to, kind: 'TOPIC', score, fact: null });
      return links
        .map((link) => ({ link, strength: link.score * weight * term.weight, minor: minor || term.minor }))
        .sort(byWorth)
        .slice(0, 1);
    });
  });
  const major = reasons.filter(({ minor }) => !minor);
  return (major.length > 0 ? major : reasons).sort(byWorth).map(({ link }) => link);
}
