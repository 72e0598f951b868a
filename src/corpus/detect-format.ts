import { stripVTControlCharacters } from 'node:util';
import { detectTreebankFormat } from '../language/treebank/treebank-reader.js';
import { extensionOf } from './file-names.js';
import { parseObservation, splitNgram } from './formats/counted-lines.js';
import { MAX_TITLE_ROWS } from './limits.js';
import type { Format } from './read-options.js';

/** The characters at the start of a file from which its format is told. */
export const HEAD = 1 << 15;

const BY_EXTENSION = new Map<string, Format>([
  ...(['json', 'jsonl', 'csv', 'tsv', 'html', 'cabocha', 'knp', 'conllu'] as const).map(
    (name) => [name, name] as const,
  ),
  ['ndjson', 'jsonl'],
  ['htm', 'html'],
  ['xhtml', 'html'],
  ['xml', 'html'],
]);

/** A file's format. What it holds counts for more than what it is called. */
export async function detectFormat(name: string, head: string, fields?: string[]): Promise<Format> {
  const start = stripVTControlCharacters(head).trimStart();
  const lines = start.split('\n', 201).filter((line) => line.trim() !== '');
  if (lines.length > 1 && head.length >= HEAD) lines.pop();
  const named = BY_EXTENSION.get(extensionOf(name));

  const format =
    markupFormat(start) ?? jsonFormat(start, lines) ?? detectTreebankFormat(start) ?? lineFormat(lines) ?? named;
  if (format) return format;
  if (isAozora(start)) return 'aozora';
  if (!mayBeTable(lines)) return 'text';
  const { looksLikeTable } = await import('./formats/table.js');
  return looksLikeTable(head, fields) ? 'csv' : 'text';
}

function markupFormat(start: string): Format | undefined {
  if (!start.startsWith('<')) return undefined;
  if (/^<doc [^\n>]*\b(id|title)=/.test(start)) return 'wikiextractor';
  if (/^(<\?xml[^>]*>\s*)?(<mediawiki\b|<page>\s*<title>)/.test(start)) return 'mediawiki';
  // Chat logs start with <nick>, and n-grams with <S> and </S>.
  const isMarkup = /^<(\?xml|!doctype|!--|(html|head|body|meta|div|p|h[1-6]|article|section|main|table|ul)[\s>])/i;
  const tag = /^<([a-z][\w:-]*)[\s>]/.exec(start)?.[1];
  return isMarkup.test(start) || (tag && tag !== 's' && start.includes(`</${tag}>`)) ? 'html' : undefined;
}

function jsonFormat(start: string, lines: string[]): Format | undefined {
  if (/^"[^\n]*\\u30[4-9a-f]/i.test(start) && isJson(lines[0])) return 'jsonl';
  if (!/^(\{\s*("|\}\s*$)|\[\s*(\{\s*"|"|\[\s*["[{\d]|\]\s*$))/.test(start)) return undefined;
  return lines.length > 1 && isJson(lines[0]) ? 'jsonl' : 'json';
}

function isJson(line: string): boolean {
  try {
    JSON.parse(line);
    return true;
  } catch {
    return false;
  }
}

function lineFormat(lines: string[]): Format | undefined {
  const isMostly = (test: (line: string) => unknown) => {
    const first = lines.findIndex(test);
    const rest = lines.slice(first);
    return first >= 0 && first <= Math.min(MAX_TITLE_ROWS, rest.length) && rest.filter(test).length > rest.length / 2;
  };
  const isEos = (line: string) => line.trimEnd() === 'EOS';
  if (lines.some(isEos) && isMostly((line) => isEos(line) || /^[^\t]+\t[^\t]*[,\t]/.test(line))) return 'mecab';
  if (isMostly(parseObservation)) return 'observations';
  return isMostly(isNgram) ? 'ngram' : undefined;
}

/** A sentence and its label have the same shape, but not a space after every word. Nor has a table's row. */
function isNgram(line: string): boolean {
  const [text, count] = splitNgram(line) ?? ['', ''];
  const tokens = text.split(/\s+/);
  const isTable = text.includes('\t') || (!line.includes('\t') && /\S[,;]|[,;]\S/.test(text));
  const words = tokens.filter((token) => !/[一-鿿][がをに][一-鿿]|[ぁ-ん][。、]/.test(token));
  return !isTable && tokens.length > 1 && words.length === tokens.length && /^\s*[\d０-９]/.test(count);
}

function isAozora(start: string): boolean {
  if (
    /テキスト中に現れる記号について|［＃|\[#[^\]\n]{0,30}(字下げ|傍点|見出し|改ページ)|^底本[：:]\s?[「『]/m.test(start)
  )
    return true;
  const brackets = start.split('《').length - 1;
  return (start.match(/[一-鿿々]《[ぁ-ゖー]+》/g)?.length ?? 0) > brackets / 2;
}

/** Spares plain text the loading of the table reader. */
function mayBeTable(lines: string[]): boolean {
  return lines.filter((line) => /[\t,;|]|[ 　，、][^ 　，、]{1,4}[ 　，、]/.test(line)).length >= lines.length / 4;
}
