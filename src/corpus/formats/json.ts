import { blame, InputError } from '../input-error.js';
import { MAX_DEPTH } from '../limits.js';
import { atLeast, peek } from '../peek.js';
import { readRecords } from '../records/read-records.js';
import { checkLength } from '../split-lines.js';
import type { Document, Item } from './reader.js';

/** Up to this many characters, a file goes to the built-in parser, which is several times as fast. */
const WHOLE = 1 << 23;

/** One JSON value of any size, or several in a row. */
export function readJson(document: Document): AsyncIterable<Item[]> {
  return readRecords(document, recordsOf(document));
}

async function* recordsOf({ name, text }: Document): AsyncIterable<unknown[]> {
  const [start, all] = await peek(text, atLeast(WHOLE));
  const whole = start.join('');
  const value = whole.length < WHOLE ? parseOrNot(whole) : undefined;
  if (value === undefined) yield* streamRecords(name, all);
  else yield splitRecords(value, []);
}

function parseOrNot(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The records are the elements of the arrays at the top or just below it, and the top's other properties. */
function splitRecords(value: unknown, keys: string[]): unknown[] {
  if (Array.isArray(value)) return value.map((element) => under(keys, element));
  if (keys.length > 0 || typeof value !== 'object' || value === null) return [under(keys, value)];
  return Object.entries(value).flatMap(([key, property]) => splitRecords(property, [key]));
}

function under(keys: string[], value: unknown): unknown {
  return keys.reduceRight((inner, key) => ({ [key]: inner }), value);
}

async function* streamRecords(name: string, text: AsyncIterable<string>): AsyncIterable<unknown[]> {
  const { JSONParser, TokenType } = await import('@streamparser/json');
  const parser = new JSONParser({ separator: '', stringBufferSize: 1 << 16 });
  const records: unknown[] = [];
  let sinceRecord = 0;
  let depth = 0;

  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > MAX_DEPTH) throw new InputError(name, `its values nest more than ${MAX_DEPTH} deep`);
  };
  parser.onValue = ({ value, key, parent, stack }) => {
    // The first frame stands for the file, so it is the others that hold the keys above this value.
    const above = stack.slice(1).map((frame) => frame.key);
    if (above.some((outer) => typeof outer === 'number') || (above.length > 0 && !Array.isArray(parent))) return;
    if (parent === undefined && typeof value === 'object') return;
    records.push(
      under(
        [...above, key].filter((each) => typeof each === 'string'),
        value,
      ),
    );
    sinceRecord = 0;
    if (Array.isArray(parent)) parent.pop();
    else if (parent && key !== undefined) Reflect.deleteProperty(parent, key);
  };
  const parse = (step: () => void) => {
    try {
      step();
    } catch (error) {
      throw blame(name, 'it is not valid JSON', error);
    }
  };

  for await (const chunk of text) {
    checkLength(name, 'a record', (sinceRecord += chunk.length));
    parse(() => parser.write(chunk));
    yield records.splice(0);
  }
  if (depth > 0) throw new InputError(name, 'it is truncated: its JSON is never closed');
  parse(() => parser.end());
  yield records;
}
