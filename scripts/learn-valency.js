// Learns model/valency.json from text: `node scripts/learn-valency.js INPUT...`.
// It reads only cases that a particle marks, so the old model has next to no say in the new one.
import { writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { listInputs } from '../dist/corpus/list-inputs.js';
import { readInput } from '../dist/corpus/read-input.js';
import { Analyzer, loadAnalyzerData } from '../dist/language/analyzer.js';
import { normalize } from '../dist/language/normalize.js';
import { splitSentences } from '../dist/language/split-sentences.js';
import { readPhrases } from '../dist/mining/read-phrases.js';
import { Tokens } from '../dist/mining/tokens.js';
import { VALENCY_MODEL } from '../dist/mining/valency.js';

/** Their を is a path or a starting point, not an object. */
const MOTION = new Set(
  `走る 飛ぶ とぶ 歩く あるく 渡る わたる 通る とおる 出る でる 泳ぐ 流れる 登る のぼる 上る 下る 降りる おりる 曲がる 進む 回る まわる
  越える 去る 離れる 過ぎる 抜ける 這う 駆ける 漂う 舞う 滑る 転がる 散歩する 通過する 出発する 卒業する 移動する 旅行する 走行する
  飛行する 歩き回る 走り回る 飛び回る 横切る 通り過ぎる 飛び出す 向く 休む`.split(/\s+/),
);

const PEOPLE = new Set(
  '私 わたし 僕 ぼく 俺 彼 彼女 あなた 君 自分 みんな 人 父 母 男 女 子供 先生 トム さん たち'.split(' '),
);

const analyzer = new Analyzer(await loadAnalyzerData());
const tokens = new Tokens(analyzer);
/** How often each verb took each noun in each case. */
const seen = new Map();

for (const input of await listInputs(process.argv.slice(2))) {
  for await (const passages of readInput(input, {})) {
    for (const { text } of passages) splitSentences(normalize(text)).forEach(observe);
  }
}

function observe(sentence) {
  for (const { link, particle, head, term, isNominal } of readPhrases(tokens, analyzer.parse(sentence))) {
    if (link !== 'case' || !isNominal || head?.type !== 'verb' || !head.lemma) continue;
    if (head.voice !== 'active' || head.objectTakesGa) continue;
    const key = `${head.lemma}\t${particle}\t${term.lemma}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
  }
}

const rows = [...seen].map(([key, count]) => {
  const [verb, particle, noun] = key.split('\t');
  // Damped, so that one idiom does not decide a word's class.
  return { verb, particle, noun, weight: Math.sqrt(count) };
});

/** For each word, the share of the rows `among` that pass `test`; words with too little evidence are left out. */
function shares(word, among, test, least) {
  const sums = new Map();
  for (const row of rows.filter(among)) {
    const [passed, all] = sums.get(row[word]) ?? [0, 0];
    sums.set(row[word], [passed + (test(row) ? row.weight : 0), all + row.weight]);
  }
  return new Map([...sums].filter(([, [, all]]) => all >= least).map(([key, [passed, all]]) => [key, passed / all]));
}

const where = (map, test) => [...map].flatMap(([word, share]) => (test(share, word) ? [word] : [])).sort();
const isSubject = ({ particle }) => particle === 'が';
const isCore = ({ particle }) => particle === 'が' || particle === 'を';

const objectShare = shares('verb', isCore, (row) => !isSubject(row), 4);
const transitive = new Set(where(objectShare, (share, verb) => share >= 0.6 && !MOTION.has(verb)));

// People are mostly the subject of a transitive verb, animals now and then, and things hardly ever.
const agency = shares('noun', (row) => isCore(row) && transitive.has(row.verb), isSubject, 4);
// So are forces such as 風, but not of the verbs that people are the subject of.
const human = shares('verb', isSubject, ({ noun }) => PEOPLE.has(noun), 5);
const likeness = shares(
  'noun',
  (row) => isSubject(row) && human.has(row.verb),
  ({ verb }) => human.get(verb) >= 0.08,
  3,
);
const animate = new Set(where(agency, (share, noun) => share >= 0.2 && likeness.get(noun) >= 0.36));
const person = [...animate].filter((noun) => agency.get(noun) >= 0.4);
const animal = [...animate].filter((noun) => agency.get(noun) < 0.4);
const setting = shares(
  'noun',
  () => true,
  ({ particle }) => /^(に|で|へ|から)$/.test(particle),
  10,
);
const place = where(setting, (share, noun) => share >= 0.65 && !animate.has(noun));

const actors = shares(
  'verb',
  (row) => isSubject(row) && agency.has(row.noun),
  ({ noun }) => animate.has(noun),
  3,
);
const objectless = where(objectShare, (share, verb) => share < 0.25 || MOTION.has(verb));
const agentive = objectless.filter((verb) => actors.get(verb) >= 0.62);
const intransitive = objectless.filter((verb) => !agentive.includes(verb));

const deeds = new Set(agentive);
const doing = shares('noun', isSubject, ({ verb }) => deeds.has(verb) || MOTION.has(verb), 4);
const things = where(
  shares(
    'noun',
    () => true,
    () => true,
    15,
  ),
  (_, noun) => !animate.has(noun) && !place.includes(noun),
);
const mover = things.filter((noun) => doing.get(noun) >= 0.2);
const thing = things.filter((noun) => !mover.includes(noun));

const model = {
  verbs: { transitive: [...transitive], agentive, intransitive },
  nouns: { person, animal, mover, place, thing },
};
writeFileSync(VALENCY_MODEL, await format(JSON.stringify(model), { parser: 'json', printWidth: 120 }));
