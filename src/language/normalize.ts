/** Everything but the common characters that need no cleaning. Finding it is far quicker than the patterns below. */
const UNUSUAL =
  /[^\n -~\u2010-\u2027\u2030-\u205f\u2100-\u2bff\u3000-\u3029\u3041-\u3096\u309b-\u3163\u4e00-\u9fff\uff01-\uff9d]+/g;
const LINE_BREAK = /[\r\v\f\x85\u2028\u2029]/g;
/** Controls, lone surrogates, zero-width characters and variation selectors. */
const INVISIBLE = /[^\P{Cc}\n]|[\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
/** No writing piles up over 30 combining marks (UAX #15), and NFKC takes quadratic time to sort them. */
const PILE_OF_MARKS = /[\p{M}ﾞﾟ]{31,10000}/gu;

/** Puts text in NFKC, with `\n` for every line break, a space for a tab, and no invisible characters. */
export function normalize(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(UNUSUAL, clean).normalize('NFKC');
}

function clean(run: string): string {
  return run.replace(LINE_BREAK, '\n').replaceAll('\t', ' ').replace(INVISIBLE, '').replace(PILE_OF_MARKS, '');
}
