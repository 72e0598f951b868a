import { mix } from '../hash.js';
import { LINK_LAYOUT } from './link-layout.js';
import type { Phrase } from './phrase.js';
import { TRAITS } from './traits.js';

const { PREDICATE, VOICE, COMMA } = TRAITS;
const { min, max } = Math;
/** How many bunsetsu a feature looks along, so that parsing stays linear. */
const WINDOW = 5;

const F = LINK_LAYOUT.places;

/** Describes the arc between two bunsetsu. `waiting` is the nearest before them that still has no head. */
export function describeLink(f: Int32Array, phrases: Phrase[], from: number, to: number, waiting: Phrase): void {
  const dependent = phrases[from];
  const head = phrases[to];
  const before = phrases[to - 1];
  const next = phrases[to + 1];
  const rival = phrases[min(head.nextPredicate, dependent.limit)];
  const last = phrases[dependent.limit];

  f[F.role] = dependent.role;
  f[F.ending] = dependent.ending;
  f[F.shape] = dependent.shape;
  f[F.lemma] = dependent.lemma;
  f[F.pos] = dependent.pos;
  f[F.lastCharacter] = dependent.lastCharacter;
  f[F.firstPos] = dependent.firstPos;
  f[F.functionWords] = dependent.functionWords;
  f[F.lastChildRole] = dependent.lastChildRole;
  f[F.childParticles] = dependent.childParticles;
  f[F.opensClause] = from === 0 ? 1 : phrases[from - 1].traits & COMMA;

  f[F.headRole] = head.role;
  f[F.headEnding] = head.ending;
  f[F.headShape] = head.shape;
  f[F.headLemma] = head.lemma;
  f[F.headPos] = head.pos;
  f[F.headLastCharacter] = head.lastCharacter;
  f[F.headFirstLemma] = head.firstLemma;
  f[F.headFirstPos] = head.firstPos;
  f[F.headFunctionWords] = head.functionWords;
  f[F.headFirstFunctionWord] = head.firstFunctionWord;
  f[F.headLastChildRole] = head.lastChildRole;
  f[F.headChildParticles] = head.childParticles;

  const distance = to - from < 3 ? to - from : to - from < 6 ? 3 : 4;
  const caseTaken = head.childParticles & dependent.particle ? 1 : 0;
  let particlesBetween = 0;
  for (let b = max(from + 1, to - WINDOW); b < to; b++) particlesBetween |= phrases[b].particle;
  f[F.distance] = distance;
  f[F.caseTaken] = caseTaken;
  f[F.likeness] =
    likeness(dependent, head) +
    (dependent.firstLemma === head.firstLemma ? 16 : 0) +
    (dependent.firstPos === head.firstPos ? 32 : 0);
  f[F.particlesBetween] = particlesBetween;
  f[F.pausesBetween] = min(before.commas - dependent.commas, 2) + 4 * min(before.topics - dependent.topics, 1);
  f[F.predicatesBetween] = min(before.predicates - dependent.predicates, 2);
  f[F.beforeRole] = before.role;
  f[F.waitingRole] = waiting.role;

  let likenessAhead = 0;
  for (let b = min(dependent.limit, to + WINDOW); b > to; b--) likenessAhead |= likeness(dependent, phrases[b]);
  const predicatesAhead = min(last.predicates - head.predicates, 3);
  f[F.likenessAhead] = likenessAhead;
  f[F.clausesAhead] = predicatesAhead + 4 * min(last.commas - head.commas, 1);
  f[F.distanceToEnd] = min(dependent.limit - to, 4);
  f[F.nextRole] = next.role;
  f[F.nextLemma] = next.lemma;
  f[F.nextPos] = next.pos;
  f[F.rivalPos] = rival.pos;
  f[F.rivalDistance] = min(head.nextPredicate - to, 4);
  f[F.lastRole] = last.role ^ last.pos;

  // Each of these is a pair already, and so makes triples.
  f[F.roleAndReach] = mix(dependent.role, (head.traits & PREDICATE ? 2 : 0) + (distance === 1 ? 1 : 0));
  f[F.roleAndDistance] = mix(dependent.role, distance);
  f[F.roleAndHeadRole] = mix(dependent.role, head.role);
  f[F.roleAndHeadPos] = mix(dependent.role, head.pos);
  f[F.roleAndRivalRole] = mix(dependent.role, rival.role);
  f[F.endingAndValency] = mix(dependent.ending, caseTaken + (head.traits & VOICE));
  f[F.endingAndPos] = mix(dependent.ending, dependent.pos);
  f[F.headRoleAndNextPos] = mix(head.role, next.pos);
}

/** Coordinated bunsetsu tend to be alike. */
function likeness(a: Phrase, b: Phrase): number {
  return (
    +(a.pos === b.pos) |
    (+(a.lemma === b.lemma) << 1) |
    (+(a.lastCharacter === b.lastCharacter) << 2) |
    (+(a.role === b.role) << 3)
  );
}
