import { decodeHTML } from 'entities/decode';

// An element that is never closed ends with its section, which also keeps these linear.
const COMMENT = /<!--[^]*?(?:-->|$)/g;
const NOT_PROSE =
  /<(ref|references|gallery|math|chem|source|syntaxhighlight|pre|timeline|score|imagemap|table|rt|rp)\b[^<>]*(?<!\/)>[^]*?(?:<\/\1\s*>|(?=\n==)|$)/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;
const BRACKET = /\{\{|\}\}|\[\[|\]\]|^[: ]*\{\||^ *\|\}(?!\})/gm;
const OPENERS: Record<string, string | undefined> = { '}}': '{{', ']]': '[[', '|}': '{|' };
const EXTERNAL_LINK = /\[(?:https?:)?\/\/[^\s[\]]*(?: ([^[\]\n]*))?\]/g;
const HIDDEN_LINK = /^\s*(file|image|media|category|ファイル|画像|カテゴリ|[a-z]{2,3}(-[a-z]+)*|simple)\s*:/i;
/** Templates that stand for words of the sentence, which are their first argument. */
const WORD_TEMPLATE =
  /^(仮リンク|ill2?|読み仮名.*|ruby|ルビ|nowrap|要出典範囲|要検証範囲|独自研究範囲|small|en|lang-.+|jis2004フォント|補助漢字フォント)$/;
/** MediaWiki itself stops expanding at 40. */
const MAX_NESTING = 40;

/** The paragraphs of an article, without templates, tables, references, pictures, headings and lists of names. */
export function proseOfWikitext(wikitext: string): string[] {
  const text = resolveBrackets(wikitext.replace(COMMENT, '').replace(NOT_PROSE, ''))
    .replace(EXTERNAL_LINK, '$1')
    .replace(/<br\b[^<>]*>/gi, '\n')
    .replace(TAG, '')
    .replace(/'{2,}|__[A-Z]+__/g, '')
    // What is left of brackets that held only templates.
    .replace(/[（(][\s、,;:：；]*[）)]/g, '');
  const paragraphs: string[] = [];
  let isOpen = false;
  for (const line of text.split('\n')) {
    const isItem = /^[*#:;]/.test(line);
    const prose = decodeHTML(line.replace(/^[*#:;]+/, ''))
      .replace(/\s+/g, ' ')
      .trim();
    if (prose === '' || /^[=|!]|^----/.test(prose) || (isItem && !prose.includes('。'))) {
      isOpen = false;
      continue;
    }
    // A single line break does not end a paragraph.
    if (isOpen && !isItem) paragraphs[paragraphs.length - 1] += prose;
    else paragraphs.push(prose);
    isOpen = !isItem && /[、ぁ-ん]/.test(prose.slice(-1));
  }
  return paragraphs;
}

/** Replaces links, templates and tables, innermost first, with the words that they show. */
function resolveBrackets(text: string): string {
  const outer: { opener: string; before: string }[] = [];
  let inner = '';
  let end = 0;
  for (const { 0: match, index } of text.matchAll(BRACKET)) {
    inner += text.slice(end, index);
    end = index + match.length;
    const bracket = match.slice(-2);
    const opener = OPENERS[bracket];
    if (!opener) {
      if (outer.length === MAX_NESTING) continue;
      outer.push({ opener: bracket, before: inner });
      inner = '';
      continue;
    }
    const depth = outer.findLastIndex((frame) => frame.opener === opener);
    if (depth < 0) continue;
    const [{ before }] = outer.splice(depth);
    inner = before + (opener === '[[' ? linkText(inner) : opener === '{{' ? templateText(inner) : '');
  }
  return outer.map(({ before }) => before).join('') + inner + text.slice(end);
}

function linkText(link: string): string {
  return HIDDEN_LINK.test(link) ? '' : link.slice(link.indexOf('|') + 1).replace(/^:/, '');
}

function templateText(template: string): string {
  const [title, ...values] = template.split('|', 8);
  const name = title.trim().toLowerCase();
  if (name !== 'lang' && !WORD_TEMPLATE.test(name)) return '';
  const label = values.find((value) => value.startsWith('label='))?.slice('label='.length);
  const unnamed = values.map((value) => value.replace(/^\d=/, '')).filter((value) => !value.includes('='));
  return label ?? unnamed.at(name === 'lang' ? 1 : 0) ?? '';
}
