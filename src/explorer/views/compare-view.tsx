import { useState } from 'preact/hooks';
import { CompareDocument, type CompareQuery } from '../generated/operations.js';
import { formatScore, t } from '../language.js';
import { Bar } from '../parts/bar.js';
import { Chain } from '../parts/chain.js';
import { Miss } from '../parts/miss.js';
import { QueryView } from '../parts/query-view.js';
import { Slots } from '../parts/slots.js';
import { Try } from '../parts/try.js';
import { WordInput } from '../parts/word-input.js';
import { compareLink, link, type Route } from '../route.js';

const EXAMPLES = [
  ['犬', '猫'],
  ['電車', 'バス'],
  ['医者', '教師'],
  ['雨', '雪'],
];

export function CompareView({ subject: a, options }: Route) {
  const b = options.get('with')?.trim() ?? '';
  return (
    <div class="tool">
      <h1>{t('二つの名詞を比べる', 'Compare two nouns')}</h1>
      <PairForm key={b} pair={[a, b]} />
      {a && b ? (
        <QueryView operation={CompareDocument} variables={{ a, b }}>
          {({ compare, path, nouns }) =>
            compare ? <Comparison compare={compare} path={path} /> : <Miss heading="h2" text={nouns[0] ? b : a} />
          }
        </QueryView>
      ) : (
        <Try examples={EXAMPLES.map(([a, b]) => [`${a} ⇄ ${b}`, compareLink(a, b)])} />
      )}
    </div>
  );
}

function PairForm({ pair }: { pair: string[] }) {
  const [texts, setTexts] = useState(pair);
  const compare = ([a, b]: string[]) => a.trim() && b.trim() && location.assign(compareLink(a.trim(), b.trim()));
  const labels = [t('一つ目の名詞', 'First noun'), t('二つ目の名詞', 'Second noun')];
  function submit(event: Event) {
    event.preventDefault();
    compare(texts);
  }
  return (
    <form class="fields" onSubmit={submit}>
      {texts.map((text, side) => (
        <WordInput
          nounsOnly
          label={labels[side]}
          placeholder={labels[side]}
          value={text}
          autoFocus={side === pair.indexOf('')}
          onInput={(typed) => setTexts(texts.with(side, typed))}
          onPick={({ lemma }) => {
            setTexts(texts.with(side, lemma));
            compare(texts.with(side, lemma));
          }}
        />
      ))}
      <button class="primary">{t('比べる', 'Compare')}</button>
    </form>
  );
}

function Comparison({ compare, path }: { compare: NonNullable<CompareQuery['compare']>; path: CompareQuery['path'] }) {
  const [a, b] = [compare.a.lemma, compare.b.lemma];
  const columns = [
    { title: t(`${a}だけ`, `Only ${a}`), noun: a, slots: compare.onlyA },
    { title: t('どちらも', 'Both'), noun: a, slots: compare.shared },
    { title: t(`${b}だけ`, `Only ${b}`), noun: b, slots: compare.onlyB },
  ];
  return (
    <>
      <div class="versus">
        <a href={link('noun', a)} lang="ja">
          {a}
        </a>
        <p>
          <b>{formatScore(compare.similarity)}</b>
          <span class="meter">
            <Bar share={compare.similarity} />
          </span>
          <span class="note">{t('類似度（0〜1）', 'similarity, 0 to 1')}</span>
        </p>
        <a href={link('noun', b)} lang="ja">
          {b}
        </a>
      </div>
      <div class="thirds">
        {columns.map(({ title, noun, slots }) => (
          <section class="card" aria-label={title}>
            <h2>{title}</h2>
            <Slots noun={noun} slots={slots} />
          </section>
        ))}
      </div>
      {a !== b && (
        <section class="card path">
          <h2>{t('つながり', 'The path between them')}</h2>
          {path?.length ? (
            <Chain edges={path} />
          ) : (
            <p class="none">{t('短い道筋は見つかりませんでした', 'No short path was found')}</p>
          )}
        </section>
      )}
    </>
  );
}
