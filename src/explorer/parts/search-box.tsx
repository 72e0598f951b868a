import { useState } from 'preact/hooks';
import { t } from '../language.js';
import { link, wordLink } from '../route.js';
import { WordInput } from './word-input.js';

export function SearchBox({ autoFocus }: { autoFocus?: boolean }) {
  const [text, setText] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    if (text.trim()) location.assign(link('search', text.trim()));
  };
  return (
    <form role="search" class="search" onSubmit={submit}>
      <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="9" cy="9" r="5.5" />
        <path d="m13 13 4 4" />
      </svg>
      <WordInput
        label={t('検索', 'Search')}
        placeholder={t('例：犬、ほえる、傘を差す', 'Search: 犬, ほえる, 傘を差す')}
        value={text}
        autoFocus={autoFocus}
        onInput={setText}
        onPick={(word) => location.assign(wordLink(word))}
      />
      <kbd aria-hidden="true">/</kbd>
    </form>
  );
}
