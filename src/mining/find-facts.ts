import type { Phrase } from './phrase.js';
import type { Tokens } from './tokens.js';
import { canDo, isAnimate, nounClassOf, valencyOf } from './valency.js';
import { LIGHT_VERBS, OUTER_NOUNS, QUOTING_VERBS } from './word-lists.js';

export interface PhraseFact {
  noun: Phrase;
  particle: string;
  predicate: Phrase;
  negated: boolean;
}

/** Verbs that IPADIC lists with their noun, which keeps its の: 世の中の役に立つ. */
const IDIOM = /^[一-龠]+に[一-龠た]/;

/** Quoting verbs that can be done with someone too: 友達と見る. */
const SHARED_DEED = /^(見る|みる|読む|書く|聞く|考える)$/;

const DONE_TO_ANIMALS = /^(飼う|育てる|食べる|食う|捕まえる|見る|見かける|殺す|連れる)$/;

/** A predicate and the cases that are filled so far. */
class Clause {
  subject: Phrase | null = null;
  hasObject = false;
  negated: boolean;

  constructor(
    readonly predicate: Phrase,
    private readonly facts: PhraseFact[],
  ) {
    this.negated = predicate.negated;
  }

  /** Fills a case with a noun and those coordinated with it. */
  fill(noun: Phrase, particle: string): void {
    if (particle === 'を') this.hasObject = true;
    const { predicate, negated } = this;
    for (let d = noun.nearest; d !== null; d = d.farther) if (d.link === 'parallel') this.fill(d, particle);
    if (particle === 'が') this.subject = noun;
    // In 氷のように and 学生なのが the particle is not the noun's own.
    const marked = !noun.copula || noun.head !== predicate;
    if (noun.type === 'noun' && marked && predicate.lemma !== '')
      this.facts.push({ noun, particle, predicate, negated });
  }
}

/** The facts of a sentence, those of each predicate together. */
export function findFacts(phrases: Phrase[], tokens: Tokens): PhraseFact[] {
  const facts: PhraseFact[] = [];
  const clauses: Clause[] = [];
  for (const predicate of phrases) {
    if (!predicate.isPredicate) continue;
    const clause = new Clause(predicate, facts);
    fillMarkedCases(clause, tokens);
    if (predicate.link !== 'adverbial' && !LIGHT_VERBS.has(predicate.lemma)) {
      fillTopics(clause);
      fillRelative(clause);
    }
    clauses.push(clause);
  }
  if (clauses.length > 1) shareSubjects(clauses);
  return facts;
}

function fillMarkedCases(clause: Clause, tokens: Tokens): void {
  const { predicate } = clause;
  for (let d = predicate.nearest; d !== null; d = d.farther) {
    if (d.link === 'quote' || (d.link === 'case' && d.particle === 'を')) clause.hasObject = true;
    // 魚しか食べない says that fish is eaten.
    if (predicate.negated && tokens.ending(d).includes('しか')) clause.negated = false;
  }
  for (let d = predicate.nearest; d !== null; d = d.farther) {
    if (d.type === 'modifier') continue;
    if (d.link === 'case') fillCase(clause, d, d.particle);
    else if (d.link !== 'genitive') continue;
    else if (IDIOM.test(predicate.lemma)) clause.fill(d, 'の');
    else if (predicate.link === 'attributive' || predicate.nominalized) fillCase(clause, d, 'が');
  }
}

function fillCase(clause: Clause, noun: Phrase, particle: string): void {
  const { predicate } = clause;
  if (particle === 'と' && quotes(predicate, noun)) {
    clause.hasObject = true;
  } else if (particle === 'が' && predicate.lemma === 'なる' && predicate.nearest?.type !== 'noun') {
    // おなかがいっぱいになる says nothing without its complement.
    clause.subject = noun;
  } else if (particle === 'が' && predicate.objectTakesGa && !clause.hasObject && !isAnimate(noun)) {
    clause.fill(noun, valencyOf(predicate) === 'transitive' ? 'を' : 'が');
  } else if (predicate.type === 'verb' || (predicate.link !== 'adverbial' && particle !== 'を') || particle === 'が') {
    clause.fill(noun, particle);
  }
}

function quotes({ lemma }: Phrase, noun: Phrase): boolean {
  return QUOTING_VERBS.has(lemma) && !(SHARED_DEED.test(lemma) && nounClassOf(noun) === 'person');
}

/** は and も hide が or を. The subject of a transitive verb comes first, and that of any other predicate last. */
function fillTopics(clause: Clause): void {
  const { predicate } = clause;
  const topics: Phrase[] = [];
  for (let d = predicate.nearest; d !== null; d = d.farther) {
    if (d.link === 'topic' && d.type !== 'modifier' && !d.time && !isSetting(d)) topics.push(d);
  }
  if (topics.length === 0) return;
  if (topics.length > 1 && valencyOf(predicate) === 'transitive') {
    topics.reverse();
    const [first, second] = topics;
    const leads = first.particle === 'は' && !clause.subject && !isAnimate(second) && canDo(first, 'agentive');
    if (leads) clause.fill(topics.shift() ?? first, 'が');
  }
  let previous: string | undefined;
  for (let i = 0; i < topics.length; i++) {
    const topic = topics[i];
    const repeats = i > 0 && topic.particle === 'も' && topics[i - 1].particle === 'も';
    previous = repeats ? previous : caseOfTopic(clause, topic);
    if (previous) clause.fill(topic, previous);
  }
}

/** 今日は and 普通は are neither subject nor object, while 私は is. */
function isSetting(topic: Phrase): boolean {
  return topic.type === 'nominal' && topic.term.morpheme.pos1 === '副詞可能';
}

function caseOfTopic(clause: Clause, topic: Phrase): string | undefined {
  const { predicate, subject, hasObject } = clause;
  const animate = isAnimate(topic);
  // 趣味は本を読むことだ
  if (predicate.nominalized && !animate) return undefined;
  if (predicate.type === 'adjective') return subject ? undefined : 'が';
  const valency = valencyOf(predicate);
  if (valency === 'transitive' && !hasObject) {
    if (subject || !animate) return 'を';
    const unsure =
      topic.particle !== 'は' || (nounClassOf(topic) === 'animal' && DONE_TO_ANIMALS.test(predicate.lemma));
    return unsure ? undefined : 'が';
  }
  if (subject) return undefined;
  return canDo(topic, valency) || (hasObject && valency !== 'agentive') ? 'が' : undefined;
}

/** The noun after a relative clause fills the case that the clause lacks: 吠える犬, 母の作った弁当. */
function fillRelative(clause: Clause): void {
  const { predicate, subject, hasObject } = clause;
  const noun = predicate.head;
  if (predicate.link !== 'attributive' || predicate.pause === 'stop' || predicate.nominalized) return;
  if (noun?.type !== 'noun' || runsOn(noun)) return;
  if (predicate.type === 'adjective') {
    if (!subject) clause.fill(noun, 'が');
    return;
  }
  if (noun.time || OUTER_NOUNS.has(noun.term.lemma) || (predicate.lemma === 'ある' && !predicate.nearest)) return;
  const valency = valencyOf(predicate);
  const animate = isAnimate(noun);
  const place = nounClassOf(noun) === 'place';
  if (valency === 'transitive' && !hasObject) {
    if (!place && (subject || !animate)) clause.fill(noun, 'を');
  } else if (!subject && !place && canDo(noun, valency)) {
    clause.fill(noun, 'が');
  }
}

/** A noun with neither particle nor pause after it may be only the start of a word: 美しい花|よめ. */
function runsOn({ link, pause, head, copula }: Phrase): boolean {
  return link === 'none' && pause === 'none' && head !== null && !copula;
}

/** Predicates joined by て or a comma share a subject: 犬は走って吠えた. */
function shareSubjects(clauses: Clause[]): void {
  for (let c = clauses.length - 2; c >= 0; c--) {
    const first = clauses[c];
    if (first.predicate.link !== 'continuative') continue;
    const second = clauses.find(({ predicate }) => predicate === first.predicate.head);
    if (!second) continue;
    if (second.subject && second.subject.start < first.predicate.start) {
      if (!first.subject && accepts(first, second.subject)) first.fill(second.subject, 'が');
    } else if (first.subject && !second.subject && actsInBoth(first, second, first.subject)) {
      second.fill(first.subject, 'が');
    }
  }
}

function accepts({ predicate }: Clause, subject: Phrase): boolean {
  if (LIGHT_VERBS.has(predicate.lemma) || subject.link === 'genitive') return false;
  return predicate.type === 'adjective' || canDo(subject, valencyOf(predicate));
}

/** 雨が降って困った and 子供が生まれて喜んだ change their subject, so both verbs must be deeds of one that can act. */
function actsInBoth(first: Clause, second: Clause, subject: Phrase): boolean {
  if (first.predicate.type === 'adjective') return second.predicate.type === 'adjective' && subject.link === 'topic';
  const deed = ({ predicate }: Clause) => valencyOf(predicate) === 'transitive' || valencyOf(predicate) === 'agentive';
  return isAnimate(subject) && accepts(second, subject) && deed(first) && deed(second);
}
