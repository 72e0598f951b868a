import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useQuery } from '../api/use-query.js';
import { type EntryFragment, SuggestDocument } from '../generated/operations.js';
import { Entry } from './entry.js';

interface Props {
  label: string;
  placeholder: string;
  value: string;
  nounsOnly?: boolean;
  autoFocus?: boolean;
  onInput(text: string): void;
  onPick(word: EntryFragment): void;
}

const SUGGESTIONS = 8;

/** The letters of a kana that an IME has not finished: the n of いn, on the way to いぬ. */
const UNFINISHED_KANA = /[a-zａ-ｚ]+$/;

/** Safari ends the composition before the key that ended it arrives, and marks that key only by this code. */
const belongsToIme = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

/** A text field that suggests words, as WAI-ARIA's combobox pattern has it. */
export function WordInput({ label, placeholder, value, nounsOnly, autoFocus, onInput, onPick }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [prefix, setPrefix] = useState('');
  const [active, setActive] = useState<EntryFragment>();
  const { data } = useQuery(SuggestDocument, prefix ? { text: prefix, first: 3 * SUGGESTIONS } : null);
  const words = (data?.search ?? []).filter((word) => !nounsOnly || word.__typename === 'Noun').slice(0, SUGGESTIONS);
  const index = words.findIndex((word) => word === active);

  useLayoutEffect(() => {
    // On a touch screen, focus would cover the page with a keyboard.
    if (autoFocus && matchMedia('(hover: hover)').matches) input.current?.focus();
  }, []);

  function suggest(text: string) {
    setPrefix(text.trim());
    setActive(undefined);
  }

  function pick(word: EntryFragment) {
    suggest('');
    onPick(word);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (belongsToIme(event)) return;
    if (event.key === 'ArrowDown' && !prefix) suggest(value);
    else if (event.key === 'ArrowDown') setActive(words[index + 1]);
    else if (event.key === 'ArrowUp') setActive(index < 0 ? words.at(-1) : words[index - 1]);
    else if (event.key === 'Enter' && index >= 0) pick(words[index]);
    else return void (['Enter', 'Escape'].includes(event.key) && suggest(''));
    event.preventDefault();
  }

  return (
    <div class="combobox">
      <input
        ref={input}
        role="combobox"
        lang="ja"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="search"
        required
        aria-label={label}
        aria-autocomplete="list"
        aria-controls={id}
        aria-expanded={words.length > 0}
        aria-activedescendant={index < 0 ? undefined : `${id}-${index}`}
        placeholder={placeholder}
        value={value}
        onInput={({ currentTarget: { value }, isComposing }) => {
          onInput(value);
          suggest(isComposing ? value.replace(UNFINISHED_KANA, '') : value);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => suggest('')}
      />
      <ul
        id={id}
        role="listbox"
        aria-label={label}
        hidden={words.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {words.map((word, at) => (
          <li id={`${id}-${at}`} role="option" class="entry" aria-selected={at === index} onClick={() => pick(word)}>
            <Entry word={word} />
          </li>
        ))}
      </ul>
    </div>
  );
}
