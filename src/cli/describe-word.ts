import { alignColumns } from '../common/align-columns.js';
import { UserError } from '../common/user-error.js';
import type { Word } from '../knowledge-base/tables.js';
import { sharedSlots } from '../queries/comparison.js';
import { caseFrame, commonSense } from '../queries/facts.js';
import { findWords } from '../queries/find-word.js';
import { type Knowledge, withKnowledge } from '../queries/knowledge.js';
import { neighbours } from '../queries/neighbours.js';
import { search } from '../queries/search.js';
import { factText, slotText } from '../queries/slot.js';
import type { Fact, Store } from '../store/store.js';

const SUGGESTIONS = 5;
const SHARED_SLOTS = 3;

const lemmas = (words: Word[]) => words.map(({ lemma }) => lemma).join('、');

/** A titled table. Empty without rows. */
function section(title: string, rows: string[][]): string {
  if (rows.length === 0) return '';
  return [title, ...alignColumns(rows).map((row) => `  ${row.join('  ')}`.trimEnd())].join('\n');
}

function heading({ lemma, reading, kind, count, variants }: Word): string {
  const name = reading && reading !== lemma ? `${lemma}（${reading}）` : `${lemma} `;
  const spellings = variants.length > 0 ? `, also written ${variants.join('、')}` : '';
  return `${name} ${kind.toLowerCase().replace('_', ' ')}, seen ${count.toLocaleString('en')}×${spellings}`;
}

function factRows({ lexicon }: Knowledge, facts: Fact[]): string[][] {
  const counts = facts.map(({ count }) => `${count.toLocaleString('en')}×`);
  const width = Math.max(...counts.map(({ length }) => length));
  return facts.map((fact, row) => [factText(lexicon, fact), fact.score.toFixed(3), counts[row].padStart(width)]);
}

async function nounSections(knowledge: Knowledge, noun: Word, first: number): Promise<string[]> {
  const [facts, similar, associated] = await Promise.all([
    commonSense(knowledge, noun, { first }),
    neighbours(knowledge, noun, 'similar', { first }),
    neighbours(knowledge, noun, 'associated', { first }),
  ]);
  const similarRows = similar.map(async ({ word, score }) => {
    const shared = await sharedSlots(knowledge, { a: noun, b: word, method: 'RECOMMENDED' }, SHARED_SLOTS);
    return [word.lemma, score.toFixed(3), shared.map((slot) => slotText(knowledge.lexicon, slot)).join('、')];
  });
  return [
    section('Common sense', factRows(knowledge, facts)),
    section('Similar, and what they share', await Promise.all(similarRows)),
    section('Associated', associated.length > 0 ? [[lemmas(associated.map(({ word }) => word))]] : []),
  ];
}

async function predicateSections(knowledge: Knowledge, predicate: Word, first: number): Promise<string[]> {
  const [facts, similar] = await Promise.all([
    caseFrame(knowledge, predicate, { first }),
    neighbours(knowledge, predicate, 'similar', { first }),
  ]);
  const similarRows = similar.map(({ word, score }) => [word.lemma, score.toFixed(3)]);
  return [section('Takes', factRows(knowledge, facts)), section('Similar', similarRows)];
}

/** A page about the word that the text most likely stands for. */
export async function describeWord(store: Store, text: string, first: number): Promise<string> {
  // The embedded store reads a table when it is first asked. Asking now lets it read these beside the words.
  const tables = store.read((graph) =>
    Promise.all([graph.facts([]), graph.edges('similar', []), graph.edges('associated', [])]),
  );
  const page = withKnowledge(store, async (knowledge) => {
    const [word, ...others] = await findWords(knowledge, text);
    if (!word) {
      const near = await search(knowledge, text, SUGGESTIONS);
      const hint = near.length > 0 ? ` Did you mean ${lemmas(near)}?` : '';
      throw new UserError(`The knowledge base has no word ${JSON.stringify(text)}.${hint}`);
    }
    const sections = await (word.kind === 'NOUN' ? nounSections : predicateSections)(knowledge, word, first);
    const homophones = others.filter(({ lemma }) => lemma !== word.lemma);
    if (homophones.length > 0) sections.push(`See also ${lemmas(homophones)}`);
    // Words come from a corpus, whose control characters a terminal would obey.
    return [heading(word), ...sections.filter(Boolean)].join('\n\n').replace(/[^\P{Cc}\n]/gu, '\uFFFD');
  });
  return (await Promise.all([page, tables]))[0];
}
