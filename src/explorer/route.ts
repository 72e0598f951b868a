import { signal } from '@preact/signals';

/** A view's URL is `#VIEW=SUBJECT&…`, as in `#noun=犬&method=PMI`, so the server needs no route for it. */
export interface Route {
  view: string;
  subject: string;
  options: URLSearchParams;
}

export type View = 'search' | 'noun' | 'predicate' | 'fact' | 'graph' | 'compare' | 'ask';

function readRoute(): Route {
  const options = new URLSearchParams(location.hash.slice(1));
  const [[view, subject] = ['', '']] = options;
  return { view, subject: subject.trim(), options };
}

export const route = signal(readRoute());
addEventListener('popstate', () => (route.value = readRoute()));

export const link = (view: View, subject = '', ...options: [string, string][]) =>
  `#${new URLSearchParams([[view, subject], ...options])}`;

export const wordLink = (word: { __typename: 'Noun' | 'Predicate'; lemma: string }) =>
  link(word.__typename === 'Noun' ? 'noun' : 'predicate', word.lemma);

export const compareLink = (a: string, b: string) => link('compare', a, ['with', b]);
