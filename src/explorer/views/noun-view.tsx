import { request } from '../api/request.js';
import { type Method, NounColumnDocument, NounDocument } from '../generated/operations.js';
import { t } from '../language.js';
import { Headword } from '../parts/headword.js';
import { LazyGraph } from '../parts/lazy-graph.js';
import { Miss } from '../parts/miss.js';
import { QueryView } from '../parts/query-view.js';
import { FIRST, Sketch } from '../parts/sketch.js';
import { link, type Route } from '../route.js';

type Label = [japanese: string, english: string];

const METHODS: Record<Method, { name: Label; note: Label }> = {
  RECOMMENDED: {
    name: ['おすすめ', 'Typical'],
    note: ['よく言われ、この語らしい順', 'Often said, and particular to this noun'],
  },
  TF: { name: ['頻度', 'Frequency'], note: ['回数の多い順（正規化 TF）', 'By count (normalised term frequency)'] },
  PMI: {
    name: ['PMI', 'PMI'],
    note: ['自己相互情報量で絞り、回数の多い順', 'By count, without those of low mutual information'],
  },
  MAKABI: {
    name: ['Makabi', 'Makabi'],
    note: [
      '多くの名詞に付く述語を除く（Makabi・Yamamoto）',
      'Without the predicates that many nouns take (Makabi and Yamamoto)',
    ],
  },
};
const NAMES = Object.keys(METHODS) as Method[];

export function NounView({ subject: text, options }: Route) {
  const method = NAMES.find((name) => name === options.get('method')) ?? 'RECOMMENDED';
  return (
    <QueryView operation={NounDocument} variables={{ text, method, first: FIRST }}>
      {({ noun }) =>
        noun ? (
          <>
            <Headword word={noun} tags={[t('名詞', 'noun')]} />
            {noun.similar.length > 0 && (
              <a class="nearby" href={link('graph', noun.lemma)}>
                {t('近い名詞', 'Related')}:{' '}
                <span lang="ja">
                  {noun.similar
                    .slice(0, 4)
                    .map(({ noun }) => noun.lemma)
                    .join('・')}
                </span>{' '}
                →
              </a>
            )}
            <div class="split">
              <section>
                <div class="heading">
                  <h2>{t('常識', 'Common sense')}</h2>
                  <span class="note">{t(...METHODS[method].note)}</span>
                  <div class="segments" role="group" aria-label={t('並べ方', 'Ranking')}>
                    {NAMES.map((name) => (
                      <a href={link('noun', text, ['method', name])} aria-current={name === method}>
                        {t(...METHODS[name].name)}
                      </a>
                    ))}
                  </div>
                </div>
                <Sketch
                  lists="predicate"
                  facts={noun}
                  load={async (of, first) =>
                    (await request(NounColumnDocument, { text, method, case: of, first })).noun?.commonSense
                  }
                />
              </section>
              <section class="beside">
                <div class="heading">
                  <h2>{t('近い名詞', 'Related nouns')}</h2>
                  <a href={link('graph', noun.lemma)}>{t('大きく表示', 'Enlarge')} →</a>
                </div>
                <LazyGraph noun={noun} />
              </section>
            </div>
          </>
        ) : (
          <Miss text={text} />
        )
      }
    </QueryView>
  );
}
