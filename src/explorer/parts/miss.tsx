import { useQuery } from '../api/use-query.js';
import { type EntryFragment, MissDocument, type MissQuery } from '../generated/operations.js';
import { formatScore, t } from '../language.js';
import { link, wordLink } from '../route.js';
import { Entry } from './entry.js';

/** The words inside the text and those nearly like it; failing those, the words that start as it does. */
function suggestionsOf({ ground, search, sameStart, plausibility }: MissQuery): EntryFragment[] {
  const isStatement = plausibility[0].score !== null;
  const close = [...(isStatement ? [] : search), ...ground.mentions.map(({ word }) => word)];
  return [...new Map((close.length > 0 ? close : sameStart).map((word) => [wordLink(word), word])).values()];
}

/** Says that the knowledge base does not have a text, and offers what it has instead. */
export function Miss({ text, heading: Heading = 'h1' }: { text: string; heading?: 'h1' | 'h2' }) {
  const { data, loading } = useQuery(MissDocument, { text, start: [...text][0] });
  const words = data ? suggestionsOf(data) : [];
  return (
    <section class="miss" aria-busy={loading}>
      <Heading>{t(`「${text}」は見つかりませんでした`, `“${text}” was not found`)}</Heading>
      {data && <Inference {...data.plausibility[0]} />}
      {words.length > 0 && (
        <div class="card">
          <p class="note">{t('もしかして', 'Did you mean')}</p>
          {words.map((word) => (
            <a class="entry" href={wordLink(word)}>
              <Entry word={word} />
            </a>
          ))}
        </div>
      )}
      <p class="note">
        {t(
          '名詞（犬）、述語（吠える）、事実（犬が吠える）を引けます。',
          'Look up a noun (犬), a predicate (吠える) or a fact (犬が吠える), in kanji or kana.',
        )}
        <br />
        <a href={link('ask', text)}>{t('質問として送る', 'Ask it as a question')}</a>
      </p>
    </section>
  );
}

/** A statement that was never seen can still be judged by the facts that are like it. */
function Inference({ score, evidence }: MissQuery['plausibility'][number]) {
  if (score === null) return null;
  return (
    <div class="card">
      <p class="note">
        {t('似た事実から推測した、もっともらしさ（0〜1）', 'Its plausibility, 0 to 1, judged by similar facts')}
        <b>{formatScore(score)}</b>
      </p>
      {evidence.map(({ text }) => (
        <a class="entry" href={link('fact', text)} lang="ja">
          {text}
        </a>
      ))}
    </div>
  );
}
