import { useEffect } from 'preact/hooks';
import { FindDocument, type FindQuery } from '../generated/operations.js';
import { Loading } from '../parts/loading.js';
import { Miss } from '../parts/miss.js';
import { QueryView } from '../parts/query-view.js';
import { compareLink, link, type Route, wordLink } from '../route.js';

/** The view that a typed text stands for. */
function destination(text: string, { noun, predicate, fact }: FindQuery): string | undefined {
  const words = [noun, predicate].filter((word) => word !== null).sort((a, b) => b.count - a.count);
  const exact = words.find(({ lemma, reading }) => lemma === text || reading === text);
  const parts = text.split(/[\s,、]+/);
  if (exact) return wordLink(exact);
  if (/[?？]$/.test(text)) return link('ask', text);
  if (fact) return link('fact', fact.text);
  if (parts.length === 2 && parts.every(Boolean)) return compareLink(parts[0], parts[1]);
  return words.length > 0 ? wordLink(words[0]) : undefined;
}

function Redirect({ to }: { to: string }) {
  useEffect(() => location.replace(to), [to]);
  return <Loading />;
}

export function SearchView({ subject: text }: Route) {
  return (
    <QueryView operation={FindDocument} variables={{ text }}>
      {(found) => {
        const to = destination(text, found);
        return to ? <Redirect to={to} /> : <Miss text={text} />;
      }}
    </QueryView>
  );
}
