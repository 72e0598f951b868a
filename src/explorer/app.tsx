import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from './language.js';
import { Header } from './parts/header.js';
import { type Route, route, type View } from './route.js';
import { AskView } from './views/ask-view.js';
import { CompareView } from './views/compare-view.js';
import { FactView } from './views/fact-view.js';
import { GraphView } from './views/graph-view.js';
import { HomeView } from './views/home-view.js';
import { NounView } from './views/noun-view.js';
import { PredicateView } from './views/predicate-view.js';
import { SearchView } from './views/search-view.js';

const VIEWS: Record<View, FunctionComponent<Route>> = {
  search: SearchView,
  noun: NounView,
  predicate: PredicateView,
  fact: FactView,
  graph: GraphView,
  compare: CompareView,
  ask: AskView,
};

/** These have a form of their own, so they need no subject. */
const FORMS = ['compare', 'ask'];

export function App() {
  const { view, subject, options } = route.value;
  const atHome = !Object.hasOwn(VIEWS, view) || !(subject || FORMS.includes(view));
  const Page = atHome ? HomeView : VIEWS[view as View];
  const page = `${view}=${subject}`;
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    document.title = subject ? `${subject} · joshiki` : 'joshiki 常識';
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    // A history entry has no state on its first visit. On later ones, the browser restores the scroll position.
    if (!history.state) scrollTo(0, 0);
    history.replaceState({}, '');
  }, [page]);

  return (
    <>
      <Header withSearch={!atHome} />
      <main key={page} ref={main} tabIndex={-1}>
        <Page view={view} subject={subject} options={options} />
      </main>
      <footer>
        <span>
          {t(
            'テキストから自動で集めた知識です。誤りや偏りを含みます。',
            'Mined from text by a program, so it has that text’s errors and biases.',
          )}
        </span>
        <a href="licenses.txt">{t('ライセンス', 'Licences')}</a>
      </footer>
    </>
  );
}
