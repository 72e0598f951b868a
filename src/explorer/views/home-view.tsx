import { useQuery } from '../api/use-query.js';
import { HomeDocument, type HomeQuery, SuggestDocument } from '../generated/operations.js';
import { formatCount, t } from '../language.js';
import { Bar } from '../parts/bar.js';
import { Figures } from '../parts/figures.js';
import { QueryView } from '../parts/query-view.js';
import { SearchBox } from '../parts/search-box.js';
import { Try } from '../parts/try.js';
import { compareLink, link, wordLink } from '../route.js';

const GLOSSES: Record<string, string> = {
  犬: 'dog',
  傘: 'umbrella',
  電車: 'train',
  雨: 'rain',
  猫: 'cat',
  医者: 'doctor',
};
const EXAMPLES = { nouns: Object.keys(GLOSSES), predicate: '飲む', fact: 'ブレーキを踏む' };
const CARDS = 4;

export function HomeView() {
  return (
    <div class="home">
      <h1>{t('だれもが知っていることを、引く。', 'Look up what everybody knows.')}</h1>
      <p class="lead">
        {t(
          '犬は吠える。雨は降る。日本語の文章から集めた、ことばの常識です。',
          'Dogs bark. Rain falls. Common sense, mined from Japanese text.',
        )}
      </p>
      <SearchBox autoFocus />
      <QueryView operation={HomeDocument} variables={EXAMPLES}>
        {(data) => <Showcase {...data} />}
      </QueryView>
    </div>
  );
}

/** Shows only the examples that this knowledge base has. */
function Showcase({ knowledgeBase, nouns, predicate, fact }: HomeQuery) {
  const known = nouns.filter((noun) => noun !== null).filter((noun) => noun.commonSense.length > 0);
  // One built from a special field may have none of them, but it has words that begin with a common sound.
  const { data } = useQuery(SuggestDocument, known.length === 0 ? { text: 'し', first: 6 } : null);
  const examples = (data?.search ?? []).map((word): [string, string] => [word.lemma, wordLink(word)]);
  for (const { lemma } of known.slice(CARDS)) examples.push([lemma, link('noun', lemma)]);
  if (predicate) examples.push([predicate.lemma, link('predicate', predicate.lemma)]);
  if (fact) examples.push([fact.text, link('fact', fact.text)]);
  const [a, b] = [known.at(0)?.lemma, known.at(0)?.similar.at(0)?.noun.lemma];
  if (a && b) examples.push([`${a} ⇄ ${b}`, compareLink(a, b)]);

  return (
    <>
      <Try examples={examples} />
      <div class="previews">
        {known.slice(0, CARDS).map((noun) => (
          <Preview noun={noun} />
        ))}
      </div>
      <Figures
        figures={[
          [formatCount(knowledgeBase.facts), t('事実', 'facts')],
          [formatCount(knowledgeBase.nouns), t('名詞', 'nouns')],
          [formatCount(knowledgeBase.predicates), t('述語', 'predicates')],
          [formatCount(knowledgeBase.sentences), t('読んだ文', 'sentences read')],
        ]}
      />
    </>
  );
}

function Preview({ noun }: { noun: NonNullable<HomeQuery['nouns'][number]> }) {
  const { lemma, reading, commonSense, similar } = noun;
  return (
    <a class="card preview" href={link('noun', lemma)}>
      <h2>
        <span lang="ja">{lemma}</span> <small>{t(reading ?? '', GLOSSES[lemma] ?? '')}</small>
      </h2>
      <ol lang="ja">
        {commonSense.map((fact) => (
          <li class="row" data-case={fact.case}>
            <Bar share={fact.score / commonSense[0].score} />
            <span class="text">
              <b class="particle">{fact.particle}</b>
              {fact.predicate.lemma}
            </span>
          </li>
        ))}
      </ol>
      {similar.length > 0 && (
        <p class="note">
          {t('似ている', 'like')} <span lang="ja">{similar.map(({ noun }) => noun.lemma).join('・')}</span>
        </p>
      )}
    </a>
  );
}
