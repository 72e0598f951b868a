import type { Word } from '../../knowledge-base/tables.js';
import { type Case, CASES, PARTICLES } from '../../mining/case.js';
import { chooseSenses } from '../choose-senses.js';
import { compoundHead } from '../compound-parts.js';
import type { Knowledge } from '../knowledge.js';
import { rarity } from '../rarity.js';
import { readWords, type TextWord } from '../read-words.js';
import { tidy } from '../spelling.js';
import { type Category, categoryOf } from './category.js';
import { distinctTerms, type Term, termsOf } from './terms.js';

/** A predicate of the question, and the cases in which the answer could stand with it. */
export interface Gap extends Term {
  cases: readonly Case[];
  negated: boolean;
  /** Whether the question asks for this very slot: 差す in 雨の日に差すものは. */
  asked: boolean;
  /** Whether it names the case too: 何を食べる. */
  marked: boolean;
}

export interface Question {
  text: string;
  /** The words that tell of the answer. Their weights add up to 1. */
  cues: Term[];
  /** The words that it uses, which are seldom the answer. */
  words: Set<Word>;
  gaps: Gap[];
  /** What the answer is a kind of: 動物 in 吠える動物は. */
  kind: Word | null;
  category: Category | null;
  /** The word whose opposite is asked for. */
  opposite: Word | null;
}

const MAX_CUES = 24;
/** The word for the answer's kind fits the wrong choices too, and has signals of its own. */
const KIND_WEIGHT = 0.5;
/** Words that ask, and say nothing of the answer. */
const ASKING =
  /^(する|言う|いう|云う|言える|いえる|言われる|いわれる|呼ぶ|よぶ|呼ばれる|言い換える|言いかえる|言い方|呼び方|呼び名|名前|名称|総称|別名|言葉|単語|意味|意味する|表す|指す|教える)$/;
const OPPOSITE = /^(反対|逆|対|対義語|反対語|反意語|正反対|真逆)$/;
const INTERROGATIVE =
  /(何|なに|なん(?=で)|誰|だれ|どこ|何処|どれ|いつ)(から|まで|[がをにでとへ])(?![すし]|[い言][うっいえわ]|[呼よ][ぶびばん])/;
const DETERMINER = /(どんな|どの|何の|なんの|どういう|どのような)$/;
const OPEN_CASES: Record<Category | 'any', Case[]> = {
  place: ['NI', 'DE', 'HE', 'WO', 'KARA'],
  time: ['NI'],
  person: ['GA', 'WO', 'NI'],
  thing: ['GA', 'WO', 'DE', 'NI'],
  deed: ['GA', 'WO', 'DE'],
  any: ['GA', 'WO', 'DE', 'NI'],
};

/** Finds what a question tells of its answer. */
export async function readQuestion(knowledge: Knowledge, typed: string): Promise<Question> {
  const { lexicon } = knowledge;
  const text = tidy(typed);
  const words = await readWords(knowledge, text);
  const senses = await chooseSenses(knowledge, words);
  // The words that ask are those at the end. Before that, as in 勉強を教える人は, they tell.
  const contrary = words.findIndex(({ lemma }) => OPPOSITE.test(lemma));
  const last = words.findLastIndex((word, at) => !ASKING.test(word.lemma) && at !== contrary);

  const { focus, predicate, particle } = findFocus(text, words, last);
  const kind = focus < 0 || contrary > 0 ? null : (senses[focus] ?? compoundHead(lexicon, words[focus].lemma));
  const category = categoryOf(kind?.lemma ?? '', text.slice(words[last]?.end ?? 0), INTERROGATIVE.exec(text)?.[1]);

  const telling = words.flatMap((word, at) => (at > last || at === contrary || word.light ? [] : [at]));
  const terms = distinctTerms(
    telling.flatMap((at) =>
      termsOf(lexicon, words[at].lemma, senses[at]).map((term) => ({
        ...term,
        weight: term.weight * rarity(lexicon, term.word) * (at === focus ? KIND_WEIGHT : 1),
      })),
    ),
  )
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_CUES);
  const total = terms.reduce((sum, { weight }) => sum + weight, 0);
  const cues = terms.map((term) => ({ ...term, weight: term.weight / total }));

  const gaps = telling.flatMap((at) => {
    const cue = cues.find(({ word }) => word === senses[at] && word.kind !== 'NOUN');
    if (!cue) return [];
    const asked = at === predicate;
    const cases =
      asked && particle
        ? [caseOf(particle)]
        : openCases(
            cue.word,
            category,
            words.filter(({ head }) => head === at),
          );
    return [{ ...cue, cases, negated: words[at].negated, asked, marked: asked && !!particle }];
  });
  const opposite = (contrary > 0 && senses[contrary - 1]) || null;
  return { text, cues, words: new Set(senses.filter((word) => !!word)), gaps, kind, category, opposite };
}

/** The cases that a predicate has left. に stays open, since it so often marks a time: 雨の日に. */
function openCases(predicate: Word, category: Category | null, dependents: TextWord[]): Case[] {
  const filled = dependents.map(({ particle }) => caseOf(particle === 'は' ? 'が' : particle));
  const usual: Case[] = predicate.kind.startsWith('ADJ') ? ['GA'] : OPEN_CASES[category ?? 'any'];
  return usual.filter((name) => name === 'NI' || !filled.includes(name));
}

function caseOf(particle: string): Case {
  return CASES[PARTICLES.findIndex((known) => known === particle)];
}

/** The noun that names the answer's kind, the predicate that it stands with, and its particle if the question has it. */
function findFocus(
  text: string,
  words: TextWord[],
  last: number,
): { focus: number; predicate: number; particle?: string } {
  const predicateAfter = (offset: number) =>
    words.findIndex(({ kind, start }) => kind === 'predicate' && start >= offset);
  // 猫は何を食べる
  const interrogative = INTERROGATIVE.exec(text);
  const governor = interrogative ? predicateAfter(interrogative.index) : -1;
  if (interrogative && governor >= 0) return { focus: -1, predicate: governor, particle: interrogative[2] };
  // どんな動物が吠える
  const determined = words.findIndex(
    ({ kind, start }) => kind === 'noun' && DETERMINER.test(text.slice(Math.max(0, start - 5), start)),
  );
  if (determined >= 0) {
    const { particle, head } = words[determined];
    return { focus: determined, predicate: head, particle: caseOf(particle) && particle };
  }
  // 吠える動物は, 吠えるのは
  if (last < 0 || words[last].kind === 'predicate') return { focus: -1, predicate: last };
  const isNamed = !/^(の(?!こと|事|名|総称|別名|言い|呼び)|[にでとがへ](?!い|言)|から)/.test(
    text.slice(words[last].end),
  );
  const predicate = words.findLastIndex(({ kind }, at) => kind === 'predicate' && at < last);
  return { focus: isNamed ? last : -1, predicate };
}
