import { t } from '../language.js';

/** Examples to click. */
export function Try({ examples }: { examples: [text: string, href: string][] }) {
  return (
    <p class="chips try">
      {examples.length > 0 && <span class="note">{t('たとえば', 'Try')}</span>}
      {examples.map(([text, href]) => (
        <a class="chip" href={href} lang="ja">
          {text}
        </a>
      ))}
    </p>
  );
}
