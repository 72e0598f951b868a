import { hashText } from '../hash.js';
import { TRAITS } from './traits.js';
import type { Words } from './words.js';

const { LEXICAL, INDEPENDENT, PARTICLE, VERB, ADJECTIVE, AUXILIARY, PREFIX, ADVERBIAL } = TRAITS;
const { COMMA, OPENS, CLOSES, ENDS_SENTENCE } = TRAITS;

const lemmas = (list: string) => new Set(list.split(/\s+/).map(hashText));

/** IPADIC calls these independent even where they are auxiliary: 散歩する, 読むことができる. */
const LIGHT_PREDICATES = lemmas(
  'する できる 出来る ある なる ない 無い いる おる いく しれる 知れる いただく いただける 頂く 頂ける',
);
/** Everyday text puts these straight before a noun: 毎朝コーヒーを. */
const TIME_WORDS =
  lemmas(`今日 きょう 昨日 きのう 明日 あした 一昨日 おととい 明後日 あさって 今朝 けさ 今夜 今晩 昨夜 昨晩 ゆうべ
  今週 先週 来週 今月 先月 来月 今年 去年 来年 毎日 毎朝 毎晩 毎週 毎月 毎年 毎回 先日 最近 今度 普段 ふだん さっき`);

/**
 * Whether a bunsetsu starts at a word, where grammar alone can say. That saves time, and guards against the
 * treebanks' encyclopaedic prose, which seldom drops a particle (ご飯食べた) and keeps whole titles in one bunsetsu.
 * `seen` has the traits of the words since the last start.
 */
export function certainStart({ traits, lemma }: Words, word: number, seen: number): boolean | undefined {
  const before = traits[word - 1];
  const own = traits[word];
  if (!(seen & LEXICAL) || before & OPENS || own & (COMMA | CLOSES | ENDS_SENTENCE)) return false;
  if (own & PARTICLE && before & LEXICAL) return false;
  if (seen & ENDS_SENTENCE && !(before & CLOSES) && own & (INDEPENDENT | OPENS)) return true;
  if (!(own & INDEPENDENT && before & LEXICAL)) return undefined;

  const follows =
    own & (VERB | ADJECTIVE)
      ? !(before & (VERB | PREFIX)) && !LIGHT_PREDICATES.has(lemma[word])
      : before & (PARTICLE | AUXILIARY) || (before & ADVERBIAL && TIME_WORDS.has(lemma[word - 1]));
  return follows ? true : undefined;
}
