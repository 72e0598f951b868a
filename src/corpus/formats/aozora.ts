import { InputError } from '../input-error.js';
import { splitLines } from '../split-lines.js';
import type { Document } from './reader.js';

// Each mark is also taken in half width, as it is after NFKC.
const NOTE = /(※?)[［[][＃#]([^［］[\]]*)[］\]]/g;
const MARKED_RUBY = /[｜|]([^｜|《》]*)《[^｜|《》]*》/g;
/** With kanji inside, these are a title's brackets, not a reading's. */
const RUBY = /《[^《》一-鿿]*》/g;
const HEADING = /見出し[］\]]/;
const RULE = /^-{10}/;
const LEGEND = /^.?テキスト中に現れる記号について/;
const COLOPHON = /^(翻訳の)?底本[：:]|^[［[][＃#]本文終わり/;
const LAST_LINE = /^このファイルは、インターネットの図書館/;
const BODY = /^(\s[^\s※].*。|「.*」)$/;
const MAX_TITLE_LINES = 8;

/** Aozora Bunko's text files, one or several joined: the body of each, without ruby, notes and headings. */
export async function* readAozora({ name, text }: Document): AsyncIterable<string[]> {
  let part = 'title' as 'title' | 'legend' | 'body' | 'colophon';
  let title: string[] = [];

  function read(line: string): string[] {
    if (part === 'legend') {
      if (RULE.test(line)) part = 'body';
      return [];
    }
    if (LEGEND.test(line) || COLOPHON.test(line)) {
      part = LEGEND.test(line) ? 'legend' : 'colophon';
      title = [];
      return [];
    }
    if (part === 'colophon') {
      if (LAST_LINE.test(line)) part = 'title';
      // Older files lack that last line.
      if (part === 'title' || !BODY.test(line)) return [];
      part = 'body';
    }
    if (part === 'body') return RULE.test(line) ? [] : [line];

    // The title and the author end at a blank line. An excerpt has neither, and starts with sentences.
    if (line.trim() === '' || RULE.test(line)) {
      if (title.length > 0) part = 'body';
      title = [];
      return [];
    }
    title.push(line);
    if (!/[。｡]/.test(line) && title.length <= MAX_TITLE_LINES) return [];
    part = 'body';
    return title.splice(0);
  }

  for await (const lines of splitLines(name, text)) yield lines.flatMap(read).map(withoutMarkup);
  if (part === 'legend') throw new InputError(name, 'it is truncated: it ends inside its header');
  yield title.map(withoutMarkup);
}

function withoutMarkup(line: string): string {
  if (HEADING.test(line) && !line.includes('。')) return '';
  // A note may quote a character that is itself a note.
  return line.replace(NOTE, noteText).replace(NOTE, noteText).replace(MARKED_RUBY, '$1').replace(RUBY, '');
}

/** After ※, a note describes a character outside Shift_JIS. */
function noteText(_: string, mark: string, note: string): string {
  if (mark === '') return '';
  const code = /U\+([0-9A-F]{4,5})/i.exec(note)?.[1];
  return code ? String.fromCodePoint(parseInt(code, 16)) : '〓';
}
