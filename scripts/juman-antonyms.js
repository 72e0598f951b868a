// Prints the antonyms of JUMAN's dictionary as `joshiki build --antonyms` takes them: two words a line.
// Usage: node scripts/juman-antonyms.js [/usr/share/juman/dic/ContentW.dic] > antonyms.tsv
import { readFileSync } from 'node:fs';

const path = process.argv[2] ?? '/usr/share/juman/dic/ContentW.dic';

// An entry has 代表表記:押す/おす 反義:動詞:引く/ひく, with ; between several antonyms.
const ENTRY = /代表表記:([^/]+)\/[^"]*?反義:([^ "]+)/g;

const pairs = new Set();
for (const [, word, antonyms] of readFileSync(path, 'utf8').matchAll(ENTRY)) {
  for (const [, antonym] of antonyms.matchAll(/([^:;/]+)\//g)) {
    if (antonym !== word) pairs.add([word, antonym].sort().join('\t'));
  }
}
if (pairs.size === 0) {
  console.error(`${path} has no 反義 entry. It must be JUMAN's ContentW.dic, in UTF-8.`);
  process.exit(1);
}
console.log([...pairs].sort().join('\n'));
