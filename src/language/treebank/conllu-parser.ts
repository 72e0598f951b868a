import type { Bunsetsu } from '../sentence.js';
import { groupWords, type UdWord } from './group-words.js';
import { type Fail, type LineParser, quote } from './line-parser.js';

const TEXT_COMMENT = '# text = ';

/** CoNLL-U. Its dependencies are between words, and are lifted to bunsetsu. */
export class ConlluParser implements LineParser {
  static readonly OPENING = /^1(-\d+)?(\t[^\t]+){5}\t(\d+|_)(\t[^\t]+){3}$/;
  private words: UdWord[] = [];
  private statedText: string | undefined;

  constructor(private readonly fail: Fail) {}

  read(line: string): Bunsetsu[] | undefined {
    if (line.trim() === '') return this.finish();
    if (line.startsWith(TEXT_COMMENT)) this.statedText = line.slice(TEXT_COMMENT.length);
    if (!line.startsWith('#')) this.addWord(line);
    return undefined;
  }

  /** Editors strip the closing blank line, so only the sentence's own text can show that it is cut short. */
  end(): Bunsetsu[] | undefined {
    const length = (text: string) => text.replace(/\s/g, '').length;
    if (length(this.words.map(({ form }) => form).join('')) < length(this.statedText ?? '')) {
      this.fail('the file is cut short: its last sentence lacks words');
    }
    return this.finish();
  }

  private addWord(line: string): void {
    const fields = line.split('\t');
    if (fields.length !== 10) this.fail(`${quote(line)} has ${fields.length} columns, where CoNLL-U has 10`);
    const [id, form, , upos, xpos, , head, relation, , misc] = fields;
    // Ranges and empty nodes repeat or add to the words proper.
    if (/^\d+[-.]\d+$/.test(id)) return;
    if (id !== String(this.words.length + 1))
      this.fail(`expected word ${this.words.length + 1}, but found ${quote(id)}`);
    if (!/^\d+$/.test(head)) this.fail(`the word ${quote(form)} has no head`);
    const label = /BunsetuBILabel=([BI])/.exec(misc)?.[1];
    const spaceAfter = !misc.includes('SpaceAfter=No');
    this.words.push({ form, upos, xpos, head: Number(head) - 1, relation, label, spaceAfter });
  }

  private finish(): Bunsetsu[] {
    const { words } = this;
    this.words = [];
    this.statedText = undefined;
    const stray = words.find(({ head }) => head >= words.length);
    if (stray) this.fail(`${quote(stray.form)} depends on word ${stray.head + 1}, which the sentence does not have`);
    return groupWords(words);
  }
}
