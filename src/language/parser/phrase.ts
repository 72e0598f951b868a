import { hashText, mix } from '../hash.js';
import { TRAITS } from './traits.js';
import type { Words } from './words.js';

const { LEXICAL, CONTENT, PARTICLE, VERB, PREDICATE, VOICE, COMMA, OPENS, CLOSES, ENDS_SENTENCE } = TRAITS;
const PARTICLES = ['は', 'と', 'が', 'を', 'の', 'に', 'で', 'も', 'から'].map(hashText);
/** The bits of the first of those. */
const [TOPIC, QUOTATIVE, SUBJECT, OBJECT, GENITIVE] = [1, 2, 4, 8, 16];
const SURU = hashText('する');

/** What the parser knows of one bunsetsu. Words and tags are held as hashes. */
export class Phrase {
  traits = 0;
  /** The traits that are features. */
  shape = 0;
  /** Whether it is a verb with no noun in it, so that の before it can only mark its subject. */
  isVerb = false;
  /** Of its last content word. */
  lemma = 0;
  pos = 0;
  lastCharacter = 0;
  firstLemma = 0;
  firstPos = 0;
  /** Its last function word or, without one, its part of speech and conjugation: what says how it attaches. */
  ending = 0;
  /** The ending, with whether a comma follows and whether it is a predicate. */
  role = 0;
  functionWords = 0;
  firstFunctionWord = 0;
  /** A bit for the particle that it ends in, if that is a common one. */
  particle = 0;
  /** How many pairs of brackets are open at its end. */
  depth = 0;

  // Running totals that include this bunsetsu.
  commas = 0;
  topics = 0;
  predicates = 0;

  /** The last bunsetsu that it can depend on: the end of its quotation or sentence. */
  limit = 0;
  nextPredicate = 0;

  // Of the bunsetsu that have been attached to it so far.
  childParticles = 0;
  lastChildRole = 0;

  /** Whether grammar bars a bunsetsu from depending on this one. */
  refuses({ particle, depth }: Phrase): boolean {
    // No arc enters a quotation but at its end.
    if (this.depth > depth) return true;
    if (particle === 0 || !(this.traits & PREDICATE)) return false;
    // The speaker belongs to the verb of saying, not to what is said: 母が「寝なさい」と.
    if (this.particle === QUOTATIVE && this.traits & CLOSES) return true;
    // A verb has one subject and one object, and in 母の作った the subject is 母.
    const taken = (this.childParticles & (SUBJECT | OBJECT)) | (this.childParticles & GENITIVE ? SUBJECT | TOPIC : 0);
    return this.isVerb && (particle & taken) !== 0;
  }

  /** Makes this the bunsetsu of the words from `start` up to `end`. */
  describe(words: Words, start: number, end: number, previous: Phrase): void {
    const { traits, lemma, pos, finePos, form } = words;
    let first = start;
    let last = end - 1;
    while (last > start && !(traits[last] & LEXICAL)) last--;
    while (first < last && !(traits[first] & LEXICAL)) first++;
    let content = last;
    let functionWords = 0;
    for (; content > first && !(traits[content] & CONTENT); content--) {
      if (traits[content] & LEXICAL) functionWords = mix(functionWords, lemma[content]);
    }

    let all = 0;
    // A comma or a stop within a bunsetsu, as in 1,000, is no pause.
    for (let w = start; w < end; w++) all |= w < last ? traits[w] & ~(COMMA | ENDS_SENTENCE) : traits[w];
    this.traits = traits[end - 1] & CLOSES ? all & ~ENDS_SENTENCE : all;
    this.shape = all & (PREDICATE | VOICE | COMMA | OPENS | CLOSES);

    // In 散歩する the noun says more than the verb.
    const light = lemma[content] === SURU && content > first ? 1 : 0;
    this.lemma = lemma[content - light] ^ light;
    this.pos = finePos[content] ^ light;
    this.lastCharacter = words.lastCharacter[content - light];
    this.isVerb = (traits[first] & VERB) !== 0 && (traits[content] & VERB) !== 0;
    this.firstLemma = lemma[first];
    this.firstPos = finePos[first];
    this.ending = (last > content ? lemma[last] : 0) ^ pos[last] ^ form[last];
    this.role = this.ending ^ (all & COMMA) ^ (all & PREDICATE ? 1 : 0);
    this.functionWords = functionWords ^ form[last];
    this.firstFunctionWord = last > content ? lemma[content + 1] ^ pos[content + 1] : 0;
    const particle = traits[last] & PARTICLE ? PARTICLES.indexOf(lemma[last]) : -1;
    this.particle = particle < 0 ? 0 : 1 << particle;
    this.depth = words.depth[end - 1];

    this.commas = previous.commas + (all & COMMA ? 1 : 0);
    this.topics = previous.topics + (this.particle === TOPIC ? 1 : 0);
    this.predicates = previous.predicates + (all & PREDICATE ? 1 : 0);
    this.childParticles = this.lastChildRole = 0;
  }
}
