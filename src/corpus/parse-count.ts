const GROUPED = /^\d{1,3}([, '_]\d{3})+(\.\d+)?$|^\d{1,3}(\.\d{3}){2,}$/;
/** Not `1.234`, which is a thousand times more in much of Europe. */
const PLAIN = /^\+?(?![1-9]\d{0,2}\.\d{3}$)\d+([.,]\d+)?(e\+?\d{1,2})?$/i;

/** A count as people and spreadsheets write it, or undefined if it is none, or could be read in two ways. */
export function parseCount(typed: string): number | undefined {
  if (/^\d{1,15}$/.test(typed)) return Number(typed);
  if (typed.length > 30) return undefined;
  const text = typed.normalize('NFKC').trim();
  const isGrouped = GROUPED.test(text);
  if (!isGrouped && !PLAIN.test(text)) return undefined;
  const count = Number(isGrouped ? text.replace(/[, '_]|\.(?=\d{3}\.)|(?<=\.\d{3})\./g, '') : text.replace(',', '.'));
  return count <= Number.MAX_SAFE_INTEGER ? count : undefined;
}
