import { AskDocument, type AskQuery } from '../generated/operations.js';
import { formatScore, t } from '../language.js';
import { Bar } from '../parts/bar.js';
import { Chain } from '../parts/chain.js';
import { QueryView } from '../parts/query-view.js';
import { Try } from '../parts/try.js';
import { link, type Route } from '../route.js';

const EXAMPLES = [
  ['雨の日に差すものは？', ''],
  ['吠える動物は？', ''],
  ['病気を治す人は？', '医者、漁師、大工、歌手'],
];

const askLink = (question: string, choices: string) =>
  choices ? link('ask', question, ['choices', choices]) : link('ask', question);

/** At commas; or, where there are none, at spaces. */
const splitChoices = (typed: string) =>
  typed
    .split(/[,，、､]/.test(typed) ? /[,，、､]/ : /\s/)
    .map((choice) => choice.trim())
    .filter(Boolean);

function submit(event: Event & { currentTarget: HTMLFormElement }) {
  event.preventDefault();
  const [question, choices] = [...new FormData(event.currentTarget).values()].map((value) => String(value).trim());
  location.assign(askLink(question, choices));
}

export function AskView({ subject: question, options }: Route) {
  const typed = options.get('choices') ?? '';
  const choices = splitChoices(typed);
  const choicesLabel = t('選択肢（省略可。「、」で区切る）', 'Choices (optional, with commas)');
  return (
    <div class="tool ask">
      <h1>{t('常識で答える', 'Ask a common-sense question')}</h1>
      <form key={typed} class="fields" autocomplete="off" onSubmit={submit}>
        <input
          name="question"
          lang="ja"
          required
          defaultValue={question}
          aria-label={t('質問', 'Question')}
          placeholder={t('質問', 'A question in Japanese')}
        />
        <input name="choices" lang="ja" defaultValue={typed} aria-label={choicesLabel} placeholder={choicesLabel} />
        <button class="primary">{t('質問する', 'Ask')}</button>
      </form>
      {question ? (
        <QueryView operation={AskDocument} variables={{ question, choices: choices.length > 0 ? choices : null }}>
          {({ answer }) => <Answers answers={answer} />}
        </QueryView>
      ) : (
        <Try examples={EXAMPLES.map(([question, choices]) => [question, askLink(question, choices)])} />
      )}
    </div>
  );
}

function Answers({ answers }: { answers: AskQuery['answer'] }) {
  if (answers.length === 0) {
    return (
      <p class="card none">
        {t(
          '答えが見つかりませんでした。別のことばで聞いてみてください。',
          'No answer was found. Try other words, in Japanese.',
        )}
      </p>
    );
  }
  return (
    <ol class="answers">
      {answers.map(({ text, score, noun, evidence }) => (
        <li class="card">
          <div>
            <h2 lang="ja">
              <a href={noun ? link('noun', noun.lemma) : undefined}>{text}</a>
            </h2>
            <p class="score">
              <span class="meter">
                <Bar share={score} />
              </span>
              <span class="figure">{formatScore(score)}</span>
            </p>
          </div>
          <div class="evidence">
            {evidence.map((edge) => (
              <Chain edges={[edge]} />
            ))}
            {evidence.length === 0 && <p class="none">{t('直接の根拠はありません', 'No direct evidence')}</p>}
          </div>
        </li>
      ))}
    </ol>
  );
}
