import { describePredicate, readingsOf } from '../../src/mining/describe-word.js';
import { analyzer } from './observe.js';

test.each([
  ['噛む', 'VERB', 'ACTIVE'],
  ['生まれる', 'VERB', 'ACTIVE'],
  ['愛する', 'VERB', 'ACTIVE'],
  ['役に立つ', 'VERB', 'ACTIVE'],
  ['赤くなる', 'VERB', 'ACTIVE'],
  ['噛まれる', 'VERB', 'PASSIVE'],
  ['食べさせる', 'VERB', 'CAUSATIVE'],
  ['食べさせられる', 'VERB', 'CAUSATIVE_PASSIVE'],
  ['散歩する', 'VERBAL_NOUN', 'ACTIVE'],
  ['びっくりする', 'VERBAL_NOUN', 'ACTIVE'],
  ['逮捕される', 'VERBAL_NOUN', 'PASSIVE'],
  ['勉強させる', 'VERBAL_NOUN', 'CAUSATIVE'],
  ['高い', 'ADJECTIVE', 'ACTIVE'],
  ['子供っぽい', 'ADJECTIVE', 'ACTIVE'],
  ['静かだ', 'ADJECTIVAL_NOUN', 'ACTIVE'],
])('%s is a %s in the voice %s', (lemma, kind, voice) => {
  expect(describePredicate(analyzer, lemma)).toEqual({ kind, voice });
});

test.each(['犬', '匂い', ''])('"%s" is no predicate', (lemma) => {
  expect(describePredicate(analyzer, lemma)).toBeNull();
});

test('readings are in hiragana, the likeliest first', () => {
  expect(readingsOf(analyzer, '弾く', 'predicate').sort()).toEqual(['はじく', 'ひく']);
  expect(readingsOf(analyzer, '散歩する', 'predicate')).toEqual(['さんぽする']);
  expect(readingsOf(analyzer, '噛まれる', 'predicate')).toEqual(['かまれる']);
  expect(readingsOf(analyzer, '水', 'noun')[0]).toBe('みず');
  expect(readingsOf(analyzer, '電子レンジ', 'noun')).toEqual(['でんしれんじ']);
  expect(readingsOf(analyzer, 'リンゴ', 'noun')).toEqual(['りんご']);
  expect(readingsOf(analyzer, 'xyzzy', 'noun')).toEqual([]);
});
