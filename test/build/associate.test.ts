import { associate } from '../../src/build/associate.js';
import { kindEdges } from '../../src/build/kind-edges.js';
import { LINK_KINDS } from '../../src/build/tally.js';
import { cosine } from '../../src/scoring/vectors.js';

const LEMMAS = ['犬', '番犬', '骨', '首輪', '傘', '雨', '人', '石', '吠える', '降る'];
const id = (lemma) => LEMMAS.indexOf(lemma);
const words = LEMMAS.map((lemma, id) => ({ id, lemma, kind: lemma.endsWith('る') ? 'VERB' : 'NOUN', count: 20 }));
const targets = ({ source, target }, lemma) =>
  [...target].filter((_, row) => source[row] === id(lemma)).map((at) => LEMMAS[at]);

describe('associate', () => {
  const often = ['犬 骨 人', '犬 骨', '犬 吠える', '犬 番犬', '傘 雨', '傘 雨 人', '雨 降る'];
  const lists = [...often, ...often, ...often, '犬 首輪'].map((sentence) => sentence.split(' ').map(id));
  let end = 0;
  const sentences = {
    start: Int32Array.from([0, ...lists.map(({ length }) => (end += length))]),
    word: Int32Array.from(lists.flat()),
    weight: new Float32Array(lists.length).fill(1),
  };
  const { associated, associatedPredicate, topic } = associate({
    sentences,
    words,
    weights: new Float64Array(words.length),
  });

  test("lists a word's companions, one that goes with anything last, and not its own compounds", () => {
    expect(targets(associated, '犬')).toEqual(['骨', '首輪', '人']);
    expect(targets(associatedPredicate, '雨')).toEqual(['降る']);
  });

  test('brings a word close to its companions, and leaves one with none at zero', () => {
    const width = topic.length / words.length;
    const vector = (lemma) => topic.subarray(id(lemma) * width, (id(lemma) + 1) * width);
    expect(cosine(vector('犬'), vector('吠える'))).toBeGreaterThan(cosine(vector('犬'), vector('降る')) + 0.2);
    expect(vector('石').every((x) => x === 0)).toBe(true);
  });
});

test('a kind is kept, but not a simile or the same pair the wrong way round', () => {
  const pairs = [
    ['番犬', '犬', 9],
    ['犬', '番犬', 1],
    ['石', '犬', 3],
  ];
  const links = {
    kind: Uint8Array.from(pairs, () => LINK_KINDS.indexOf('kind')),
    a: Int32Array.from(pairs, ([a]) => id(a)),
    b: Int32Array.from(pairs, ([, b]) => id(b)),
    weight: Float32Array.from(pairs, ([, , weight]) => weight),
  };
  const similarity = Int8Array.from(LEMMAS.flatMap((lemma) => (lemma.endsWith('犬') ? [9, 0] : [0, 9])));
  const { hypernym, hyponym } = kindEdges(
    links,
    { words, nounOf: Int32Array.from(LEMMAS.keys()), nounCount: 8 },
    similarity,
  );
  expect([targets(hypernym, '番犬'), targets(hypernym, '犬'), targets(hyponym, '犬')]).toEqual([['犬'], [], ['番犬']]);
});
