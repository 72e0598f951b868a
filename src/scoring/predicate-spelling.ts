import { jaccard, simpson } from './overlap.js';

// What the spelling of two predicates says of their meaning.

const NEGATIVE_PREFIX = /^[不無非未]/;

/** No word has more, and the work of a request grows with them. */
const MAX_KANJI = 8;

export function kanjiOf(lemma: string): string[] {
  return [...new Set(lemma.match(/(?!々)\p{Script=Han}/gu))].slice(0, MAX_KANJI);
}

/** Without the する or だ that says nothing of which word it is. */
export function stemOf(lemma: string): string {
  return lemma.replace(/(?<=..)(する|だ)$/, '');
}

function overlap(a: string[], b: string[], measure: typeof jaccard): number {
  return measure(a.filter((part) => b.includes(part)).length, a.length, b.length);
}

/** 1 for 出す and 出版する. */
export function sharedKanji(a: string, b: string): number {
  return overlap(kanjiOf(a), kanjiOf(b), simpson);
}

/** Of two readings, by their pairs of kana: とっつかまえる and つかまえる. */
export function sharedSounds(a: string, b: string): number {
  const [own, theirs] = [a, b]
    .map(stemOf)
    .map((stem) => [...new Set([...stem].slice(1).map((_, i) => stem.slice(i, i + 2)))]);
  return overlap(own, theirs, jaccard);
}

/** Compounds that differ only in their first kanji are mostly opposites: 乗車する and 下車する. */
export function isMinimalPair(a: string, b: string): boolean {
  const [own, theirs] = [a, b].map(stemOf);
  const areCompounds = [own, theirs].every((stem) => /^\p{Script=Han}{2,}$/u.test(stem));
  return areCompounds && own[0] !== theirs[0] && own.slice(1) === theirs.slice(1);
}

/** 可能だ and 不可能だ. */
export function differsByNegativePrefix(a: string, b: string): boolean {
  const [shorter, longer] = [a, b].map(stemOf).sort((x, y) => x.length - y.length);
  return NEGATIVE_PREFIX.test(longer) && longer.slice(1) === shorter;
}

const UNDOING = /[いきぎしちびみりえけげせてねべめれ見着寝出](止む|やむ|損なう|損ねる|そびれる|忘れる|遅れる)$/;

/** One is the other's ending or failure: 降る and 降り止む, 乗る and 乗り遅れる. */
export function differsByUndoing(a: string, b: string): boolean {
  return a[0] === b[0] && UNDOING.test(a) !== UNDOING.test(b);
}
