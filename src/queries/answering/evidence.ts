import { roundScore } from '../../knowledge-base/tables.js';
import { cosine } from '../../scoring/vectors.js';
import type { Lexicon } from '../lexicon.js';
import { factLink, isAffirmed, type Link, reversed } from '../link.js';
import type { Choice } from './choice.js';
import type { Clues } from './clues.js';
import type { Question } from './question.js';

/** The kinds that say most come first. */
const ORDER: Link['kind'][] = ['ANTONYM', 'FACT', 'HYPERNYM', 'ASSOCIATED', 'SIMILAR', 'TOPIC'];
/** Unrelated words seldom come this close. */
const CLOSE_TOPICS = 0.15;

/** The links from a choice's words to the question's: the most telling one for each pair, best first. */
export function evidenceOf(lexicon: Lexicon, question: Question, clues: Clues, { terms }: Choice): Link[] {
  const found = question.cues.flatMap((cue) =>
    terms.flatMap((term) => {
      const [from, to] = [term.word, cue.word];
      if (from === to) return [];
      const gap = question.gaps.find(({ word }) => word === to);
      const facts = clues.facts
        .filter((fact) => (gap?.negated ? fact.negatedCount > 0 : isAffirmed(fact)))
        .filter(({ noun, predicate }) => [noun, predicate].every((id) => id === from.id || id === to.id))
        .sort((a, b) => Number(gap?.cases.includes(b.case)) - Number(gap?.cases.includes(a.case)) || b.score - a.score)
        .map((fact) => (fact.noun === from.id ? factLink(lexicon, fact) : reversed(factLink(lexicon, fact))));
      const edge = (kind: Link['kind'], score = 0): Link => ({ from, to, kind, score, fact: null });
      const closeness = roundScore(cosine(clues.vectorsOf(from.id).topic, clues.vectorsOf(to.id).topic));
      const link = [
        edge('ANTONYM', clues.antonyms.find(({ source, target }) => source === to.id && target === from.id)?.score),
        ...facts,
        edge('HYPERNYM', clues.hypernyms.get(from.id)?.get(to.id)),
        edge('ASSOCIATED', clues.companions.get(from.id)?.get(to.id) ?? clues.companions.get(to.id)?.get(from.id)),
        edge('SIMILAR', clues.similar.get(from.id)?.get(to.id)),
        edge('TOPIC', closeness >= CLOSE_TOPICS ? closeness : 0),
      ].find(({ score, fact }) => score > 0 || fact);
      return link ? [{ link, strength: link.score * cue.weight * term.weight }] : [];
    }),
  );
  return found
    .sort((a, b) => ORDER.indexOf(a.link.kind) - ORDER.indexOf(b.link.kind) || b.strength - a.strength)
    .map(({ link }) => link);
}
