/** A longer stretch is cut, and a longer quotation is split as if it had no brackets. */
export const MAX_SENTENCE_LENGTH = 1000;

const OPENERS = '「『(【〈《〔[{“〝';
const CLOSERS = '」』)】〉》〕]}”〟';
const STOPS = '。!?.';

const [OPENER, CLOSER, STOP] = [1, 2, 3];
const ROLES = new Uint8Array(0x10000);
for (const character of OPENERS) ROLES[character.charCodeAt(0)] = OPENER;
for (const character of CLOSERS) ROLES[character.charCodeAt(0)] = CLOSER;
for (const character of STOPS) ROLES[character.charCodeAt(0)] = STOP;

/** A full stop, unless it is in an ellipsis, a number (3.14, 三.一四), a file name or a Latin abbreviation. */
const PERIOD =
  /(?<=[ぁ-ん)\]」』])\.(?!\.)|(?<=[^ -~〇一二三四五六七八九])\.(?![.\w])|(?<=[〇一二三四五六七八九]|[^ -~][\d.]{0,15}\d)\.(?![.\w〇一二三四五六七八九])/y;
/** A mark within a name or an address: Yahoo!ニュース, search?q=. */
const LATIN_MARK = /(?<=[\w/])[!?](?=[\wァ-ヶ])/y;
/** An exclamation or question that is quoted without brackets: 本当?と聞いた. */
const QUOTATIVE = /って|と(?:[、,一-龠]|い[うっいわ]|おも[うっいわ]|[かはも][、一-龠])/y;
/** A particle that carries a sentence on after a quotation, and is not the start of a word such as とても or もう. */
const CONTINUATION =
  / *(?:[を、,。.!?]|と(?!ても|ころ|うとう|にかく|りあえず|もかく|たん|きどき|つぜん|っさ)|って|など|なんて|の(?:よう|こと)|(?:[がにはもへのや]|に[はも]|から)(?![ぁ-ん])|で(?:あ|す|し)|だ[とっ。])/y;
const NEXT_QUOTATION = / *[「『]/y;

/**
 * Splits normalised text into sentences, without the spaces around them. A line break always ends one.
 * A full stop between a pair of brackets does not, and a bracket that has no partner is ignored.
 */
export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  for (const line of text.split('\n')) {
    let start = 0;
    for (const end of sentenceEnds(line)) {
      while (end - start > MAX_SENTENCE_LENGTH) start = add(sentences, line, start, forcedEnd(line, start));
      start = add(sentences, line, start, end);
    }
  }
  return sentences;
}

function add(sentences: string[], line: string, start: number, end: number): number {
  const sentence = line.slice(start, end).trim();
  if (sentence) sentences.push(sentence);
  return end;
}

/** One pass: every stop ends a sentence until a closing bracket shows that it was quoted, and takes it back. */
function sentenceEnds(line: string): number[] {
  const ends = [0];
  const unclosed: number[][] = [];
  for (let at = 0; at < line.length; at++) {
    const role = ROLES[line.charCodeAt(at)];
    if (role === 0) continue;
    if (role === OPENER) {
      const openers = (unclosed[OPENERS.indexOf(line[at])] ??= []);
      if (openers.push(at) > 2 * MAX_SENTENCE_LENGTH) openers.splice(0, MAX_SENTENCE_LENGTH);
    } else if (role === CLOSER) {
      const opener = unclosed[CLOSERS.indexOf(line[at])]?.pop() ?? -Infinity;
      if (at - opener < MAX_SENTENCE_LENGTH) {
        while (ends[ends.length - 1] > opener) ends.pop();
        if (quotationEndsSentence(line, ends[ends.length - 1], opener, at)) ends.push(at + 1);
      } else if (ends[ends.length - 1] === at && at > 0) {
        ends[ends.length - 1]++;
      }
    } else if (stopEndsSentence(line, at)) {
      while (at + 1 < line.length && ROLES[line.charCodeAt(at + 1)] === STOP) at++;
      if (line[at] === '。' || !matchesAt(QUOTATIVE, line, at + 1)) ends.push(at + 1);
    }
  }
  ends.push(line.length);
  return ends;
}

function stopEndsSentence(line: string, at: number): boolean {
  if (line[at] === '。') return true;
  return line[at] === '.' ? matchesAt(PERIOD, line, at) : !matchesAt(LATIN_MARK, line, at);
}

function quotationEndsSentence(line: string, start: number, opener: number, closer: number): boolean {
  const last = line[closer - 1];
  const standsAlone = opener === start || (opener === start + 1 && line[start] === ' ');
  // 「駅へ行く」「家に帰る」 are two utterances, but 「犬」「猫」 are a list.
  if (matchesAt(NEXT_QUOTATION, line, closer + 1)) return standsAlone && /[。!?.ぁ-ん]/.test(last);
  const finished = standsAlone ? STOPS.includes(last) : last === '。' && '」』'.includes(line[closer]);
  return finished && !matchesAt(CONTINUATION, line, closer + 1);
}

/** After the last comma or space within the limit; failing that at the limit, but not inside a surrogate pair. */
function forcedEnd(line: string, start: number): number {
  const stretch = line.slice(start, start + MAX_SENTENCE_LENGTH);
  const pause = Math.max(stretch.lastIndexOf('、'), stretch.lastIndexOf(' '), stretch.lastIndexOf('。'));
  if (pause > MAX_SENTENCE_LENGTH / 2) return start + pause + 1;
  return start + MAX_SENTENCE_LENGTH - (/[\ud800-\udbff]/.test(stretch[MAX_SENTENCE_LENGTH - 1]) ? 1 : 0);
}

function matchesAt(pattern: RegExp, line: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(line);
}
