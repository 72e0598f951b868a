import { InputError } from '../input-error.js';
import { type MarkupHandler, parseMarkup } from './parse-markup.js';
import type { Document } from './reader.js';
import { proseOfWikitext } from './wikitext.js';

const FIELDS = new Set(['namespace', 'title', 'ns', 'text']);
const REDIRECT = /^\s*[#＃](redirect|転送|リダイレクト)/i;

/** A MediaWiki dump: the prose of each article's last revision. */
export async function* readMediaWiki(document: Document): AsyncIterable<string[]> {
  const { name, skipped } = document;
  const paragraphs: string[] = [];
  const namespaces = new Set<string>();
  let page: Record<string, string | undefined> = {};
  let field: string | undefined;

  function endPage(): void {
    const { title = '', ns, text = '' } = page;
    // Old dumps tell the namespace only by the title.
    const isArticle = ns === undefined ? !namespaces.has(title.slice(0, title.indexOf(':') + 1)) : ns.trim() === '0';
    if (!isArticle || REDIRECT.test(text)) skipped('wiki pages that are not articles');
    else for (const paragraph of proseOfWikitext(text)) paragraphs.push(paragraph);
  }

  const handler: MarkupHandler = {
    open(tag) {
      if (tag === 'page') page = {};
      field = FIELDS.has(tag) ? tag : undefined;
      if (field) page[field] = '';
    },
    text(text) {
      if (field) page[field] += text;
    },
    close(tag) {
      field = undefined;
      if (tag === 'namespace' && page.namespace) namespaces.add(`${page.namespace}:`);
      if (tag === 'page') endPage();
    },
  };
  const open = yield* parseMarkup(document, { xmlMode: true }, handler, paragraphs);
  if (open.length > 1 || open[0] === 'page') {
    throw new InputError(name, `it is truncated: it ends inside the page "${page.title?.slice(0, 100) ?? ''}"`);
  }
  // People sample a dump by cutting it after a page, which a failed download all but never does.
  if (open.length > 0) skipped(`${name}: the rest of the dump, which is truncated after a whole page`);
}
