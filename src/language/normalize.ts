const LINE_BREAK = /\r\n?|[\v\f\x85\u2028\u2029]/g;
/** Controls, lone surrogates, zero-width characters and variation selectors. */
const INVISIBLE = /[^\P{Cc}\n]|[\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
/** Matches wherever the two above can, and is far quicker to rule out. */
const UNUSUAL = /[^\n -~\u2010-\u2027\u2030-\u205f\u2070-\u3163\u3165-\ud7ff\uff00-\uff9f]/;

/** Puts text in NFKC, with `\n` for every line break, a space for a tab, and no invisible characters. */
export function normalize(text: string): string {
  const visible = UNUSUAL.test(text)
    ? text.replace(LINE_BREAK, '\n').replaceAll('\t', ' ').replace(INVISIBLE, '')
    : text;
  return visible.normalize('NFKC');
}
