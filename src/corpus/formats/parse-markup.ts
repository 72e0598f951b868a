import { type Handler, Parser, type ParserOptions } from 'htmlparser2';
import { InputError } from '../input-error.js';
import { MAX_DEPTH } from '../limits.js';
import { checkLength } from '../split-lines.js';
import type { Document } from './reader.js';

export interface MarkupHandler {
  open(tag: string, attributes: Record<string, string>): void;
  text(text: string): void;
  close(tag: string): void;
}

/**
 * Feeds HTML or XML to `handler`, and after each chunk yields what it has put in `paragraphs`.
 * Returns the elements that are still open at the end, outermost first; the handler is not told to close them.
 */
export async function* parseMarkup(
  { name, text }: Document,
  options: ParserOptions,
  handler: MarkupHandler,
  paragraphs: string[],
): AsyncGenerator<string[], string[]> {
  const open: string[] = [];
  let sinceTag = 0;
  let hasEnded = false;
  const events: Partial<Handler> = {
    onopentag(tag, attributes) {
      if (open.push(tag) > MAX_DEPTH) throw new InputError(name, `its elements nest more than ${MAX_DEPTH} deep`);
      sinceTag = 0;
      handler.open(tag, attributes);
    },
    ontext: handler.text,
    oncomment() {
      if (hasEnded) throw new InputError(name, 'it is truncated: it ends inside a comment');
    },
    onclosetag(tag) {
      if (hasEnded) return;
      open.pop();
      handler.close(tag);
    },
  };
  const parser = new Parser(events, options);
  for await (const chunk of text) {
    checkLength(name, 'an element', (sinceTag += chunk.length));
    parser.write(chunk);
    yield paragraphs.splice(0);
  }
  hasEnded = true;
  parser.end();
  return open;
}
