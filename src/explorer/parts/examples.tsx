import type { RowFragment } from '../generated/operations.js';

type Fact = Pick<RowFragment, 'noun' | 'predicate' | 'examples'>;

/** The part of a predicate that does not inflect: 吠え, 散歩. */
const stemOf = (spelling: string) => spelling.replace(/(?<=.)(する|.)$/u, '');

/** Splits a sentence so that the fact's own words are at the odd places. */
function splitAtWords(sentence: string, { noun, predicate }: Fact): string[] {
  const words = [noun.lemma, ...noun.variants, ...[predicate.lemma, ...predicate.variants].map(stemOf)]
    // One kana would match all over the sentence.
    .filter((word) => !/^\p{sc=Hiragana}$/u.test(word))
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return words.length > 0 ? sentence.split(new RegExp(`(${words.join('|')})`)) : [sentence];
}

export function Examples({ fact }: { fact: Fact }) {
  return (
    <ul class="examples">
      {fact.examples.map(({ text, source }) => (
        <li>
          <span lang="ja">{splitAtWords(text, fact).map((part, at) => (at % 2 ? <mark>{part}</mark> : part))}</span>
          <cite>{source}</cite>
        </li>
      ))}
    </ul>
  );
}
