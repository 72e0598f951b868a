import { InputError } from '../input-error.js';
import { checkLength } from '../split-lines.js';
import { type MarkupHandler, parseMarkup } from './parse-markup.js';
import type { Document } from './reader.js';

const tags = (names: string) => new Set(names.split(' '));

/** Any other element starts a paragraph, which also suits XML. */
const INLINE = tags(
  'a abbr b bdi bdo big cite code data del dfn em font i img ins kbd mark nobr q rb rp rt rtc ruby s samp small span strike strong sub sup time tt u var wbr',
);
const NOT_PROSE = tags('button del footer math nav noscript rp rt rtc script select style svg template textarea title');
/** Aozora Bunko's notes and colophon, and Wikipedia's footnote marks and edit links. */
const NOT_PROSE_CLASS = /^(notes|bibliographical_information|notation_notes|reference|mw-editsection)$/;

/** The visible prose of HTML, or the text of other XML. */
export async function* readHtml(document: Document): AsyncIterable<string[]> {
  const paragraphs: string[] = [];
  let paragraph = '';
  let hiddenDepth = 0;
  let preDepth = 0;

  function endParagraph(): void {
    if (paragraph === '') return;
    for (const line of preDepth > 0 ? paragraph.split('\n') : [paragraph]) paragraphs.push(collapseSpace(line));
    paragraph = '';
  }

  const handler: MarkupHandler = {
    open(tag, attributes) {
      if (!INLINE.has(tag) && hiddenDepth === 0) endParagraph();
      if (tag === 'pre') preDepth++;
      const isHidden = NOT_PROSE.has(tag) || 'hidden' in attributes || NOT_PROSE_CLASS.test(attributes.class ?? '');
      if (isHidden || hiddenDepth > 0) hiddenDepth++;
    },
    text(text) {
      if (hiddenDepth === 0) checkLength(document.name, 'a paragraph', (paragraph += text).length);
    },
    close(tag) {
      if (hiddenDepth > 0) hiddenDepth--;
      else if (!INLINE.has(tag)) endParagraph();
      if (tag === 'pre') preDepth--;
    },
  };
  const open = yield* parseMarkup(document, { recognizeCDATA: true, recognizeSelfClosing: true }, handler, paragraphs);
  // HTML may leave elements open, but these would hide the rest of the page.
  const unclosed = open.find((tag) => NOT_PROSE.has(tag) && tag !== 'footer');
  if (unclosed) throw new InputError(document.name, `it is truncated or damaged: its <${unclosed}> is never closed`);
  endParagraph();
  yield paragraphs;
}

/** As in CSS, a line break in the source is a space only between Latin letters. */
function collapseSpace(text: string): string {
  return text.replace(/[ \t\n]+/g, (space, at: number) =>
    !space.includes('\n') || (text[at - 1] < '\x7f' && text[at + space.length] < '\x7f') ? ' ' : '',
  );
}
