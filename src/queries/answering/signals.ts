import type { Word } from '../../knowledge-base/tables.js';
import { kanjiOf } from '../../scoring/predicate-spelling.js';
import { cosine } from '../../scoring/vectors.js';
import type { Lexicon } from '../lexicon.js';
import type { Link } from '../link.js';
import { fitOf } from '../nouns-with.js';
import { rarity } from '../rarity.js';
import type { Choice } from './choice.js';
import type { Clues } from './clues.js';
import type { Gap, Question } from './question.js';

/** What speaks for or against a choice, by name. docs/answering.md describes each. */
export type Signals = Record<string, number>;

/** More choices than this are not set against each other, which takes time by their square. */
const MAX_COMPARED = 10;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function signalsOf(lexicon: Lexicon, question: Question, clues: Clues, choices: Choice[]): Signals[] {
  const topicOf = (terms: Choice['terms'], weigh: (word: Word) => number) =>
    clues.centroid(
      'topic',
      terms.map(({ word, weight }) => [word.id, weight * weigh(word)]),
    );
  const asked = topicOf(question.cues, () => 1);
  const topics = choices.map(({ terms }) => topicOf(terms, (word) => rarity(lexicon, word)));
  const compared = choices.length <= MAX_COMPARED ? [...choices.keys()] : [];
  return choices.map((choice, i) => {
    const others = compared.filter((j) => j !== i);
    const rivals = others.map((j) => cosine(topics[i], topics[j]));
    const kanji = kanjiOf(choice.spelling);
    const namesakes = others.filter((j) => kanji.some((character) => choices[j].spelling.includes(character)));
    const closeness = question.cues.map(({ word }) => Math.max(0, cosine(topics[i], clues.vectorsOf(word.id).topic)));
    const topic = cosine(asked, topics[i]);
    return {
      topic,
      topicSquare: meanOverCues(
        question,
        closeness.map((value) => value ** 2),
      ),
      topicLog: meanOverCues(
        question,
        closeness.map((value) => Math.log(value + 0.03)),
      ),
      kanjiTopic: choice.relatives.length > 0 ? cosine(asked, clues.centroid('topic', choice.relatives)) : topic,
      central: sum(rivals) / Math.max(1, rivals.length),
      twin: Math.max(0, ...rivals),
      namesakes: namesakes.length / Math.max(1, others.length),
      rarity: choice.word ? rarity(lexicon, choice.word) : 1,
      ...linkSignals(question, clues, choice),
      ...kindSignals(question, clues, choice),
      ...textSignals(question, choice),
    };
  });
}

function meanOverCues({ cues }: Question, values: number[]): number {
  return sum(values.map((value, i) => value * cues[i].weight));
}

/** From the edges between the choice's words and the question's. */
function linkSignals(question: Question, clues: Clues, { terms }: Choice): Signals {
  function strongest(kind: Link['kind'], to: Word | null, scoreOf = (link: Link) => link.score): number {
    let best = 0;
    for (const { word, weight } of terms) {
      for (const link of clues.linksOf(word.id)) {
        if (link.kind === kind && link.to === to) best = Math.max(best, weight * scoreOf(link));
      }
    }
    return best;
  }
  const toCues = (kind: Link['kind']) => question.cues.map(({ word }) => strongest(kind, word));
  const fill = ({ word, cases, negated }: Gap) =>
    strongest('FACT', word, ({ fact }) => (fact && cases.includes(fact.case) ? fitOf(fact, negated) : 0));
  const associations = toCues('ASSOCIATED');
  return {
    associated: meanOverCues(question, associations),
    associatedShare: meanOverCues(question, associations.map(Math.sign)),
    associatedTotal: Math.log1p(sum(associations)),
    gaps: sum(question.gaps.map((gap) => gap.weight * fill(gap))),
    askedGap: sum(question.gaps.filter(({ asked }) => asked).map(fill)),
    contradicts: sum(question.gaps.filter(({ negated }) => negated).map((gap) => fill({ ...gap, negated: false }))),
    hypernym: meanOverCues(question, toCues('HYPERNYM')),
    antonym: strongest('ANTONYM', question.opposite),
  };
}

/** Whether it is the sort of thing that is asked for. */
function kindSignals(
  { kind, category, cues }: Question,
  { vectorsOf, centroid, typical }: Clues,
  { word, terms }: Choice,
): Signals {
  const nouns = terms.filter(({ word }) => word.kind === 'NOUN');
  const shape = centroid(
    'similarity',
    nouns.map(({ word, weight }, i) => [word.id, i === 0 ? 1 : weight / 2]),
  );
  const isPredicate = terms.length > 0 && terms[0] !== nouns[0];
  const likeCues = cues.map((cue) => (cue.word.kind === 'NOUN' ? cosine(shape, vectorsOf(cue.word.id).similarity) : 0));
  return {
    likeKind: cosine(shape, typical.kind),
    likeCategory: cosine(shape, typical.category),
    likeCues: Math.max(0, ...likeCues),
    likeKindWord: kind ? cosine(shape, vectorsOf(kind.id).similarity) : 0,
    predicate: Number(isPredicate),
    concrete: Number(word?.concrete === true && category !== 'deed'),
  };
}

/** From its spelling, which is all that an unknown word has. */
function textSignals(question: Question, { spelling, terms }: Choice): Signals {
  const kanji = kanjiOf(spelling).map((character) => Number(question.text.includes(character)));
  return {
    sharedKanji: sum(kanji) / Math.max(1, kanji.length),
    repeats: Math.max(0, ...terms.map((term) => (question.words.has(term.word) ? term.weight : 0))),
    loanword: Number(/英語|カタカナ|外来語/.test(question.text) && /^[ァ-ー・]+$/.test(spelling)),
    unknown: Number(terms.length === 0),
  };
}
