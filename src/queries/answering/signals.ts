import { cosine } from '../../scoring/vectors.js';
import type { Lexicon } from '../lexicon.js';
import { fitOf } from '../nouns-with.js';
import { rarity } from '../rarity.js';
import { fold, tidy } from '../spelling.js';
import { centroid } from '../word-vectors.js';
import type { Choice } from './choice.js';
import type { Clues, Row } from './clues.js';
import type { Question } from './question.js';

export type Signals = Record<string, number>;

const NONE: Row = new Map();
const greatest = (values: number[]) => Math.max(0, ...values);
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
function dot(a: Row, b: Row) {
  let total = 0;
  for (const [id, score] of a) total += score * (b.get(id) ?? 0);
  return total;
}

export function signalsOf(lexicon: Lexicon, question: Question, clues: Clues, choices: Choice[]): Signals[] {
  const { cues, gaps, kind } = question;
  const { vectorsOf, companions } = clues;
  const topics = choices.map(({ terms }) => centroid(terms.map(({ word, weight }) => [vectorsOf(word.id).topic, weight * rarity(lexicon, word)])));
  const row = (id: number) => companions.get(id) ?? NONE;
  const asked = fold(question.text);
  const heaviest = cues[0]?.weight ?? 1;
  const profile = new Map<number, number>();
  for (const { word, weight } of cues) {
    const r = row(word.id); const n = Math.sqrt(dot(r, r));
    for (const [id, score] of r) profile.set(id, (profile.get(id) ?? 0) + weight * score / n);
  }
  const cueRow: Row = new Map(cues.map(({ word, weight }) => [word.id, weight]));
  return choices.map((choice, c) => {
    const { terms } = choice;
    const topic = topics[c];
    const best = (of: (id: number) => number) => greatest(terms.map(({ word, weight }) => weight * of(word.id)));
    const mean = (values: number[]) => sum(values.map((value, i) => value * cues[i].weight));
    const peak = (values: number[]) => greatest(values.map((value, i) => value * Math.sqrt(cues[i].weight / heaviest)));
    const closeness = cues.map(({ word }) => cosine(topic, vectorsOf(word.id).topic));
    const from = cues.map(({ word }) => best((id) => row(word.id).get(id) ?? 0));
    const to = cues.map(({ word }) => best((id) => row(id).get(word.id) ?? 0));
    const assoc = from.map((x, i) => Math.max(x, to[i]));
    const facts = clues.facts.filter((f) => terms.some(({ word }) => word.id === f.noun || word.id === f.predicate));
    const factual = cues.map(({ word }) => best((id) => greatest(facts.filter((f) => (f.noun === id && f.predicate === word.id) || (f.noun === word.id && f.predicate === id)).map((f) => f.score))));
    const fills = gaps.map((gap) => best((id) => greatest(facts.filter((f) => f.noun === id && f.predicate === gap.word.id && gap.cases.includes(f.case)).map((f) => fitOf(f, gap.negated)))));
    const head = terms.find(({ word }) => word.kind === 'NOUN');
    const shape = centroid(terms.filter(({ word }) => word.kind === 'NOUN').map((t) => [vectorsOf(t.word.id).similarity, t === head ? 1 : t.weight / 2]));
    const like = (v: Float32Array | Int8Array) => (v.length && shape.length ? cosine(v, shape) : 0);
    const alike = cues.map(({ word }) => best((id) => (id !== word.id && (lexicon.words[id].kind === 'NOUN') === (word.kind === 'NOUN') ? cosine(vectorsOf(id).similarity, vectorsOf(word.id).similarity) : 0)));
    const text = fold(tidy(choice.text));
    const kanji = [...text.matchAll(/\p{sc=Han}/gu)].map(([k]) => k);
    const others = topics.filter((t, i) => i !== c && t.length && topic.length && choices.length < 20).map((t) => cosine(topic, t));
    const r = choice.word ? rarity(lexicon, choice.word) : 1;
    const viaSimilar = cues.map(({ word }) => best((id) => dot(clues.similar.get(id) ?? NONE, row(word.id))));
    const isPred = terms[0] && terms[0].word.kind !== 'NOUN';
    return {
      topic: topic.length ? cosine(clues.topic, topic) : 0,
      topicPeak: peak(closeness),
      topicSquare: mean(closeness.map((x) => Math.max(0, x) ** 2)),
      topicRoot: mean(closeness.map((x) => Math.sqrt(Math.max(0, x)))),
      from: mean(from),
      to: mean(to),
      assoc: mean(assoc),
      assocPeak: peak(assoc),
      assocCover: mean(assoc.map((x) => Number(x > 0))),
      assocCount: Math.log1p(sum(assoc)),
      second: Math.sqrt(best((id) => dot(row(id), profile) / (Math.sqrt(dot(row(id), row(id))) || 1))),
      viaSimilar: mean(viaSimilar.map(Math.sqrt)),
      facts: mean(factual),
      factPeak: peak(factual),
      asked: greatest(fills.filter((_, i) => gaps[i].asked)),
      gaps: sum(fills.map((x, i) => x * gaps[i].weight)),
      filler: like(clues.typical.filler),
      kindTypical: like(clues.typical.kind),
      kindSimilar: kind ? like(vectorsOf(kind.id).similarity) : 0,
      kindTopic: kind && topic.length ? cosine(topic, vectorsOf(kind.id).topic) : 0,
      hypernym: kind ? best((id) => clues.hypernyms.get(id)?.get(kind.id) ?? clues.hyponyms.find((e) => e.target === id)?.score ?? 0) : 0,
      hypernymAny: best((id) => dot(clues.hypernyms.get(id) ?? NONE, cueRow)),
      kindHead: Number(!!kind && text !== kind.lemma && text.endsWith(kind.lemma.slice(-1))),
      category: like(clues.typical.category),
      alike: mean(alike),
      alikePeak: peak(alike),
      antonym: best((id) => Number(clues.antonyms.some((e) => e.target === id))),
      rarity: r,
      raritySquare: r * r,
      unknown: Number(!choice.word),
      blank: Number(terms.length === 0),
      repeats: Number((!!choice.word && question.words.has(choice.word)) || (text.length > 1 && asked.includes(text))),
      sharesWord: best((id) => Number(cueRow.has(id))),
      kanji: kanji.length ? kanji.filter((k) => asked.includes(k)).length / kanji.length : 0,
      kanjiAny: Number(kanji.some((k) => asked.includes(k))),
      central: others.length ? sum(others) / others.length : 0,
      twin: greatest(others),
      predicate: Number(!!isPred && question.category !== 'deed'),
      deed: Number(!!isPred && question.category === 'deed'),
      length: Math.log(text.length + 1),
      katakana: Number(/^[ァ-ー]+$/.test(choice.text)),
      concrete: Number(!!choice.word?.concrete),
    };
  });
}
