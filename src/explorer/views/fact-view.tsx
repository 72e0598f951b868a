import { type Exclusion, FactDocument, type FactQuery } from '../generated/operations.js';
import { formatCount, formatScore, t } from '../language.js';
import { Examples } from '../parts/examples.js';
import { Figures } from '../parts/figures.js';
import { Miss } from '../parts/miss.js';
import { QueryView } from '../parts/query-view.js';
import { rankPredicates, Ranking } from '../parts/ranking.js';
import { link, type Route } from '../route.js';

const EXCLUSIONS: Record<Exclusion, [string, string]> = {
  TOO_GENERAL: ['たいていの名詞に言えるので、常識には含めません', 'Not common sense: it could be said of most nouns'],
  TOO_RARE: ['回数が少ないので、常識には含めません', 'Not common sense: it was stated too seldom'],
};

export function FactView({ subject: text }: Route) {
  return (
    <QueryView operation={FactDocument} variables={{ text }}>
      {({ fact }) => (fact ? <Fact fact={fact} /> : <Miss text={text} />)}
    </QueryView>
  );
}

function Fact({ fact }: { fact: NonNullable<FactQuery['fact']> }) {
  const { noun, predicate, exclusion } = fact;
  return (
    <div class="fact" data-case={fact.case}>
      <h1 lang="ja">
        <a href={link('noun', noun.lemma)}>{noun.lemma}</a>
        <b class="particle">{fact.particle}</b>
        <a href={link('predicate', predicate.lemma)}>{predicate.lemma}</a>
      </h1>
      <p class="tag">
        {exclusion
          ? t(...EXCLUSIONS[exclusion])
          : t(`「${noun.lemma}」についての常識`, `Common sense about ${noun.lemma}`)}
      </p>
      <Figures
        figures={[
          [formatScore(fact.score), t('強さ', 'score')],
          [formatCount(fact.count), t('肯定の回数', 'times stated')],
          [formatCount(fact.negatedCount), t('否定の回数', 'times denied')],
        ]}
      />
      <div class="timeline">
        <Ranking
          title={t('その前に', 'Before')}
          note={t('先に起こりやすいこと', 'What tends to lead to it')}
          items={rankPredicates(fact.before)}
        />
        <p class="now" lang="ja" aria-hidden="true">
          <span>{fact.text}</span>
        </p>
        <Ranking
          title={t('その後に', 'After')}
          note={t('続いて起こりやすいこと', 'What tends to follow')}
          items={rankPredicates(fact.after)}
        />
      </div>
      <div class="halves">
        <Ranking
          title={t('言い換え', 'Paraphrases')}
          note={t('同じことを表す言い方', 'Other ways to say the same')}
          items={fact.paraphrases.map(({ fact: { text }, score }) => ({ text, score, href: link('fact', text) }))}
        />
        <Ranking
          title={t('機能表現', 'Function words')}
          note={t('よく伴う副詞・助動詞・助詞', 'Its usual adverbs, auxiliaries and particles')}
          items={[...fact.functionWords]}
        />
      </div>
      {fact.examples.length > 0 && (
        <section class="card">
          <h2>{t('用例', 'Examples')}</h2>
          <Examples fact={fact} />
        </section>
      )}
    </div>
  );
}
