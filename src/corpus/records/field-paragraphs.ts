import { Readable } from 'node:stream';
import type { Item } from '../formats/reader.js';
import { InputError } from '../input-error.js';
import { Unwrapper } from '../unwrapper.js';
import type { RecordSource } from './read-records.js';

/** Blogs, shops and crawls export their text with its markup. */
const HTML = /<\/(p|a|b|i|em|strong|span|font|div|li|td|h[1-6]|ruby)>|<br ?\/?>|&(nbsp|amp|quot|lt|#x?[\da-f]{2,6});/i;

/** Turns the texts of fields into paragraphs, without HTML and with wrapped lines joined. */
export async function fieldParagraphs(source: RecordSource, items: Item[]): Promise<Item[]> {
  const paragraphs: Item[] = [];
  for (const item of items) {
    if (typeof item !== 'string') paragraphs.push(item);
    else addParagraphs(HTML.test(item) ? await visibleText(source, item) : item, paragraphs);
  }
  return paragraphs;
}

function addParagraphs(text: string, paragraphs: Item[]): void {
  const lines = text.split(/[\n\r]/);
  if (lines.length === 1) return void paragraphs.push(text);
  const unwrapper = new Unwrapper();
  for (const paragraph of unwrapper.add(lines).concat(unwrapper.end())) paragraphs.push(paragraph);
}

async function visibleText(source: RecordSource, html: string): Promise<string> {
  const { readHtml } = await import('../formats/html.js');
  // In a field, a line break is usually the writer's own.
  const text = Readable.from(['<pre>', html]);
  try {
    let visible = '';
    for await (const lines of readHtml({ ...source, head: html, text }))
      for (const line of lines) visible += `${line}\n`;
    return visible;
  } catch (error) {
    // A text that only speaks of tags leaves them open, and is no reason to refuse its file.
    if (error instanceof InputError) return html;
    throw error;
  }
}
