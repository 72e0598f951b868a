import { normalize } from '../../src/language/normalize.js';
import { typedOffsets } from '../../src/language/typed-offsets.js';
import { awkwardText, forAll } from './arbitrary-text.js';

describe('normalize', () => {
  test.each([
    ['ﾊﾞｽに乗る．ＡＢＣ１２３！', 'バスに乗る.ABC123!'],
    ['\ufeff犬\u200bが\0吠\u00adえる\ud83c', '犬が吠える'],
    ['葛\u{e0100}城と❤\ufe0f', '葛城と❤'],
    ['か\u200b\u3099', 'が'],
    ['一\r\n二\r三\u2028四\t五　六', '一\n二\n三\n四 五 六'],
  ])('%j becomes %j', (typed, expected) => expect(normalize(typed)).toBe(expected));

  test('drops every invisible character of the Basic Multilingual Plane', () => {
    const units = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit));
    expect(units.filter((unit) => unit !== '\n' && /[^\P{Cc}\n]|[\p{Cs}\p{DI}]/u.test(normalize(unit)))).toEqual([]);
  });

  test('drops a pile of combining marks, which would take quadratic time', () => {
    const typed = `犬${'\u0301\u0323'.repeat(500_000)}が`;
    expect(normalize(typed)).toBe('犬が');
    expect([...typedOffsets(typed)]).toEqual([0, typed.length - 1, typed.length]);
  });

  test('has nothing left to do a second time', () => {
    forAll(awkwardText, (text) => normalize(normalize(text)) === normalize(text));
  });
});

describe('typedOffsets', () => {
  test.each([
    ['犬が', [0, 1, 2]],
    ['ﾊﾞｽに', [0, 2, 3, 4]],
    ['\u200b犬\u200bが', [0, 3, 4]],
    ['3㌔走る', [0, 1, 2, 2, 3, 4]],
  ])('maps %j', (typed, offsets) => expect([...typedOffsets(typed)]).toEqual(offsets));

  test('every cut of the typed text falls at or after the same place in the normalised text', () => {
    forAll(
      awkwardText,
      (typed) => {
        const [text, offsets] = [normalize(typed), typedOffsets(typed)];
        expect(offsets).toHaveLength(text.length + 1);
        expect(offsets.at(-1)).toBe(typed.length);
        for (let at = 1; at <= text.length; at++) {
          expect(offsets[at]).toBeGreaterThanOrEqual(offsets[at - 1]);
          const withinCharacter = offsets[at] === offsets[at + 1] || /[\udc00-\udfff]/.test(text[at]);
          if (withinCharacter) continue;
          expect(normalize(typed.slice(0, offsets[at]))).toHaveLength(at);
        }
      },
      500,
    );
  });
});
