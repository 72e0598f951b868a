import fc from 'fast-check';
import { sharedSlots, slotsOfOne } from '../../src/queries/comparison.js';

const pair = { a: { id: 0 }, b: { id: 1 }, method: 'RECOMMENDED' };
const fact = (predicate, score, rest = {}) => ({ case: 'GA', predicate, score, count: 1, exclusion: null, ...rest });

/** Knowledge of two nouns' rows, which records the pages that are read. */
function knowing(rows, pages = []) {
  const read = ({ word, first, commonSense }) => rows[word].filter((f) => !commonSense || !f.exclusion).slice(0, first);
  return { graph: { facts: async (batch) => (pages.push(...batch), batch.map(read)) } };
}
const predicates = (slots) => slots.map(({ predicate }) => predicate);

test('reading only the heads of the rows never changes the shared slots', async () => {
  const entry = fc.record({ score: fc.nat(40), noise: fc.nat(12), kept: fc.nat(9), other: fc.nat(9) });
  await fc.assert(
    fc.asyncProperty(
      fc.array(entry, { maxLength: 400, size: 'max' }),
      fc.integer({ min: 1, max: 30 }),
      async (entries, first) => {
        const all = entries.map((e, id) => [
          fact(id, e.score, { exclusion: e.kept ? null : 'TOO_GENERAL' }),
          e.other > 3 && fact(id, (e.score + e.noise * e.noise) % 41),
        ]);
        const rows = [0, 1].map((side) =>
          all
            .map((facts) => facts[side])
            .filter(Boolean)
            .sort((x, y) => y.score - x.score),
        );
        const worth = ([a, b]) => Math.min(a.score, b.score) - (a.exclusion ? 100 : 0);
        const expected = all.filter(([, b]) => b).sort((x, y) => worth(y) - worth(x));
        expect(predicates(await sharedSlots(knowing(rows), pair, first))).toEqual(
          predicates(expected.slice(0, first).map(([a]) => a)),
        );
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test('nouns that share their best facts are compared without their whole rows', async () => {
  const row = Array.from({ length: 5000 }, (_, id) => fact(id, 1 - id / 5000));
  const pages = [];
  expect(predicates(await sharedSlots(knowing([row, row], pages), pair, 3))).toEqual([0, 1, 2]);
  expect(pages.map(({ first }) => first)).toEqual([100, 100]);
});

test('a fact that was only denied fills no slot', async () => {
  const knowledge = knowing([[fact(7, 0.5)], [fact(7, 0, { count: 0, exclusion: 'TOO_RARE' })]]);
  expect(await sharedSlots(knowledge, pair, 5)).toEqual([]);
  expect(predicates(await slotsOfOne(knowledge, pair, 5))).toEqual([7]);
});
