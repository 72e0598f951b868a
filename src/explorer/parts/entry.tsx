import type { EntryFragment } from '../generated/operations.js';
import { formatCount, t } from '../language.js';

/** A word as one line of a list of suggestions. */
export function Entry({ word }: { word: EntryFragment }) {
  return (
    <>
      <b lang="ja">{word.lemma}</b>
      <span class="reading" lang="ja">
        {word.reading !== word.lemma && word.reading}
      </span>
      <span class="tag">{word.__typename === 'Noun' ? t('名詞', 'noun') : t('述語', 'predicate')}</span>
      <span class="figure">{formatCount(word.count)}</span>
    </>
  );
}
