import { formatScore, t } from '../language.js';
import { link } from '../route.js';
import { Bar } from './bar.js';

interface Props {
  title: string;
  note: string;
  items: { text: string; score: number; href?: string }[];
}

/** A card that lists texts by score. */
export function Ranking({ title, note, items }: Props) {
  const top = Math.max(1, ...items.map(({ score }) => score));
  return (
    <section class="card ranking" aria-label={title}>
      <h2>{title}</h2>
      <p class="note">{note}</p>
      {items.length === 0 && <p class="none">{t('見つかりませんでした', 'None found')}</p>}
      <ol>
        {items.map(({ text, score, href }) => (
          <li class="row">
            <Bar share={score / top} />
            <a class="text" href={href} lang="ja">
              {text}
            </a>
            <span class="figure">{formatScore(score)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export const rankPredicates = (ranked: readonly { predicate: { lemma: string }; score: number }[]) =>
  ranked.map(({ predicate: { lemma }, score }) => ({ text: lemma, score, href: link('predicate', lemma) }));
