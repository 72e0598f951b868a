// The fixture was written by joshiki 0.1.0. It is never rebuilt: every later version must open it as it is.
import { packagePath } from '../../src/common/package-path.js';
import { openStore } from '../../src/store/open-store.js';
import { dataOn } from '../graphql/data-on.js';

test('a knowledge base of format version 1 opens whole', async () => {
  const store = await openStore({ kb: packagePath('test/knowledge-base/fixtures/version-1') });
  await store.ready();
  const data = await dataOn(store);
  expect(
    await data(`{
      knowledgeBase { sentences sources }
      dog: noun(text: "いぬ") {
        concrete
        commonSense(first: 1) { slot count examples(first: 1) { text source } }
        similar(first: 1) { noun { lemma } }
      }
      apple: noun(text: "林檎") { lemma variants }
      umbrella: noun(text: "傘") { associated { noun { lemma } } }
      denied: fact(text: "猫が吠える") { count negatedCount }
      opening: fact(text: "窓を開ける") { after { predicate { lemma } } }
      coined: fact(text: "もふもふ丸が転がった") { text }
      synonymy(a: "窓を開ける", b: "窓を閉める") { antonymous }
    }`),
  ).toEqual({
    knowledgeBase: { sentences: 14, sources: ['v1'] },
    dog: {
      concrete: true,
      commonSense: [{ slot: 'が吠える', count: 2, examples: [{ text: '夜に犬が吠えた。', source: 'v1' }] }],
      similar: [{ noun: { lemma: '猫' } }],
    },
    apple: { lemma: 'りんご', variants: ['林檎'] },
    umbrella: { associated: [{ noun: { lemma: '雨' } }] },
    denied: { count: 0, negatedCount: 1 },
    opening: { after: [{ predicate: { lemma: '見る' } }] },
    coined: { text: 'もふもふ丸が転がる' },
    synonymy: { antonymous: true },
  });
});
