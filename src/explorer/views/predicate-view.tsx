import { request } from '../api/request.js';
import { PredicateColumnDocument, PredicateDocument, type PredicateKind, type Voice } from '../generated/operations.js';
import { t } from '../language.js';
import { Headword } from '../parts/headword.js';
import { Miss } from '../parts/miss.js';
import { QueryView } from '../parts/query-view.js';
import { rankPredicates, Ranking } from '../parts/ranking.js';
import { FIRST, Sketch } from '../parts/sketch.js';
import type { Route } from '../route.js';

const TAGS: Record<PredicateKind | Exclude<Voice, 'ACTIVE'>, [string, string]> = {
  VERB: ['動詞', 'verb'],
  VERBAL_NOUN: ['サ変動詞', 'suru verb'],
  ADJECTIVE: ['形容詞', 'i-adjective'],
  ADJECTIVAL_NOUN: ['形容動詞', 'na-adjective'],
  PASSIVE: ['受身', 'passive'],
  CAUSATIVE: ['使役', 'causative'],
  CAUSATIVE_PASSIVE: ['使役受身', 'causative passive'],
};

export function PredicateView({ subject: text }: Route) {
  return (
    <QueryView operation={PredicateDocument} variables={{ text, first: FIRST }}>
      {({ predicate }) =>
        predicate ? (
          <>
            <Headword
              word={predicate}
              tags={[predicate.kind, predicate.voice].filter((tag) => tag !== 'ACTIVE').map((tag) => t(...TAGS[tag]))}
            />
            <div class="split narrow">
              <section>
                <div class="heading">
                  <h2>{t('格フレーム', 'Case frame')}</h2>
                  <span class="note">{t('この述語がとる名詞', 'The nouns that this predicate takes')}</span>
                </div>
                <Sketch
                  lists="noun"
                  facts={predicate}
                  load={async (of, first) =>
                    (await request(PredicateColumnDocument, { text, case: of, first })).predicate?.facts
                  }
                />
              </section>
              <Ranking
                title={t('似ている述語', 'Similar predicates')}
                note={t('同じ名詞をとる述語。反対語も含みます。', 'They take the same nouns, as opposites often do.')}
                items={rankPredicates(predicate.similar)}
              />
            </div>
          </>
        ) : (
          <Miss text={text} />
        )
      }
    </QueryView>
  );
}
