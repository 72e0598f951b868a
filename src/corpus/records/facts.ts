import { stripVTControlCharacters } from 'node:util';
import type { Item } from '../formats/reader.js';
import { InputError, NotCorpusError } from '../input-error.js';
import { parseCount } from '../parse-count.js';
import { namesFacts, type Role, roleOf } from './field-names.js';
import type { RecordSource } from './read-records.js';

const ROMAJI = {
  ga: 'が',
  wo: 'を',
  o: 'を',
  ni: 'に',
  de: 'で',
  to: 'と',
  kara: 'から',
  he: 'へ',
  e: 'へ',
  yori: 'より',
  made: 'まで',
  no: 'の',
};
const PARTICLES = new Map(
  Object.entries(ROMAJI).flatMap(([romaji, particle]) => {
    const katakana = particle.replace(/./g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
    return [romaji, particle, katakana].map((name) => [name, particle]);
  }),
);
const YES = /^(true|t|yes|y|1|はい|否定|○)$/i;
const NO = /^(false|f|no|n|0|いいえ|肯定|×|)$/i;

type Row = Record<string, unknown>;

/** The particle that a table means by が, ガ, ガ格 or GA. */
export function particleNamed(name: string): string | undefined {
  return PARTICLES.get(name) ?? PARTICLES.get(name.normalize('NFKC').toLowerCase().replace(/格$/, ''));
}

/** If the first records are a noun, a case and a predicate, a function that reads each record as a fact. */
export function factReader({ name, skipped }: RecordSource, sample: unknown[]) {
  const rows = sample.slice(0, 100).map(rowOf);
  const keys = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  if (!rows.some((row) => namesFacts(Object.keys(row)))) {
    const named = keys.map(roleOf);
    const lacking = (['noun', 'particle', 'predicate'] as const).filter((role) => !named.includes(role));
    if (lacking.length !== 1 || named.includes('text')) return undefined;
    throw new NotCorpusError(name, `it looks like a table of facts, but has no column called "${lacking[0]}"`);
  }
  const keyOf = (role: Role) => {
    const [key, rival] = keys.filter((key) => roleOf(key) === role);
    if (rival) throw new InputError(name, `both "${key}" and "${rival}" could be the ${role}; remove or rename one`);
    return key ?? '';
  };
  const roles = ['noun', 'particle', 'predicate', 'count', 'negated', 'kind'] as const;
  const columns = roles.map(keyOf);
  const [, , , countKey] = columns;
  const uncounted = keys.find(
    (key) => !/id$|^(no\.?|#|番号|column 1)$/i.test(key) && rows.every((row) => isNumber(row[key])),
  );
  if (!countKey && uncounted) {
    throw new InputError(name, `"${uncounted}" may be the count; name it "count" if it is, and remove it if not`);
  }

  return (record: unknown, items: Item[]): void => {
    const row = rowOf(record);
    const [noun, caseName, predicate, typedCount, negation, kind] = columns.map((key) => cellOf(row[key]));
    if (!noun || !caseName || !predicate) return skipped('rows that lack a noun, a case or a predicate');
    // As in joshiki's own counts.
    if (/^(of|and|kind|context|words|example)$/.test(kind)) return skipped('rows that are not facts');
    if (roleOf(caseName) === 'particle') return skipped('title rows');
    const particle = particleNamed(caseName);
    if (!particle) return skipped('rows whose particle is not a case');

    const refuse = (cause: string) => new InputError(name, `in the row of ${noun}${particle}${predicate}, ${cause}`);
    const count = countKey ? parseCount(typedCount) : 1;
    if (count === undefined) throw refuse(`the count is "${typedCount}"; write it in plain digits, such as 1234`);
    if (!YES.test(negation) && !NO.test(negation)) throw refuse(`"${negation}" is neither true nor false`);
    if (count === 0) return skipped('rows with a count of 0');
    const negated = YES.test(negation) || kind === 'negated';
    items.push({ kind: 'fact', noun: wordOf(noun), particle, predicate: wordOf(predicate), count, negated });
  };
}

/** The row in a record, which in `{"facts": [...]}` is under a key. */
function rowOf(record: unknown): Row {
  if (typeof record !== 'object' || record === null) return {};
  const values = Object.values(record);
  return (values.length === 1 && typeof values[0] === 'object' ? (values[0] ?? {}) : record) as Row;
}

function cellOf(value: unknown): string {
  // A number's decimal point is not in doubt, as that of the text 1.234 is.
  if (typeof value === 'number' && !Number.isInteger(value)) return value.toFixed(6);
  return value === undefined || typeof value === 'object' ? '' : String(value).trim();
}

function isNumber(value: unknown): boolean {
  return parseCount(cellOf(value)) !== undefined;
}

/** Case frames write a word with its reading, as 犬/いぬ. */
function wordOf(cell: string): string {
  return stripVTControlCharacters(cell)
    .normalize('NFKC')
    .replace(/[\s\p{Cc}]|(?<=.)\/[ぁ-ゖー]+[va]?(?=$|\+)\+?/gu, '');
}
