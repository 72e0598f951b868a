import { InputError, NotCorpusError } from '../input-error.js';

const BOMS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };
const LEGACY = ['Shift_JIS', 'EUC-JP', 'ISO-2022-JP'];

/** The escape by which ISO-2022-JP leaves ASCII. */
export const JIS_ESCAPE = '\x1b$';

export function encodingOfBom(head: Buffer): string | undefined {
  return Object.entries(BOMS).find(([bom]) => head.toString('hex', 0, 3).startsWith(bom))?.[1];
}

/** The encoding of a sample that has no BOM. */
export async function detectEncoding(name: string, sample: Buffer): Promise<string> {
  const utf8 = trial('utf-8', sample);
  if (utf8.isText && !sample.includes(JIS_ESCAPE)) return 'utf-8';

  // The detector ranks every language's encodings, and knows UTF-16 only by its BOM. Kana confirm its choice.
  const { analyse } = await import('chardet');
  const ranked: string[] = analyse(sample.subarray(0, 1 << 12)).map((match) => match.name);
  const candidates = [...ranked.filter((encoding) => LEGACY.includes(encoding)), ...LEGACY, 'utf-16le', 'utf-16be'];
  const readable = [...new Set(candidates)].map((encoding) => trial(encoding, sample)).filter(({ isText }) => isText);
  const japanese = readable.find(({ hasKana }) => hasKana);
  if (japanese) return japanese.encoding;
  // What is full of NULs one way and ASCII another is UTF-16 whose Japanese has not begun.
  const latin = readable.find(({ isAscii }) => isAscii);
  if (utf8.isBinary && latin) return latin.encoding;
  // Damaged UTF-8, which the decoder will report with its line.
  if (utf8.hasKana && !utf8.isBinary) return 'utf-8';

  const legacy = readable.map(({ encoding }) => encoding).filter((encoding) => LEGACY.includes(encoding));
  if (legacy.length === 1 && ranked.includes(legacy[0]) && (sample.length < 256 || ranked[0] === legacy[0])) {
    return legacy[0];
  }
  if (utf8.isBinary) throw new NotCorpusError(name, 'it is binary, not text');
  if (legacy.length > 1 && sample.length < 256) {
    throw new InputError(name, `it could be ${legacy.join(' or ')}; say which with --encoding`);
  }
  throw new NotCorpusError(
    name,
    'it is not Japanese in UTF-8, UTF-16, Shift_JIS or EUC-JP; if it is in another encoding, name it with --encoding',
  );
}

function trial(encoding: string, sample: Buffer) {
  const text = new TextDecoder(encoding).decode(sample.subarray(0, 1 << 14), { stream: true });
  let [controls, wide, kana, invalid] = [0, 0, 0, 0];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < 0x09 || (code > 0x0d && code < 0x1a)) controls++;
    else if (code === 0xfffd) invalid++;
    else if (code >= 0x3041 && code <= 0x30ff) kana++;
    if (code > 0x7f) wide++;
  }
  const isBinary = controls > 1 + text.length / 25;
  return {
    encoding,
    isBinary,
    isText: !isBinary && invalid <= wide / 100,
    isAscii: wide < text.length / 10,
    hasKana: kana > wide / 20,
  };
}
