const [TAB, NEWLINE] = [9, 10];
const MAX_BYTES_PER_UNIT = 3;

/** Writes tab-separated lines straight into UTF-8, which is quicker than joining many short strings. */
export class LineWriter {
  /** What each line starts and ends with. */
  prefix = '';
  suffix = '';
  private bytes = Buffer.allocUnsafeSlow(1 << 16);
  private length = 0;

  line(kind: string, ...fields: string[]): void {
    this.begin(kind);
    for (const field of fields) this.field(field);
    this.end();
  }

  begin(kind: string): void {
    if (this.prefix !== '') this.write(this.prefix);
    this.write(kind);
  }

  field(text: string): void {
    this.byte(TAB);
    this.write(text);
  }

  /** A field of words with spaces between them. */
  list(words: string[]): void {
    this.field(words[0] ?? '');
    for (let w = 1; w < words.length; w++) {
      this.byte(32);
      this.write(words[w]);
    }
  }

  end(): void {
    if (this.suffix !== '') this.write(this.suffix);
    this.byte(NEWLINE);
  }

  /** The lines so far. They are overwritten by the next ones. */
  flush(): Uint8Array {
    const written = this.bytes.subarray(0, this.length);
    this.length = 0;
    return written;
  }

  private byte(byte: number): void {
    this.reserve(1);
    this.bytes[this.length++] = byte;
  }

  private write(text: string): void {
    this.reserve(MAX_BYTES_PER_UNIT * text.length);
    const { bytes } = this;
    let at = this.length;
    for (let i = 0; i < text.length; i++) {
      const unit = text.charCodeAt(i);
      if (unit < 0x80) {
        bytes[at++] = unit;
      } else if (unit >= 0x800 && (unit < 0xd800 || unit > 0xdfff)) {
        bytes[at++] = 0xe0 | (unit >> 12);
        bytes[at++] = 0x80 | ((unit >> 6) & 0x3f);
        bytes[at++] = 0x80 | (unit & 0x3f);
      } else {
        at += bytes.write(text.slice(i), at);
        break;
      }
    }
    this.length = at;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = Buffer.allocUnsafeSlow(2 * (this.length + count));
    this.bytes.copy(larger, 0, 0, this.length);
    this.bytes = larger;
  }
}
