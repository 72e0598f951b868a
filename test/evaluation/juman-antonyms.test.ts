import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/common/package-path.js';
import { scratchFolder } from '../run-cli.js';

const dictionary = join(scratchFolder(), 'ContentW.dic');

test("JUMAN's antonyms become one line for each pair", () => {
  const meanings = [
    '代表表記:押す/おす 反義:動詞:引く/ひく',
    '代表表記:犬/いぬ カテゴリ:動物',
    '代表表記:引く/ひく 自他動詞:自:引ける/ひける 反義:動詞:押す/おす;動詞:足す/たす ドメイン:教育・学習',
  ];
  writeFileSync(dictionary, meanings.map((meaning) => `(動詞 ((意味情報 "${meaning}")))\n`).join(''));
  const output = execFileSync(process.execPath, [packagePath('scripts/juman-antonyms.js'), dictionary], {
    encoding: 'utf8',
  });
  expect(output).toBe('引く\t押す\n引く\t足す\n');
});
