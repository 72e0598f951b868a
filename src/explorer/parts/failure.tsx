import { type ApiError, token } from '../api/request.js';
import { t } from '../language.js';

function headline(code: string): string {
  if (code === 'UNREACHABLE') return t('サーバーに接続できません', 'The server cannot be reached');
  if (code === 'UNAUTHENTICATED') {
    return token.value
      ? t('トークンが違います', 'That token was refused')
      : t('このサーバーにはトークンが必要です', 'This server needs a token');
  }
  return t('サーバーが答えられませんでした', 'The server could not answer');
}

export function Failure({ error: { code, message }, retry }: { error: ApiError; retry(): void }) {
  const needsToken = code === 'UNAUTHENTICATED';
  function submit(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (needsToken) token.value = String(new FormData(event.currentTarget).get('token')).trim();
    retry();
  }
  return (
    <form class="failure" onSubmit={submit}>
      <div role="alert">
        <h2>{headline(code)}</h2>
      </div>
      {needsToken ? (
        // Anything else cannot be sent in a header.
        <input name="token" type="password" required pattern="[ -~]+" aria-label={t('トークン', 'Token')} />
      ) : (
        <p>
          {code === 'UNREACHABLE'
            ? t('joshiki serve が動いているか確かめてください。', 'Check that joshiki serve is running.')
            : message}
        </p>
      )}
      <button class="primary">{needsToken ? t('続ける', 'Continue') : t('もう一度試す', 'Try again')}</button>
    </form>
  );
}
