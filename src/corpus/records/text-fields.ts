import type { Item } from '../formats/reader.js';
import { InputError, NotCorpusError } from '../input-error.js';
import { MAX_DEPTH } from '../limits.js';
import { foldName, roleOf } from './field-names.js';
import type { RecordSource } from './read-records.js';

/** What sentences have and names, titles and readings mostly lack. */
const PROSE = /[一-鿿ァ-ヶｦ-ﾟー][がにはでともへ]|を|[ぁ-ん][。、！？｡､!?]|[でま]す/g;

/** Called with a string, its own key, and the keys that lead to it, joined by dots. */
type Visit = (text: string, key: string, path: string) => void;

interface Field {
  key: string;
  paths: Set<string>;
  values: number;
  marks: number;
}

export function isProse(text: string): boolean {
  return text.search(PROSE) >= 0;
}

/** Visits the strings in a record. Array indexes are no part of a path, nor are the row numbers that pandas writes. */
export function visitStrings(file: string, value: unknown, visit: Visit, key = '', path = '', depth = 0): void {
  if (typeof value === 'string') return visit(value, key, path);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  if (depth >= MAX_DEPTH) throw new InputError(file, `its values nest more than ${MAX_DEPTH} deep`);
  if (Array.isArray(value)) {
    for (const element of value) visitStrings(file, element, visit, key, path, depth + 1);
    return;
  }
  for (const [name, inner] of Object.entries(value)) {
    if (/^\d+$/.test(name)) visitStrings(file, inner, visit, key, path, depth + 1);
    else visitStrings(file, inner, visit, name, path ? `${path}.${name}` : name, depth + 1);
  }
}

/** A function that reads each record's text, from the fields that the user named or that the first records show. */
export function textReader(source: RecordSource, sample: unknown[]) {
  const { name, options, skipped } = source;
  const fields = survey(name, sample);
  const isWanted = options.field ? namedFields(name, fields, options.field) : likeliestField(name, fields);
  const others = fields.filter(({ key, paths, marks }) => marks > 0 && ![...paths].some((path) => isWanted(key, path)));
  const unread = `texts in ${others.length > 0 ? listOf(others) : 'other fields'}, which --field can add`;

  return (record: unknown, items: Item[]): void => {
    visitStrings(name, record, (text, key, path) => {
      if (isWanted(key, path)) items.push(text);
      else if (!options.field && isProse(text)) skipped(unread);
    });
  };
}

/** The fields of some records, the one with the most prose first. */
function survey(file: string, records: unknown[]): Field[] {
  const fields = new Map<string, Field>();
  visitStrings(file, records, (text, key, path) => {
    const field = fields.get(key) ?? { key, paths: new Set(), values: 0, marks: 0 };
    fields.set(key, field);
    field.paths.add(path);
    if (text !== '') field.values++;
    field.marks += text.slice(0, 500).match(PROSE)?.length ?? 0;
  });
  return [...fields.values()].sort((a, b) => b.marks - a.marks);
}

function namedFields(file: string, fields: Field[], names: string[]) {
  if (names.includes('*')) return () => true;
  const keys = new Set<string>();
  const paths = new Set<string>();
  for (const name of names) {
    const isNamed = (other: string) => [name, `column ${name}`].some((each) => foldName(each) === foldName(other));
    const byKey = fields.map(({ key }) => key).filter(isNamed);
    const byPath = fields.flatMap((field) => [...field.paths]).filter(isNamed);
    if (byKey.length + byPath.length === 0) {
      throw new InputError(file, `it has no text field "${name}"; it has ${listOf(fields) || 'none'}`);
    }
    for (const key of byKey) keys.add(key);
    for (const path of byPath) paths.add(path);
  }
  return (key: string, path: string) => keys.has(key) || paths.has(path);
}

function likeliestField(file: string, fields: Field[]) {
  const prose = fields.filter(({ marks, values }) => marks > 0 && marks >= values / 3);
  const conventional = fields.filter(({ key }) => key === '' || roleOf(key) === 'text');
  const candidates = [conventional.filter(({ marks }) => marks > 0), prose, conventional].find(({ length }) => length);
  if (!candidates) {
    const hint = fields.length > 0 ? `; if one of ${listOf(fields)} does, name it with --field` : '';
    throw new NotCorpusError(file, `no field holds Japanese sentences${hint}`);
  }
  const [best] = candidates;
  const rivals = candidates.filter(({ marks }) => marks > best.marks / 3);
  const plainest = rivals.find(({ key }) => key === 'text');
  if (rivals.length > 1 && !plainest) {
    throw new InputError(file, `its text could be in ${listOf(rivals)}; name one or more with --field`);
  }
  return (key: string) => key === (plainest ?? best).key;
}

function listOf(fields: Field[]): string {
  const names = fields.slice(0, 8).map(({ key }) => JSON.stringify(key.slice(0, 40)));
  return names.join(', ') + (fields.length > names.length ? '…' : '');
}
