import { readFileSync } from 'node:fs';
import { packagePath } from '../common/package-path.js';
import type { Phrase } from './phrase.js';

/** An `agentive` verb (住む) is intransitive and takes people and animals, and an `intransitive` one takes things too. */
export type Valency = 'transitive' | 'agentive' | 'intransitive';
/**
 * An `animal` acts on things less often than a `person`. A `mover` (魚, 電車) hardly does, but comes and goes as they do.
 * A `place` mostly takes に and で.
 */
export type NounClass = 'person' | 'animal' | 'mover' | 'place' | 'thing';

/** The words of each class, as `learnValency` finds them. IPADIC has neither transitivity nor animacy. */
export interface ValencyModel {
  verbs: Record<Valency, string[]>;
  nouns: Record<NounClass, string[]>;
}

export const VALENCY_MODEL = packagePath('model/valency.json');

function byWord<Class extends string>(classes: Record<Class, string[]>): Map<string, Class> {
  const names = Object.keys(classes) as Class[];
  return new Map(names.flatMap((name) => classes[name].map((word) => [word, name] as const)));
}

const model = JSON.parse(readFileSync(VALENCY_MODEL, 'utf8')) as ValencyModel;
const VERBS = byWord(model.verbs);
const NOUNS = byWord(model.nouns);

/** Undefined for a rare verb, and for one that goes both ways (開く). */
export function valencyOf(verb: Phrase): Valency | undefined {
  if (verb.voice !== 'active') return verb.voice === 'passive' ? 'intransitive' : 'transitive';
  return VERBS.get(verb.lemma) ?? valencyOfPotential(verb.lemma);
}

/** 飛べる takes the subjects of 飛ぶ. */
function valencyOfPotential(lemma: string): Valency | undefined {
  const row = lemma.endsWith('る') ? 'えけげせてねべめれ'.indexOf(lemma[lemma.length - 2]) : -1;
  const valency = row < 0 ? undefined : VERBS.get(lemma.slice(0, -2) + 'うくぐすつぬぶむる'[row]);
  return valency === 'transitive' ? undefined : valency;
}

/** Undefined for a rare noun. A compound noun is of the class of its last part. */
export function nounClassOf({ term }: Phrase): NounClass | undefined {
  if (term.morpheme.pos2 === '人名' || term.morpheme.pos2 === '組織') return 'person';
  return NOUNS.get(term.lemma) ?? (term.morpheme.pos2 === '地域' ? 'place' : undefined);
}

export function isAnimate(noun: Phrase): boolean {
  const nounClass = nounClassOf(noun);
  return nounClass === 'person' || nounClass === 'animal';
}

/** Whether the noun could be the subject of a verb that has no object. */
export function canDo(noun: Phrase, valency: Valency | undefined): boolean {
  if (valency === 'intransitive' || isAnimate(noun)) return true;
  const nounClass = nounClassOf(noun);
  if (nounClass === 'mover') return valency !== 'transitive';
  return valency === 'agentive' && nounClass === undefined && noun.term.class === 'common';
}
