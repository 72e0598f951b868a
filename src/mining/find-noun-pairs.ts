import type { Phrase } from './phrase.js';
import type { Tokens } from './tokens.js';
import { OUTER_NOUNS } from './word-lists.js';

export type PairKind = 'of' | 'and' | 'kind';
type AddPair = (kind: PairKind, first: string, second: string) => void;

/** In AはBの一種だ the kind is B. */
const MEMBER = /^(一種|1種|一つ|1つ|ひとつ|仲間|一品種)$/;
const DEFINING = /^(?:な[のん])?(?:だ|です|である|であります|であり(?=、)|で(?=、))(?:[よね]*[。!、]|[よね]*$)/;
/** Longer lists are tables rather than prose, and their pairs grow as the square. */
const MAX_CONJUNCTS = 8;

/** Finds the nouns that are joined by の, coordinated, or said to be a kind of another. */
export function findNounPairs(phrases: Phrase[], tokens: Tokens, add: AddPair): void {
  for (const phrase of phrases) {
    const { head, link } = phrase;
    if (head === null || phrase.type !== 'noun' || !head.isNominal) continue;
    if (link === 'parallel') addConjuncts(phrase, add);
    else if (link === 'genitive') addEach('of', phrase, head, add);
    else if (link === 'example') addKind(phrase, head, add);
    else if (defines(phrase, head, tokens))
      addKind(phrase, MEMBER.test(tokens.slice(head.start, head.wordEnd)) ? ownerOf(head) : head, add);
  }
}

function addConjuncts(first: Phrase, add: AddPair): void {
  let conjunct = first;
  for (let n = 1; n < MAX_CONJUNCTS && conjunct.link === 'parallel' && conjunct.head !== null; n++) {
    conjunct = conjunct.head;
    if (conjunct.type === 'noun' && conjunct.lemma !== first.lemma) add('and', first.lemma, conjunct.lemma);
  }
}

/** Adds the pair for `first`, and for the nouns coordinated with it. */
function addEach(kind: PairKind, first: Phrase, second: Phrase, add: AddPair): void {
  if (second.type !== 'noun') return;
  for (let d = first.nearest; d !== null; d = d.farther) if (d.link === 'parallel') addEach(kind, d, second, add);
  if (first.type === 'noun' && first.lemma !== second.lemma) add(kind, first.lemma, second.lemma);
}

function addKind(example: Phrase, kind: Phrase | null, add: AddPair): void {
  if (kind === null || kind.term.class === 'name' || kind.time !== example.time) return;
  if (!OUTER_NOUNS.has(kind.lemma) && !OUTER_NOUNS.has(example.term.lemma)) addEach('kind', example, kind, add);
}

/** Whether the two make a plain statement AはBだ or AとはB。 */
function defines(topic: Phrase, complement: Phrase, tokens: Tokens): boolean {
  const marked = topic.link === 'topic' ? topic.particle === 'は' : topic.particle === 'と';
  if (!marked || complement.negated) return false;
  for (let d = complement.nearest; d !== null; d = d.farther) if (d.particle === 'が') return false;
  return (
    DEFINING.test(tokens.ending(complement)) ||
    (complement.head === null && topic.pause === 'comma' && tokens.ending(complement) === '。')
  );
}

function ownerOf(phrase: Phrase): Phrase | null {
  return phrase.nearest?.link === 'genitive' ? phrase.nearest : null;
}
