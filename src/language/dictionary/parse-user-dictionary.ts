import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { UserError } from '../../common/user-error.js';
import { normalize } from '../normalize.js';
import { HEADER_PATH, type Header } from './dictionary-files.js';

const MAX_WORDS = 1_000_000;
const MAX_WORD_LENGTH = 100;
/** As far as the part of speech. */
const MIN_FIELDS = 5;
const NOUN = ['名詞', '一般', '*', '*', '*', '*'];
const MECAB_FORM = 'surface,left id,right id,cost,part of speech,…';

/**
 * Reads a user dictionary: lines of MeCab's CSV for IPADIC, or a noun alone on a line. Returns each word once, sorted,
 * as a normalised line of that CSV with 13 fields, so that two dictionaries that mean the same compare equal.
 */
export function parseUserDictionary(text: string, fileName: string): string[] {
  const { tags } = JSON.parse(readFileSync(HEADER_PATH, 'utf8')) as Header;
  const matchTag = tagMatcher(tags);
  const words = new Set<string>();
  text.split(/\r\n?|\n/).forEach((typed, index) => {
    const fail = (cause: string): never => {
      throw new UserError(`${fileName}, line ${index + 1}: ${cause}.`);
    };
    // Not normalised until it is split, for a full-width comma is no separator.
    const line = typed.trim();
    if (/^(#( |$)|(sep=)?[,;\s]*$)/.test(line)) return;
    const { data, errors } = Papa.parse<string[]>(line, { delimiter: separatorOf(line) });
    if (errors.length > 0) fail('a quotation mark is not closed');
    if (data[0].some((field) => field.includes('\t')))
      fail(`it has a tab; write one word, or MeCab's CSV (${MECAB_FORM})`);
    const fields = data[0].map((field) => normalize(field).trim());
    while (fields.length > 1 && fields.at(-1) === '') fields.pop();
    words.add(Papa.unparse([completeWord(fields, matchTag, fail)]));
    if (words.size > MAX_WORDS) fail(`the dictionary has more than ${MAX_WORDS.toLocaleString('en')} words`);
  });
  if (words.size === 0) throw new UserError(`${fileName}: the dictionary has no words.`);
  return [...words].sort();
}

/** A spreadsheet may have saved the CSV with tabs or semicolons. */
function separatorOf(line: string): string {
  return ['\t', ';'].find((separator) => line.split(separator).length >= MIN_FIELDS) ?? ',';
}

function completeWord(
  fields: string[],
  matchTag: (fields: string[]) => string | undefined,
  fail: (cause: string) => never,
): string[] {
  const [surface, leftId = '', rightId = '', cost = ''] = fields;
  if (surface === '') fail('the word is empty');
  if (fields.some(({ length }) => length > MAX_WORD_LENGTH)) fail(`a field has over ${MAX_WORD_LENGTH} characters`);
  if ((fields.length > 1 && fields.length < MIN_FIELDS) || !/^(-?\d+|\*)?,(-?\d+|\*)?$/.test(`${leftId},${rightId}`)) {
    fail(`"${fields.join()}" is neither one word nor MeCab's CSV (${MECAB_FORM})`);
  }
  if (!/^(-?\d+|\*)?$/.test(cost) || Math.abs(Number(cost)) > 0x7fff) {
    fail(`the cost "${cost}" is not a whole number from -32767 to 32767`);
  }
  const given = fields.length === 1 ? NOUN : NOUN.map((_, i) => fields[4 + i] || '*');
  const tag = matchTag(given) ?? fail(`IPADIC has no part of speech "${given.join()}"`);
  const [lemma = '*', reading = '*', pronunciation = reading] = fields.slice(10).map((field) => field || '*');
  // The ids are dropped: they follow from the part of speech, and differ between builds of IPADIC.
  const head = [surface, '', '', /\d/.test(cost) ? String(Number(cost)) : ''];
  return [...head, ...tag.split(','), lemma === '*' ? surface : lemma, reading, pronunciation];
}

/** People leave levels out (名詞,固有名詞,*,*), so a level that IPADIC needs is filled in with 一般. */
function tagMatcher(tags: string[]): (fields: string[]) => string | undefined {
  const known = new Set(tags);
  return (fields) => {
    const filled = [...fields];
    while (!known.has(filled.join())) {
      const blank = filled.indexOf('*');
      if (blank < 0 || blank > 3) return undefined;
      filled[blank] = '一般';
    }
    return filled.join();
  };
}
