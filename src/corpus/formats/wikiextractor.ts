import { InputError } from '../input-error.js';
import { splitLines } from '../split-lines.js';
import type { Document } from './reader.js';

const ESCAPES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

/** WikiExtractor's `<doc>` elements. They are not XML: older versions leave `<` and `&` as they are. */
export async function* readWikiExtractor({ name, text }: Document): AsyncIterable<string[]> {
  let title: string | undefined;
  for await (const lines of splitLines(name, text)) {
    const paragraphs: string[] = [];
    for (const typed of lines) {
      const line = typed.trim().replace(/&(lt|gt|quot|amp);/g, (escape) => ESCAPES[escape]);
      if (line.startsWith('<doc ')) title = /title="(.*)/.exec(line)?.[1].slice(0, -2) ?? '';
      else if (line === '</doc>') title = undefined;
      else if (line !== title && !line.startsWith('Section::::'))
        paragraphs.push(line.replace(/<\/?[a-z][^<>]*>/g, ''));
    }
    yield paragraphs;
  }
  if (title !== undefined) throw new InputError(name, `it is truncated: it ends inside "${title.slice(0, 100)}"`);
}
