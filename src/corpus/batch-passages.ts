import { stripVTControlCharacters } from 'node:util';
import type { Item } from './formats/reader.js';
import type { Passage } from './passage.js';

/** The characters in a batch. */
const BATCH = 1 << 16;
const LONGEST_PARAGRAPH = 1 << 17;
/** What a passage other than text counts as, in characters. */
const PASSAGE_SIZE = 32;

const KANA = /[ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ]/;
const JAPANESE = /[ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ一-鿿]/;
/** Shift_JIS and EUC-JP have one code for each of these pairs, and converters disagree on which it is. */
const TWINS: Record<string, string> = { '〜': '～', '−': '－', '‖': '∥', '—': '―' };

export interface Tally {
  kept: number;
  /** Paragraphs, sentences and n-grams that are not Japanese. */
  foreign: number;
}

/** Gathers a reader's items into batches of passages, leaving out those that are not Japanese. */
export async function* batchPassages(items: AsyncIterable<Item[]>, tally: Tally, eager: boolean) {
  let passages: Passage[] = [];
  let paragraphs: string[] = [];
  let size = 0;

  function take(): Passage[] {
    const batch = passages;
    const text = stripVTControlCharacters(paragraphs.join('\n')).replace(/[〜−‖—]/g, (twin) => TWINS[twin]);
    if (text !== '') batch.push({ kind: 'text', text });
    [passages, paragraphs, size] = [[], [], 0];
    return batch;
  }

  for await (const some of items) {
    for (const item of some) {
      if (!isJapanese(item)) {
        if (typeof item !== 'string' || item.trim() !== '') tally.foreign++;
        continue;
      }
      tally.kept++;
      if (typeof item !== 'string') {
        passages.push(item);
        size += PASSAGE_SIZE;
      } else {
        let rest = item.trim();
        for (let end; rest.length > LONGEST_PARAGRAPH; rest = rest.slice(end)) {
          end = cutOf(rest);
          paragraphs.push(rest.slice(0, end));
          yield take();
        }
        paragraphs.push(rest);
        size += rest.length;
      }
      if (size >= BATCH) yield take();
    }
    if (eager && size > 0) yield take();
  }
  if (size > 0) yield take();
}

/** Without kana there is no particle, and no telling Japanese from Chinese. */
function isJapanese(item: Item): boolean {
  if (typeof item === 'string') return KANA.test(item);
  if (item.kind === 'ngram') return JAPANESE.test(item.text);
  return item.kind !== 'parsed' || item.bunsetsu.some(({ text }) => KANA.test(text));
}

/** Where to cut a paragraph that is too long for one batch: after a sentence if possible, and never in a character. */
function cutOf(paragraph: string): number {
  const start = paragraph.slice(0, LONGEST_PARAGRAPH);
  const end = Math.max(...['。', '｡', '．'].map((stop) => start.lastIndexOf(stop))) + 1;
  return end > BATCH ? end : start.length - Number(/[\ud800-\udbff]/.test(start.slice(-1)));
}
