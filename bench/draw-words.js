import fc from 'fast-check';
import { openKnowledgeBase } from '../dist/knowledge-base/open-knowledge-base.js';
import { PARTICLES } from '../dist/mining/case.js';

const SAMPLE = 5000;

/** Rows drawn in proportion to their counts, the same ones in every run. */
function sampleRows(counts) {
  let total = 0;
  const ends = Float64Array.from(counts, (count) => (total += count));
  const points = fc.sample(fc.noBias(fc.nat(2 ** 30 - 1)), { seed: 1, numRuns: SAMPLE });
  return points.map((point) => {
    let [low, high] = [0, ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle] > (point / 2 ** 30) * total) high = middle;
      else low = middle + 1;
    }
    return low;
  });
}

function cycle(texts) {
  let next = 0;
  return () => texts[next++ % texts.length];
}

/** Functions that give the text of a noun, a predicate or a fact, as often as the corpus has it. */
export async function drawWords(kb) {
  const knowledgeBase = await openKnowledgeBase(kb);
  const [words, facts] = await Promise.all([knowledgeBase.table('words'), knowledgeBase.table('facts')]);
  const nouns = words.filter(({ kind }) => kind === 'NOUN');
  const lemmas = (part) => cycle(sampleRows(part.map(({ count }) => count)).map((row) => part[row].lemma));
  const factText = (row) =>
    words[facts.noun[row]].lemma + PARTICLES[facts.case[row]] + words[facts.predicate[row]].lemma;
  return {
    noun: lemmas(nouns),
    predicate: lemmas(words.slice(nouns.length)),
    fact: cycle(sampleRows(facts.count).map(factText)),
    /** The nouns with the longest rows, for the worst case. */
    commonestNouns: nouns
      .toSorted((a, b) => b.count - a.count)
      .slice(0, 1000)
      .map(({ lemma }) => lemma),
  };
}
