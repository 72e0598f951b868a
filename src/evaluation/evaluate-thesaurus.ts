import { InputError } from '../corpus/input-error.js';
import type { FactTable, KnowledgeBase, Word } from '../knowledge-base/tables.js';
import { byFrequency } from '../queries/spelling.js';
import { fitDeletionCurve, generalSlots, PAPER_CURVE } from '../scoring/general-slots.js';
import { methodMatrix } from '../scoring/method-matrix.js';
import { overlapOptions, type PaperMethod } from '../scoring/methods.js';
import { MEASURES } from '../scoring/overlap.js';
import { similarityProfiles } from '../scoring/second-order.js';
import { slotOf } from '../scoring/slot.js';
import { selectRows } from '../scoring/sparse-matrix.js';
import { wordSimilarity } from '../scoring/word-similarity.js';
import { type AllPairs, allPairs, allSecondOrder, correlateAllPairs } from './all-pairs.js';
import { likeFrequency, sharedCharacters } from './baselines.js';
import type { Subject } from './subject.js';
import type { GoldOptions } from './read-gold.js';
import type { Report } from './report.js';
import { readThesaurus, senseSimilarity, type Thesaurus } from './thesaurus.js';

/** As many as Makabi and Yamamoto scored. */
const NOUNS = 1617;
/** What WordNet and 日本語語彙大系 call the concrete. */
const CONCRETE = ['physical_entity.n.01', '具体'];
const FEWEST_NOUNS = 4;

export interface ThesaurusOptions extends GoldOptions {
  /** Only the nouns with all their senses under this concept are scored. */
  under?: string;
}

export interface ThesaurusGold {
  nouns: Word[];
  /** Undefined when no concept limits the nouns. */
  concept?: string;
  ave: AllPairs;
  max: AllPairs;
}

/** The most frequent wholly concrete nouns, and the thesaurus's similarity of every two. */
export function thesaurusGold(thesaurus: Thesaurus, words: readonly Word[], under?: string): ThesaurusGold {
  const all = [...thesaurus.values()].flat();
  const concept = under ?? CONCRETE.find((name) => all.some((sense) => sense.includes(name)));
  const sensesOf = (word: Word) => (word.kind === 'NOUN' && thesaurus.get(word.lemma)) || [];
  const nouns = words
    .filter((word) => sensesOf(word).length > 0 && sensesOf(word).every((sense) => !concept || sense.includes(concept)))
    .sort(byFrequency)
    .slice(0, NOUNS);
  const senses = nouns.map(sensesOf);
  const [ave, max] = (['ave', 'max'] as const).map((kind) =>
    allPairs(nouns.length, (a, b) => senseSimilarity(senses[a], senses[b])[kind]),
  );
  return { nouns, concept, ave, max };
}

/** Makabi and Yamamoto's table 2, with the default and two trivial baselines. */
export async function evaluateThesaurus(
  { knowledgeBase, knowledge }: Subject,
  path: string,
  options: ThesaurusOptions = {},
): Promise<Report[]> {
  const { words } = knowledge.lexicon;
  const { nouns, concept, ave, max } = thesaurusGold(await readThesaurus(path, options), words, options.under);
  const chosen = `${nouns.length.toLocaleString('en')} nouns${concept ? ` wholly under ${concept}` : ''}`;
  if (nouns.length < FEWEST_NOUNS) {
    throw new InputError(path, `the knowledge base has ${chosen} from it, and scoring needs ${FEWEST_NOUNS}.`);
  }
  const row = (method: string, measure: string, score: (a: number, b: number) => number) => {
    const direct = allPairs(nouns.length, score);
    const second = allSecondOrder(direct);
    return {
      method,
      measure,
      'direct ave': correlateAllPairs(direct, ave),
      'direct max': correlateAllPairs(direct, max),
      'second-order ave': correlateAllPairs(second, ave),
      'second-order max': correlateAllPairs(second, max),
    };
  };

  const ids = nouns.map(({ id }) => id);
  const vectors = await knowledge.graph.vectors(ids);
  const rows = [
    row('Default', 'vectors', (a, b) =>
      wordSimilarity(nouns[a], nouns[b], vectors[a].similarity, vectors[b].similarity),
    ),
  ];
  for (const [name, method, facts] of await paperMethods(knowledgeBase)) {
    const matrix = selectRows(methodMatrix(facts, words.length, method), ids);
    for (const measure of MEASURES) {
      const profiles = similarityProfiles(matrix, matrix, overlapOptions(method, measure));
      rows.push(row(name, measure, (a, b) => profiles[a][b]));
    }
  }
  rows.push(row('Trivial', 'shared characters', (a, b) => sharedCharacters(nouns[a].lemma, nouns[b].lemma)));
  rows.push(row('Trivial', 'like frequency', (a, b) => likeFrequency(nouns[a], nouns[b])));
  const notes = [`Pearson's r with Wu-Palmer similarity, over all pairs of the most frequent ${chosen}.`];
  return [{ title: 'Noun similarity against a thesaurus', notes, rows }];
}

/** A knowledge base stores the deletions of one curve. Those of the other are worked out on the facts that it kept. */
async function paperMethods(knowledgeBase: KnowledgeBase): Promise<[string, PaperMethod, FactTable][]> {
  const { nouns, predicates, parameters } = knowledgeBase.manifest;
  const facts = await knowledgeBase.table('facts');
  const counts = methodMatrix({ ...facts, general: new Uint8Array() }, nouns + predicates, 'MAKABI');
  const deletedBy = (curve: 'paper' | 'fitted') => {
    if (curve === parameters.deletionCurve) return facts;
    const isGeneral = generalSlots(counts, curve === 'paper' ? PAPER_CURVE : fitDeletionCurve(counts));
    const slot = (id: number) => slotOf(facts.case[id], facts.predicate[id]);
    return { ...facts, general: facts.general.map((_, id) => Number(isGeneral(facts.noun[id], slot(id)))) };
  };
  return [
    ['TF', 'TF', facts],
    ['PMI', 'PMI', facts],
    ["Proposed, paper's curve", 'MAKABI', deletedBy('paper')],
    ['Proposed, fitted curve', 'MAKABI', deletedBy('fitted')],
  ];
}
