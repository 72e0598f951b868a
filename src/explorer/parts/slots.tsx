import type { SlotFragment } from '../generated/operations.js';
import { t } from '../language.js';
import { link } from '../route.js';

/** Slots as chips, each of which opens the fact that it makes with the noun. */
export function Slots({ noun, slots }: { noun: string; slots: readonly SlotFragment[] }) {
  if (slots.length === 0) return <p class="none">{t('ありません', 'None')}</p>;
  return (
    <ul class="chips" lang="ja">
      {slots.map(({ case: name, text, predicate: { lemma } }) => (
        <li>
          <a class="chip" data-case={name} href={link('fact', noun + text)}>
            <b class="particle">{text.slice(0, -lemma.length)}</b>
            {lemma}
          </a>
        </li>
      ))}
    </ul>
  );
}
