import { UserError } from '../common/user-error.js';
import { readText } from '../corpus/read-text.js';
import { normalize } from '../language/normalize.js';

/** The words of each line that has any, whatever separates or quotes them. `#` starts a comment line. */
async function readRows(path: string): Promise<{ line: number; words: string[] }[]> {
  const rows = normalize(await readText(path))
    .split('\n')
    .map((text, index) => ({ line: index + 1, words: [...(text.match(/[^\s,、;|"]+/g) ?? [])] }))
    .filter(({ words }) => words.length > 0 && !words[0].startsWith('#'));
  if (rows.length === 0) throw new UserError(`${path}: it holds no words.`);
  return rows;
}

/** The first word of each line. */
export async function readWordList(path: string): Promise<string[]> {
  return (await readRows(path)).map(({ words }) => words[0]);
}

export async function readAntonyms(path: string): Promise<[string, string][]> {
  const rows = await readRows(path);
  // Lines above the first pair are a title.
  const first = Math.max(
    0,
    rows.findIndex(({ words }) => words.length === 2),
  );
  return rows.slice(first).map(({ line, words }) => {
    if (words.length === 2) return [words[0], words[1]];
    throw new UserError(
      `${path}, line ${line}: expected two words, such as "開ける 閉める", but found ${words.length}.`,
    );
  });
}
