import { useQuery } from '../api/use-query.js';
import { type HeadwordFragment, SuggestDocument } from '../generated/operations.js';
import { formatCount, t } from '../language.js';
import { wordLink } from '../route.js';

/** A word that is far rarer than this one is not what the reader meant. */
const LEAST_SHARE = 0.05;

/** The head of a word's page, with links to the words that the reader may have meant: 橋 and 箸, 散歩 and 散歩する. */
export function Headword({ word, tags }: { word: HeadwordFragment; tags: string[] }) {
  const { lemma, reading, variants } = word;
  const { data } = useQuery(SuggestDocument, reading ? { text: reading, first: 20 } : null);
  const others = (data?.search ?? [])
    .filter((other) => other.reading === reading || other.lemma === `${lemma}する`)
    .filter((other) => ![lemma, ...variants].includes(other.lemma) && other.count >= LEAST_SHARE * word.count)
    .slice(0, 5);
  const count = formatCount(word.count);
  return (
    <div class="headword">
      <h1 lang="ja">{lemma}</h1>
      <div>
        <p class="reading" lang="ja">
          {reading !== lemma && reading}
        </p>
        <p class="details">
          {tags.map((tag) => (
            <span class="tag">{tag}</span>
          ))}
          <span>{t(`${count} 回出現`, `seen ${count} times`)}</span>
          {variants.length > 0 && (
            <span>
              {t('別表記', 'also written')} <span lang="ja">{variants.slice(0, 6).join('・')}</span>
            </span>
          )}
          {others.length > 0 && (
            <span class="others">
              {t('ほかの語', 'see also')}
              {others.map((other) => (
                <a href={wordLink(other)} lang="ja">
                  {other.lemma}
                </a>
              ))}
            </span>
          )}
        </p>
      </div>
    </div>
  );
}
