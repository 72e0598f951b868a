import { useQuery } from '../api/use-query.js';
import { SuggestDocument } from '../generated/operations.js';
import { t } from '../language.js';
import { link, wordLink } from '../route.js';
import { Entry } from './entry.js';

const SUGGESTIONS = 8;

/** What to search for in place of a text: itself, and the words that it may be made of. */
function partsOf(text: string): string[] {
  const words = [...new Intl.Segmenter('ja', { granularity: 'word' }).segment(text)]
    .filter(({ segment, isWordLike }) => isWordLike && !/^\p{sc=Hiragana}$/u.test(segment))
    .map(({ segment }) => segment);
  return [...new Set([text, ...(words.length > 1 ? words : [[...text][0]])])].slice(0, 5);
}

function Suggestions({ text, first }: { text: string; first: number }) {
  const { data } = useQuery(SuggestDocument, { text, first });
  return data?.search.map((word) => (
    <li>
      <a class="entry" href={wordLink(word)}>
        <Entry word={word} />
      </a>
    </li>
  ));
}

/** Says that the knowledge base does not have a text, and offers what it has instead. */
export function Miss({ text, heading: Heading = 'h1' }: { text: string; heading?: 'h1' | 'h2' }) {
  const [whole, ...parts] = partsOf(text);
  const { data, loading } = useQuery(SuggestDocument, { text: whole, first: SUGGESTIONS });
  const instead = data?.search.length ? [whole] : parts;
  return (
    <section class="miss" aria-busy={loading}>
      <Heading>{t(`「${text}」は見つかりませんでした`, `“${text}” was not found`)}</Heading>
      {!loading && (
        <ul class="card" aria-label={t('もしかして', 'Did you mean')}>
          {instead.map((part) => (
            <Suggestions key={part} text={part} first={Math.ceil(SUGGESTIONS / instead.length)} />
          ))}
        </ul>
      )}
      <p class="note">
        {t(
          '漢字かかなで、名詞（犬）、述語（吠える）、事実（犬が吠える）を引けます。',
          'Look up a noun (犬), a predicate (吠える) or a fact (犬が吠える), in kanji or kana. ',
        )}
        <a href={link('ask', text)}>{t('質問として送る', 'Ask it as a question')}</a>
      </p>
    </section>
  );
}
