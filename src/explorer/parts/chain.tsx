import type { EdgeFragment } from '../generated/operations.js';
import { formatScore } from '../language.js';
import { link, wordLink } from '../route.js';
import { nameOfKind } from './edge-kind.js';

const Stop = ({ word }: { word: EdgeFragment['from'] }) => (
  <a class="stop" href={wordLink(word)} lang="ja">
    {word.lemma}
  </a>
);

/** Edges end to end, each starting where the last one ended. */
export function Chain({ edges }: { edges: readonly EdgeFragment[] }) {
  return (
    <p class="chain">
      <Stop word={edges[0].from} />
      {edges.map(({ kind, score, fact, to }) => (
        <>
          <span class="hop" data-kind={kind}>
            {fact ? (
              <a href={link('fact', fact.text)} lang="ja">
                {fact.text}
              </a>
            ) : (
              <span>{nameOfKind(kind)}</span>
            )}
            <span class="figure">{formatScore(score)}</span>
          </span>
          <Stop word={to} />
        </>
      ))}
    </p>
  );
}
