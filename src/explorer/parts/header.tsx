import { useEffect } from 'preact/hooks';
import { language, switchLanguage, t } from '../language.js';
import { link, route } from '../route.js';
import { switchTheme, theme } from '../theme.js';
import { graphiqlLink } from './query-view.js';
import { SearchBox } from './search-box.js';

function focusSearch(event: KeyboardEvent) {
  if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  document.querySelector<HTMLElement>('[role=search] input')?.focus();
}

export function Header({ withSearch }: { withSearch: boolean }) {
  const { view, subject } = route.value;
  useEffect(() => {
    addEventListener('keydown', focusSearch);
    return () => removeEventListener('keydown', focusSearch);
  }, []);

  return (
    <header class="top">
      <a class="brand" href="#">
        <span class="seal" lang="ja">
          常識
        </span>
        <span class="name">joshiki</span>
      </a>
      {withSearch && <SearchBox key={view + subject} />}
      <nav>
        <a href={link('compare')} aria-current={view === 'compare'}>
          {t('比べる', 'Compare')}
        </a>
        <a href={link('ask')} aria-current={view === 'ask'}>
          {t('質問する', 'Ask')}
        </a>
        <a href={graphiqlLink.value} title={t('この画面のクエリを開く', 'Open this view’s query')}>
          GraphiQL
        </a>
        <button onClick={switchLanguage} lang={language.value === 'ja' ? 'en' : 'ja'}>
          {t('EN', '日本語')}
        </button>
        <button onClick={switchTheme} aria-label={t('ダークモード', 'Dark mode')} aria-pressed={theme.value === 'dark'}>
          <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
            <circle cx="10" cy="10" r="7" />
            <path d="M10 3a7 7 0 0 1 0 14z" fill="currentColor" />
          </svg>
        </button>
      </nav>
    </header>
  );
}
