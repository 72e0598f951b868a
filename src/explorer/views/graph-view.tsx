import { GraphDocument } from '../generated/operations.js';
import { t } from '../language.js';
import { LazyGraph } from '../parts/lazy-graph.js';
import { Miss } from '../parts/miss.js';
import { QueryView } from '../parts/query-view.js';
import { link, type Route } from '../route.js';

export function GraphView({ subject: text }: Route) {
  return (
    <QueryView operation={GraphDocument} variables={{ text }}>
      {({ noun }) =>
        noun ? (
          <div class="enlarged">
            <div class="heading">
              <h1>{t(`「${noun.lemma}」に近い名詞`, `Nouns related to ${noun.lemma}`)}</h1>
              <a href={link('noun', noun.lemma)}>{t('常識を見る', 'Its common sense')} →</a>
            </div>
            <LazyGraph noun={noun} />
          </div>
        ) : (
          <Miss text={text} />
        )
      }
    </QueryView>
  );
}
