import { t } from '../language.js';

export const Loading = () => (
  <p class="loading" role="status" aria-busy>
    {t('読み込み中…', 'Loading…')}
  </p>
);
