import { useState } from 'preact/hooks';
import type { ApiError } from '../api/request.js';
import type { Case, RowFragment } from '../generated/operations.js';
import { formatCount, formatScore, t } from '../language.js';
import { link } from '../route.js';
import { Bar } from './bar.js';
import { Examples } from './examples.js';
import { Failure } from './failure.js';

type Rows = readonly RowFragment[];

/** In the order of the columns, each with what it usually marks. */
const ROLES: Record<Case, [string, string]> = {
  GA: ['主体', 'subject'],
  WO: ['対象', 'object'],
  NI: ['相手・行き先', 'goal'],
  DE: ['場所・手段', 'place, means'],
  TO: ['相手', 'partner'],
  KARA: ['起点', 'source'],
  HE: ['方向', 'direction'],
  YORI: ['比較', 'comparison'],
  MADE: ['限度', 'limit'],
  NO: ['連体', 'genitive'],
};
const CASES = Object.keys(ROLES) as Case[];

const ROWS = 8;
const MORE_ROWS = 24;
/** The API's greatest `first`. */
const MOST_ROWS = 1000;

/** How many facts of each case to ask for: one more than is shown tells that there are more. */
export const FIRST = ROWS + 1;

interface Props {
  /** The side of each fact that the rows name. The other is the page's word. */
  lists: 'noun' | 'predicate';
  facts: Record<Case, Rows>;
  load(of: Case, first: number): Promise<Rows | undefined>;
}

/** A word's facts in a column for each particle. */
export function Sketch({ lists, facts, load }: Props) {
  const cases = CASES.filter((name) => facts[name].length > 0);
  if (cases.length === 0)
    return <p class="card none">{t('該当する事実はありません。', 'There are no facts to show.')}</p>;
  const top = Math.max(...cases.map((name) => facts[name][0].score));
  return (
    <div class="sketch">
      {cases.map((name) => (
        <Column key={name} name={name} lists={lists} firstRows={facts[name]} top={top} load={load} />
      ))}
    </div>
  );
}

function Column({
  name,
  lists,
  firstRows,
  top,
  load,
}: Omit<Props, 'facts'> & { name: Case; firstRows: Rows; top: number }) {
  const [more, setMore] = useState<{ of: Rows; rows: Rows; shown: number }>();
  const [error, setError] = useState<ApiError>();
  const { rows, shown } = more?.of === firstRows ? more : { rows: firstRows, shown: ROWS };
  const [{ noun, particle, predicate }] = firstRows;

  function showMore() {
    setError(undefined);
    const next = shown + Math.max(shown, MORE_ROWS);
    load(name, Math.min(next + 1, MOST_ROWS)).then(
      (rows = []) => setMore({ of: firstRows, rows, shown: next }),
      setError,
    );
  }

  return (
    <section class="card column" data-case={name}>
      <h3>
        <span lang="ja">
          {lists === 'predicate' ? noun.lemma : '…'}
          <b class="particle">{particle}</b>
          {lists === 'predicate' ? '…' : predicate.lemma}
        </span>
      </h3>
      <p class="row legend">
        <span class="text">{t(...ROLES[name])}</span>
        <span class="figure">{t('強さ', 'score')}</span>
        <span class="figure count">{t('回数', 'count')}</span>
      </p>
      <ol>
        {rows.slice(0, shown).map((fact) => (
          <Row key={fact.text} fact={fact} word={fact[lists].lemma} top={top} />
        ))}
      </ol>
      {error && <Failure error={error} retry={showMore} />}
      {!error && rows.length > shown && (
        <button class="more" onClick={showMore}>
          {t('もっと見る', 'Show more')}
        </button>
      )}
    </section>
  );
}

function Row({ fact, word, top }: { fact: RowFragment; word: string; top: number }) {
  const [open, setOpen] = useState(false);
  const label = t('例', 'e.g.');
  return (
    <li>
      <div class="row">
        <Bar share={fact.score / top} />
        <a class="text" href={link('fact', fact.text)} lang="ja">
          {word}
        </a>
        {fact.examples.length > 0 && (
          <button
            class="quote"
            aria-expanded={open}
            aria-label={`${label} ${fact.text}`}
            onClick={() => setOpen(!open)}
          >
            {label}
          </button>
        )}
        <span class="figure">{formatScore(fact.score)}</span>
        <span class="figure count">{formatCount(fact.count)}</span>
      </div>
      {open && <Examples fact={fact} />}
    </li>
  );
}
