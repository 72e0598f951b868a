import { useState } from 'preact/hooks';
import { type ApiError, request } from '../api/request.js';
import { useQuery } from '../api/use-query.js';
import { GraphDocument, type NeighboursFragment, SharedDocument } from '../generated/operations.js';
import { formatScore, t } from '../language.js';
import { nameOfKind } from '../parts/edge-kind.js';
import { Failure } from '../parts/failure.js';
import { Loading } from '../parts/loading.js';
import { Slots } from '../parts/slots.js';
import { compareLink, link } from '../route.js';
import { Drawing } from './drawing.js';
import { layOut } from './lay-out.js';
import { type Edge, expand, type Node } from './network.js';

/** A noun among its similar and associated nouns. A click on one brings in its own. */
export function NounGraph({ root }: { root: NeighboursFragment }) {
  const start = () => layOut(expand({ nodes: [], edges: [] }, root));
  const [network, setNetwork] = useState(start);
  const [focus, setFocus] = useState(root.lemma);
  // Edges are only ever appended, so an index keeps its meaning.
  const [selected, setSelected] = useState(0);
  const [failure, setFailure] = useState<{ error: ApiError; node: Node }>();

  function open(node: Node) {
    setFailure(undefined);
    setFocus(node.lemma);
    setSelected(
      Math.max(
        0,
        network.edges.findIndex(({ to }) => to === node.lemma),
      ),
    );
    if (node.expanded) return;
    request(GraphDocument, { text: node.lemma }).then(
      ({ noun }) =>
        noun &&
        setNetwork((now) => (now.nodes.some(({ lemma }) => lemma === noun.lemma) ? layOut(expand(now, noun)) : now)),
      (error: ApiError) => setFailure({ error, node }),
    );
  }

  function reset() {
    setNetwork(start());
    setFocus(root.lemma);
    setSelected(0);
  }

  return (
    <>
      <p class="key">
        <span data-kind="SIMILAR">{nameOfKind('SIMILAR')}</span>
        <span data-kind="ASSOCIATED">{nameOfKind('ASSOCIATED')}</span>
        {network.nodes.some((node) => node.expanded && node.kind) ? (
          <button onClick={reset}>{t('元に戻す', 'Reset')}</button>
        ) : (
          <span class="note">{t('語をクリックで展開', 'Click a word to expand')}</span>
        )}
      </p>
      <Drawing network={network} focus={focus} selected={selected} onNode={open} onEdge={setSelected} />
      {failure ? (
        <Failure error={failure.error} retry={() => open(failure.node)} />
      ) : (
        <Shared key={selected} edge={network.edges[selected]} />
      )}
    </>
  );
}

function Shared({ edge: { from, to, kind, score } }: { edge: Edge }) {
  const { data, error, retry } = useQuery(SharedDocument, { a: from, b: to });
  if (error) return <Failure error={error} retry={retry} />;
  return (
    <div class="shared" aria-live="polite">
      <p>
        <span class="pair">
          <a href={link('noun', from)} lang="ja">
            {from}
          </a>
          {t(' と ', ' and ')}
          <a href={link('noun', to)} lang="ja">
            {to}
          </a>
          {t(' の共通点', ' share')}
        </span>
        <span class="note">
          {nameOfKind(kind)} {formatScore(score)}
        </span>
        <a href={compareLink(from, to)}>{t('比べる', 'Compare')} →</a>
      </p>
      {data ? <Slots noun={to} slots={data.compare?.shared ?? []} /> : <Loading />}
    </div>
  );
}
