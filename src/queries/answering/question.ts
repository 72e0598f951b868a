import type { Word } from '../../knowledge-base/tables.js';
import { type Case, CASES, PARTICLES } from '../../mining/case.js';
import { chooseSenses } from '../choose-senses.js';
import { compoundHead } from '../compound-parts.js';
import type { Knowledge } from '../knowledge.js';
import { rarity } from '../rarity.js';
import { readWords, type TextWord } from '../read-words.js';
import { tidy } from '../spelling.js';
import { type Category, categoryOf } from './category.js';
import { distinctTerms, T, type Term, termsOf } from './terms.js';

/** A predicate of the question, and the cases in which the answer could stand with it. */
export interface Gap extends Term {
  cases: readonly Case[];
  negated: boolean;
  /** Whether the question asks for this very slot: 差す in 雨の日に差すものは. */
  asked: boolean;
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
/** Words that ask, and say nothing of the answer. */
const ASKING =
  /^(言う|いう|云う|言える|いえる|言われる|いわれる|呼ぶ|よぶ|呼ばれる|言い換える|言いかえる|言い方|呼び方|呼び名|名前|名称|総称|別名|言葉|単語|意味|意味する|表す|指す|教える)$/;
const OPPOSITE = /^(反対|逆|対|対義語|反対語|反意語|正反対|真逆)$/;
const INTERROGATIVE = /(何|なに|なん(?=で)|誰|だれ|どこ|何処|どれ|いつ)(から|まで|[がをにでとへ])(?![すし]|[い言][うっいえわ]|[呼よ][ぶびばん])/;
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
  const words = await readWords(lexicon, text);
  const senses = await chooseSenses(knowledge, words);
  // 教える and 名前 ask only at the end: not in 勉強を教える人は.
  const asks = ({ lemma, start }: TextWord) =>
    ASKING.test(lemma) && (lemma !== '教える' || text.startsWith('教えて', start));
  const contrary = words.findIndex(({ lemma }) => OPPOSITE.test(lemma));
  const last = words.findLastIndex((word, at) => !asks(word) && at !== contrary && !/^(する|いう)$/.test(word.lemma));

  const { focus, predicate, particle } = findFocus(text, words, last);
  const kind = focus < 0 || contrary > 0 ? null : (senses[focus] ?? compoundHead(lexicon, words[focus].lemma));
  const category = categoryOf(kind?.lemma ?? '', text.slice(words[last]?.end ?? 0), INTERROGATIVE.exec(text)?.[1]);

  const telling = words.flatMap((word, at) => (at > last || at === contrary || word.light ? [] : [at]));
  const terms = distinctTerms(
    telling.flatMap((at) =>
      termsOf(lexicon, words[at].lemma, senses[at]).map(({ word, weight }) => ({
        word,
        weight: weight * rarity(lexicon, word) ** T.rar * (at === focus ? T.kind : 1),
      })),
    ),
  )
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_CUES);
  const total = terms.reduce((sum, { weight }) => sum + weight, 0);
  const cues = terms.map(({ word, weight }) => ({ word, weight: weight / total }));

  const gaps = telling.flatMap((at) => {
    const cue = cues.find(({ word }) => word === senses[at] && word.kind !== 'NOUN');
    if (!cue) return [];
    const filled = words.filter(({ head }) => head === at).map((word) => caseOf(word.particle === 'は' ? 'が' : word.particle));
    const open = cue.word.kind.startsWith('ADJ') ? ['GA' as const] : OPEN_CASES[category ?? 'any'];
    const free = open.filter((name) => !filled.includes(name) || name === 'NI');
    const cases = at === predicate && particle ? [caseOf(particle)] : free;
    return [{ ...cue, cases, negated: words[at].negated, asked: at === predicate }];
  });
  const opposite = (contrary > 0 && senses[contrary - 1]) || null;
  return { text, cues, words: new Set(senses.filter((word) => !!word)), gaps, kind, category, opposite };
}

function caseOf(particle: string): Case {
  return CASES[PARTICLES.findIndex((known) => known === particle)];
}

/** The noun that names the answer's kind, the predicate that it stands with, and its particle if the question has it. */
function findFocus(text: string, words: TextWord[], last: number): { focus: number; predicate: number; particle?: string } {
  const predicateAfter = (offset: number) => words.findIndex(({ kind, start }) => kind === 'predicate' && start >= offset);
  // 猫は何を食べる
  const interrogative = INTERROGATIVE.exec(text);
  const governor = interrogative ? predicateAfter(interrogative.index) : -1;
  if (interrogative && governor >= 0) return { focus: -1, predicate: governor, particle: interrogative[2] };
  // どんな動物が吠える
  const determined = words.findIndex(({ kind, start }) => kind === 'noun' && DETERMINER.test(text.slice(Math.max(0, start - 5), start)));
  if (determined >= 0) {
    const { particle, head } = words[determined];
    return { focus: determined, predicate: head, particle: caseOf(particle) && particle };
  }
  // 吠える動物は, 吠えるのは
  if (last < 0 || words[last].kind === 'predicate') return { focus: -1, predicate: last };
  const isNamed = !/^(の(?!こと|事|名|総称|別名|言い|呼び)|[にでとがへ](?!い|言)|から)/.test(text.slice(words[last].end));
  const predicate = words.findLastIndex(({ kind }, at) => kind === 'predicate' && at < last);
  return { focus: isNamed ? last : -1, predicate };
}
