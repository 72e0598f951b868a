import type { GraphQLResolveInfo } from 'graphql';
import type { Answer as AnswerModel } from '../../queries/answering/answer.js';
import type { Comparison as ComparisonModel } from '../../queries/comparison.js';
import type { Link } from '../../queries/link.js';
import type { Fact as FactModel } from '../../store/store.js';
import type { Grounding as GroundingModel } from '../../queries/ground.js';
import type { Word as WordModel } from '../../knowledge-base/tables.js';
import type { Paraphrase as ParaphraseModel } from '../../queries/paraphrases.js';
import type { RankedWord, Neighbour } from '../../queries/neighbours.js';
import type { Slot as SlotModel } from '../../queries/slot.js';
import type { Synonymy as SynonymyModel } from '../../queries/synonymy.js';
import type { Context } from '../context.js';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
};

/** A possible answer. */
export type Answer = {
  readonly __typename?: 'Answer';
  /** The links from the answer to the question's words: facts first, and then the looser kinds. */
  readonly evidence: ReadonlyArray<Edge>;
  /** Null when the answer is a phrase, a predicate or unknown. */
  readonly noun?: Maybe<Noun>;
  /** From 0 to 1: the chance that this is the answer, if one of those that were weighed is. */
  readonly score: Scalars['Float']['output'];
  /** The choice as it was sent, or the lemma of a word that was found. */
  readonly text: Scalars['String']['output'];
};


/** A possible answer. */
export type AnswerEvidenceArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** What a plausibility rests on. */
export type Basis =
  /** Some part was never seen, and is judged by similar words. */
  | 'INFERRED'
  /** The corpus has each of its nouns with its predicate, in that case, and stated or denied as here. */
  | 'OBSERVED'
  /** A noun or predicate is unknown, or the text has no noun with a predicate. */
  | 'UNKNOWN_WORD';

/** A case, named after its particle. */
export type Case =
  /** で: a place of action, a means or a cause. */
  | 'DE'
  /** が: the subject. */
  | 'GA'
  /** へ: a direction. */
  | 'HE'
  /** から: a source. */
  | 'KARA'
  /** まで: a limit. */
  | 'MADE'
  /** に: a goal, a recipient, a place or a time. */
  | 'NI'
  /** の: the genitive. */
  | 'NO'
  /** と: a partner. */
  | 'TO'
  /** を: the object, or a route. */
  | 'WO'
  /** より: what something is compared with. */
  | 'YORI';

/** Two nouns side by side. */
export type Comparison = {
  readonly __typename?: 'Comparison';
  /** The first noun. */
  readonly a: Noun;
  /** The second noun. */
  readonly b: Noun;
  /** The slots that are common sense about `a` and were never stated of `b`. */
  readonly onlyA: ReadonlyArray<Slot>;
  /** The slots that are common sense about `b` and were never stated of `a`. */
  readonly onlyB: ReadonlyArray<Slot>;
  /** The slots that both fill: those that are common sense about both first, each by the lower of its two scores. */
  readonly shared: ReadonlyArray<Slot>;
  /** From 0 to 1. By default the cosine of their vectors; with another `method`, the overlap of the slots that it keeps. */
  readonly similarity: Scalars['Float']['output'];
};


/** Two nouns side by side. */
export type ComparisonOnlyAArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** Two nouns side by side. */
export type ComparisonOnlyBArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** Two nouns side by side. */
export type ComparisonSharedArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** A link between two words: a step of a path, or a reason for an answer. */
export type Edge = {
  readonly __typename?: 'Edge';
  /** Set when the kind is FACT. */
  readonly fact?: Maybe<Fact>;
  /** In a path, the word nearer its start. In evidence, the answer's word. */
  readonly from: Word;
  /** How they are related. */
  readonly kind: EdgeKind;
  /** From 0 to 1: the score of the fact, edge or cosine. */
  readonly score: Scalars['Float']['output'];
  /** In a path, the word nearer its end. In evidence, the question's word. */
  readonly to: Word;
};

/** How two words are related. A path has only the first three. */
export type EdgeKind =
  /** They are opposites: 乗る and 降りる. */
  | 'ANTONYM'
  /** They share sentences: 傘 and 雨. */
  | 'ASSOCIATED'
  /** One is a noun that the other takes: 犬 and 吠える. */
  | 'FACT'
  /** `from` is a kind of `to`: 犬 and 動物. */
  | 'HYPERNYM'
  /** They are of the same kind: 犬 and 猫. */
  | 'SIMILAR'
  /** No edge joins them, but they share sentences with the same words. The score is the cosine of their topic vectors. */
  | 'TOPIC';

/** A sentence that states a fact. */
export type Example = {
  readonly __typename?: 'Example';
  /** The name of the text that it is from. */
  readonly source: Scalars['String']['output'];
  /** The sentence. */
  readonly text: Scalars['String']['output'];
};

/** Why a fact is not common sense. */
export type Exclusion =
  /** It could be said of most nouns. */
  | 'TOO_GENERAL'
  /** It was stated too seldom to be trusted. */
  | 'TOO_RARE';

/** A noun that a predicate takes in some case: 犬が吠える. */
export type Fact = {
  readonly __typename?: 'Fact';
  /** What tends to follow: the predicates that this one depends on, as on 減速する in ブレーキをかけて減速する. */
  readonly after: ReadonlyArray<RankedPredicate>;
  /** What tends to happen first: the predicates that depend on this one, as 徐行する does in 徐行してブレーキをかける. */
  readonly before: ReadonlyArray<RankedPredicate>;
  /** How the noun relates to the predicate. */
  readonly case: Case;
  /** How often it was stated. */
  readonly count: Scalars['Float']['output'];
  /** Sentences from the corpus. Empty in a knowledge base built without examples. */
  readonly examples: ReadonlyArray<Example>;
  /** Why this is not common sense about its noun; null when it is. */
  readonly exclusion?: Maybe<Exclusion>;
  /** The adverbs, auxiliaries and particles that go with this fact more often than by chance: 咄嗟に, てしまう. */
  readonly functionWords: ReadonlyArray<Feature>;
  /** How often it was denied: 犬が吠えない. This is no part of `count`. */
  readonly negatedCount: Scalars['Float']['output'];
  /** 犬. */
  readonly noun: Noun;
  /** Other ways to say this with the same noun: ブレーキをかける for ブレーキを踏む. Those that score 0.45 or more. */
  readonly paraphrases: ReadonlyArray<Paraphrase>;
  /** The particle of the case: が. */
  readonly particle: Scalars['String']['output'];
  /** 吠える. */
  readonly predicate: Predicate;
  /** How much it says about its noun, by the `method` that was asked for; see `Method` for each one's range. */
  readonly score: Scalars['Float']['output'];
  /** が吠える. */
  readonly slot: Scalars['String']['output'];
  /** 犬が吠える. */
  readonly text: Scalars['String']['output'];
};


/** A noun that a predicate takes in some case: 犬が吠える. */
export type FactAfterArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** A noun that a predicate takes in some case: 犬が吠える. */
export type FactBeforeArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** A noun that a predicate takes in some case: 犬が吠える. */
export type FactExamplesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** A noun that a predicate takes in some case: 犬が吠える. */
export type FactFunctionWordsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** A noun that a predicate takes in some case: 犬が吠える. */
export type FactParaphrasesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** Something that a fact or a predicate is seen with more often than by chance. */
export type Feature = {
  readonly __typename?: 'Feature';
  /** How it relates to the predicate. */
  readonly kind: FeatureKind;
  /** From 0 to 1. It rises with how often the two are seen together, and with their mutual information. */
  readonly score: Scalars['Float']['output'];
  /** A noun and its particle (本を), a predicate, or a function word. */
  readonly text: Scalars['String']['output'];
};

/** How a feature relates to a predicate. */
export type FeatureKind =
  /** A predicate that it depends on. */
  | 'AFTER'
  /** A noun that it takes, with the particle. */
  | 'ARGUMENT'
  /** A predicate that depends on it. */
  | 'BEFORE'
  /** An adverb, conjunction, auxiliary or particle, in its bunsetsu or one that depends on it. */
  | 'FUNCTION_WORD';

/** A text, tied to the knowledge base. */
export type Grounding = {
  readonly __typename?: 'Grounding';
  /** The facts as lines for a prompt: `- 犬が吠える`. */
  readonly context: Scalars['String']['output'];
  /** The facts between two of its words, and then the facts of one word that are closest to the rest of the text. */
  readonly facts: ReadonlyArray<Fact>;
  /** Its known words, in order. Of an unknown compound, the known parts. */
  readonly mentions: ReadonlyArray<Mention>;
};

/** One immutable build. */
export type KnowledgeBase = {
  readonly __typename?: 'KnowledgeBase';
  /** How many facts it has, common sense or not. */
  readonly facts: Scalars['Float']['output'];
  /** A hash of its content and options. Answers can be cached for as long as it stays the same. */
  readonly id: Scalars['ID']['output'];
  /** How many nouns it has. */
  readonly nouns: Scalars['Int']['output'];
  /** How many predicates it has. */
  readonly predicates: Scalars['Int']['output'];
  /** How many sentences it was mined from. */
  readonly sentences: Scalars['Float']['output'];
  /** The names of the texts that it was mined from. */
  readonly sources: ReadonlyArray<Scalars['String']['output']>;
  /** Where it is served from. */
  readonly store: Store;
};

/** Where a word stands. Offsets are in UTF-16 units of the text as it was sent. */
export type Mention = {
  readonly __typename?: 'Mention';
  /** Where it ends, before any particle or auxiliary. */
  readonly end: Scalars['Int']['output'];
  /** Where it starts. */
  readonly start: Scalars['Int']['output'];
  /** The text from `start` up to `end`. */
  readonly text: Scalars['String']['output'];
  /** The word. */
  readonly word: Word;
};

/** A way to choose and rank a noun's common sense. */
export type Method =
  /** Makabi and Yamamoto's method, which deletes the slots that many nouns share. */
  | 'MAKABI'
  /** Their second baseline: term frequency, without the slots whose pointwise mutual information is 0 or less. */
  | 'PMI'
  /** The default. Scores are from 0 to 1, and rise with how often a fact is stated and how particular it is to its noun. */
  | 'RECOMMENDED'
  /** Their first baseline: Harman's normalised term frequency. */
  | 'TF';

/** A noun, which may be a compound: 犬, 冷蔵庫. */
export type Noun = Word & {
  readonly __typename?: 'Noun';
  /** Nouns that turn up with this one: 傘 and 雨. */
  readonly associated: ReadonlyArray<RankedNoun>;
  /** What is commonly said of this noun: its facts that have no `exclusion`, by score. */
  readonly commonSense: ReadonlyArray<Fact>;
  /** Whether it names a physical thing. Null when the knowledge base was built without a list of concrete nouns. */
  readonly concrete?: Maybe<Scalars['Boolean']['output']>;
  /** How often it occurs. */
  readonly count: Scalars['Float']['output'];
  /** Its usual spelling. */
  readonly lemma: Scalars['String']['output'];
  /** In hiragana. Null when the dictionary has none. */
  readonly reading?: Maybe<Scalars['String']['output']>;
  /** Nouns of the same kind: 犬 and 猫. */
  readonly similar: ReadonlyArray<SimilarNoun>;
  /** The other spellings that were merged into this word. */
  readonly variants: ReadonlyArray<Scalars['String']['output']>;
};


/** A noun, which may be a compound: 犬, 冷蔵庫. */
export type NounAssociatedArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


/** A noun, which may be a compound: 犬, 冷蔵庫. */
export type NounCommonSenseArgs = {
  case?: InputMaybe<Case>;
  first?: InputMaybe<Scalars['Int']['input']>;
  method?: InputMaybe<Method>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


/** A noun, which may be a compound: 犬, 冷蔵庫. */
export type NounSimilarArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  minScore?: InputMaybe<Scalars['Float']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};

/** Another way to state a fact. */
export type Paraphrase = {
  readonly __typename?: 'Paraphrase';
  /** The other fact. */
  readonly fact: Fact;
  /** From 0 to 1, and the same as `synonymy.score`. */
  readonly score: Scalars['Float']['output'];
  /** The two facts side by side. */
  readonly synonymy: Synonymy;
};

/** A verdict on a statement. */
export type Plausibility = {
  readonly __typename?: 'Plausibility';
  /** What the score rests on. */
  readonly basis: Basis;
  /** Up to five facts: the statement's own, and those most like it. */
  readonly evidence: ReadonlyArray<Fact>;
  /**
   * From 0 to 1; above 0.5 is plausible. It rises with the statement's own facts and with facts of similar nouns and
   * predicates. A denial scores high when what it denies is implausible, or often denied. Null when a word is unknown.
   */
  readonly score?: Maybe<Scalars['Float']['output']>;
  /** The statement, as it was sent. */
  readonly statement: Scalars['String']['output'];
};

/** A verb or an adjective, in one voice. */
export type Predicate = Word & {
  readonly __typename?: 'Predicate';
  /** How often it occurs. */
  readonly count: Scalars['Float']['output'];
  /** The case frame: the nouns that this predicate takes, by score, whether or not it is common sense about them. */
  readonly facts: ReadonlyArray<Fact>;
  /** Its part of speech. */
  readonly kind: PredicateKind;
  /** Dictionary form with its voice: 噛む, 噛まれる, 散歩する, 高い, 静かだ. */
  readonly lemma: Scalars['String']['output'];
  /** In hiragana. Null when the dictionary has none. */
  readonly reading?: Maybe<Scalars['String']['output']>;
  /** Predicates that take the same nouns. Opposites such as 開ける and 閉める often do. */
  readonly similar: ReadonlyArray<SimilarPredicate>;
  /** The other spellings that were merged into this word. */
  readonly variants: ReadonlyArray<Scalars['String']['output']>;
  /** Each voice of a verb is a predicate of its own, since it takes other cases. */
  readonly voice: Voice;
};


/** A verb or an adjective, in one voice. */
export type PredicateFactsArgs = {
  case?: InputMaybe<Case>;
  first?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


/** A verb or an adjective, in one voice. */
export type PredicateSimilarArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};

/** A predicate's part of speech. */
export type PredicateKind =
  /** 形容動詞: 静かだ. */
  | 'ADJECTIVAL_NOUN'
  /** 形容詞: 高い. */
  | 'ADJECTIVE'
  /** 動詞: 吠える. */
  | 'VERB'
  /** サ変名詞 with する: 散歩する. */
  | 'VERBAL_NOUN';

/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type Query = {
  readonly __typename?: 'Query';
  /** Ranks the choices as answers to a question. Without choices, it finds the nouns: 傘 for 雨の日に差すものは？ */
  readonly answer: ReadonlyArray<Answer>;
  /** How alike two nouns are, and why. Null when either is unknown. */
  readonly compare?: Maybe<Comparison>;
  /** Any fact that was kept, whether or not it is common sense. Null when it was not. */
  readonly fact?: Maybe<Fact>;
  /** The words of a question or passage, and the facts that bear on it. */
  readonly ground: Grounding;
  /** The knowledge base that answers this request. */
  readonly knowledgeBase: KnowledgeBase;
  /** A noun. Its lemma is preferred, then another spelling, then its reading; among equals, the more frequent noun. */
  readonly noun?: Maybe<Noun>;
  /** Several nouns, in the order given, with null for each unknown one. */
  readonly nouns: ReadonlyArray<Maybe<Noun>>;
  /**
   * The nouns that were seen in all of the slots: 犬 for [が吠える, を飼う]. The score is the geometric mean of the facts'
   * scores. They are found among the 2,000 best nouns of the rarest predicate. Empty when a predicate is unknown.
   */
  readonly nounsWith: ReadonlyArray<RankedNoun>;
  /**
   * The strongest short chain of facts, associations and likenesses between two nouns: 犬, 散歩する, 公園. It passes through
   * no word as common as する or 人. Null when a noun is unknown or no chain is found, and empty when the two are one.
   */
  readonly path?: Maybe<ReadonlyArray<Edge>>;
  /** How well each statement agrees with common sense, whether or not the corpus had it; in the order given. */
  readonly plausibility: ReadonlyArray<Plausibility>;
  /** A verb or an adjective. */
  readonly predicate?: Maybe<Predicate>;
  /** Words that match exactly, then by prefix of spelling or reading, then near misses; in each group the more frequent first. */
  readonly search: ReadonlyArray<Word>;
  /**
   * Whether two facts, seen or not, or two predicates mean the same. An unknown predicate is judged by its spelling and the
   * known ones that share its kanji. Null when either text has no predicate.
   */
  readonly synonymy?: Maybe<Synonymy>;
};


/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type QueryAnswerArgs = {
  choices?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  first?: InputMaybe<Scalars['Int']['input']>;
  question: Scalars['String']['input'];
};


/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type QueryCompareArgs = {
  a: Scalars['String']['input'];
  b: Scalars['String']['input'];
  method?: InputMaybe<Method>;
};


/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type QueryFactArgs = {
  method?: InputMaybe<Method>;
  text: Scalars['String']['input'];
};


/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type QueryGroundArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  text: Scalars['String']['input'];
};


/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type QueryNounArgs = {
  text: Scalars['String']['input'];
};


/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type QueryNounsArgs = {
  texts: ReadonlyArray<Scalars['String']['input']>;
};


/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type QueryNounsWithArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  slots: ReadonlyArray<Scalars['String']['input']>;
};


/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type QueryPathArgs = {
  from: Scalars['String']['input'];
  maxHops?: InputMaybe<Scalars['Int']['input']>;
  to: Scalars['String']['input'];
};


/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type QueryPlausibilityArgs = {
  statements: ReadonlyArray<Scalars['String']['input']>;
};


/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type QueryPredicateArgs = {
  text: Scalars['String']['input'];
};


/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type QuerySearchArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  text: Scalars['String']['input'];
};


/**
 * Japanese common sense, mined from text.
 *
 * Words are taken as people type them (犬, いぬ, イヌ, ｲﾇ; 吠えた, 散歩), and an unknown word is null.
 * A list with `first` is ranked, best first, with ties broken by text. `first` is 1 to 1,000.
 * A count is of unweighted occurrences, and is a Float because web corpora overflow Int.
 */
export type QuerySynonymyArgs = {
  a: Scalars['String']['input'];
  b: Scalars['String']['input'];
};

/** A noun in a ranked list. */
export type RankedNoun = {
  readonly __typename?: 'RankedNoun';
  /** The noun. */
  readonly noun: Noun;
  /** From 0 to 1. Under `associated`, it rises with how much more often than by chance the two share a sentence. */
  readonly score: Scalars['Float']['output'];
};

/** A predicate in a ranked list. */
export type RankedPredicate = {
  readonly __typename?: 'RankedPredicate';
  /** The predicate. */
  readonly predicate: Predicate;
  /** From 0 to 1. It rises with how often the two are seen together, and with their mutual information. */
  readonly score: Scalars['Float']['output'];
};

/** A noun that is like another. */
export type SimilarNoun = {
  readonly __typename?: 'SimilarNoun';
  /** The noun. */
  readonly noun: Noun;
  /** From 0 to 1: the cosine of the two nouns' vectors, and the same as `compare` gives. */
  readonly score: Scalars['Float']['output'];
  /** The slots that both nouns fill, as in `Comparison.shared`. */
  readonly shared: ReadonlyArray<Slot>;
};


/** A noun that is like another. */
export type SimilarNounSharedArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** A predicate that is like another. */
export type SimilarPredicate = {
  readonly __typename?: 'SimilarPredicate';
  /** The predicate. */
  readonly predicate: Predicate;
  /** From 0 to 1: the cosine of the two predicates' vectors. */
  readonly score: Scalars['Float']['output'];
};

/** A case and a predicate without their noun: が吠える. */
export type Slot = {
  readonly __typename?: 'Slot';
  /** How a noun in this slot relates to the predicate. */
  readonly case: Case;
  /** 吠える. */
  readonly predicate: Predicate;
  /** が吠える. */
  readonly text: Scalars['String']['output'];
};

/** What holds a knowledge base. */
export type Store =
  /** The server's own memory. */
  | 'EMBEDDED'
  /** A Neo4j database. */
  | 'NEO4J';

/** How near two expressions are in meaning. */
export type Synonymy = {
  readonly __typename?: 'Synonymy';
  /** Whether the knowledge base's antonym dictionary has the predicates, or one denies the other: 不可能だ, 乗り遅れる. */
  readonly antonymous: Scalars['Boolean']['output'];
  /** The same of the predicates `before` and `after` each fact. Null when a side has none, as an unseen fact does. */
  readonly contentSimilarity?: Maybe<Scalars['Float']['output']>;
  /** The same of each fact's function words, in the paper's set F3. Null when a side has none. */
  readonly functionSimilarity?: Maybe<Scalars['Float']['output']>;
  /** Nakamura et al.'s (Jaccard + Simpson) / 2 of the predicates' arguments, from 0 to 1. Null when a side has none. */
  readonly predicateSimilarity?: Maybe<Scalars['Float']['output']>;
  /**
   * From 0 to 1. It rises with how alike the predicates are in use and spelling, and falls with signs that they are
   * opposites, and when their nouns, cases or voices differ. It is 0 when they are `antonymous`, or only one is negated.
   */
  readonly score: Scalars['Float']['output'];
  /** The features that both sides have, each by the lower of its two scores. */
  readonly shared: ReadonlyArray<Feature>;
  /** Whether `score` is 0.35 or more. */
  readonly synonymous: Scalars['Boolean']['output'];
};


/** How near two expressions are in meaning. */
export type SynonymySharedArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** A predicate's voice. */
export type Voice =
  /** 噛む. A potential verb such as 読める is an active verb of its own. */
  | 'ACTIVE'
  /** 噛ませる. */
  | 'CAUSATIVE'
  /** 噛ませられる. */
  | 'CAUSATIVE_PASSIVE'
  /** Any れる or られる form: 噛まれる. */
  | 'PASSIVE';

/** A noun or a predicate. */
export type Word = {
  /** How often it occurs. */
  readonly count: Scalars['Float']['output'];
  /** Its usual spelling, in dictionary form. */
  readonly lemma: Scalars['String']['output'];
  /** In hiragana. Null when the dictionary has none. */
  readonly reading?: Maybe<Scalars['String']['output']>;
  /** The other spellings that were merged into this word. */
  readonly variants: ReadonlyArray<Scalars['String']['output']>;
};



export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;




/** Mapping of interface types */
export type ResolversInterfaceTypes<_RefType extends Record<string, unknown>> = {
  Word:
    | ( WordModel )
    | ( WordModel )
  ;
};

/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  Answer: ResolverTypeWrapper<AnswerModel>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Basis: Basis;
  Case: Case;
  Comparison: ResolverTypeWrapper<ComparisonModel>;
  Edge: ResolverTypeWrapper<Link>;
  EdgeKind: EdgeKind;
  Example: ResolverTypeWrapper<Example>;
  Exclusion: Exclusion;
  Fact: ResolverTypeWrapper<FactModel>;
  Feature: ResolverTypeWrapper<Feature>;
  FeatureKind: FeatureKind;
  Grounding: ResolverTypeWrapper<GroundingModel>;
  KnowledgeBase: ResolverTypeWrapper<KnowledgeBase>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Mention: ResolverTypeWrapper<Omit<Mention, 'word'> & { word: ResolversTypes['Word'] }>;
  Method: Method;
  Noun: ResolverTypeWrapper<WordModel>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Paraphrase: ResolverTypeWrapper<ParaphraseModel>;
  Plausibility: ResolverTypeWrapper<Omit<Plausibility, 'evidence'> & { evidence: ReadonlyArray<ResolversTypes['Fact']> }>;
  Predicate: ResolverTypeWrapper<WordModel>;
  PredicateKind: PredicateKind;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  RankedNoun: ResolverTypeWrapper<RankedWord>;
  RankedPredicate: ResolverTypeWrapper<RankedWord>;
  SimilarNoun: ResolverTypeWrapper<Neighbour>;
  SimilarPredicate: ResolverTypeWrapper<RankedWord>;
  Slot: ResolverTypeWrapper<SlotModel>;
  Store: Store;
  Synonymy: ResolverTypeWrapper<SynonymyModel>;
  Voice: Voice;
  Word: ResolverTypeWrapper<ResolversInterfaceTypes<ResolversTypes>['Word']>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  Answer: AnswerModel;
  String: Scalars['String']['output'];
  Comparison: ComparisonModel;
  Edge: Link;
  Example: Example;
  Fact: FactModel;
  Feature: Feature;
  Grounding: GroundingModel;
  KnowledgeBase: KnowledgeBase;
  ID: Scalars['ID']['output'];
  Mention: Omit<Mention, 'word'> & { word: ResolversParentTypes['Word'] };
  Noun: WordModel;
  Boolean: Scalars['Boolean']['output'];
  Paraphrase: ParaphraseModel;
  Plausibility: Omit<Plausibility, 'evidence'> & { evidence: ReadonlyArray<ResolversParentTypes['Fact']> };
  Predicate: WordModel;
  Query: Record<PropertyKey, never>;
  RankedNoun: RankedWord;
  RankedPredicate: RankedWord;
  SimilarNoun: Neighbour;
  SimilarPredicate: RankedWord;
  Slot: SlotModel;
  Synonymy: SynonymyModel;
  Word: ResolversInterfaceTypes<ResolversParentTypes>['Word'];
  Int: Scalars['Int']['output'];
  Float: Scalars['Float']['output'];
};

export type CostDirectiveArgs = {
  base?: Maybe<Scalars['Int']['input']>;
  charactersPerItem?: Maybe<Scalars['Int']['input']>;
  perCharacter?: Maybe<Scalars['Float']['input']>;
  size?: Maybe<Scalars['Int']['input']>;
  weight?: Maybe<Scalars['Int']['input']>;
};

export type CostDirectiveResolver<Result, Parent, ContextType = Context, Args = CostDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type AnswerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Answer'] = ResolversParentTypes['Answer']> = {
  evidence?: Resolver<ReadonlyArray<ResolversTypes['Edge']>, ParentType, ContextType, RequireFields<AnswerEvidenceArgs, 'first'>>;
  noun?: Resolver<Maybe<ResolversTypes['Noun']>, ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ComparisonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Comparison'] = ResolversParentTypes['Comparison']> = {
  a?: Resolver<ResolversTypes['Noun'], ParentType, ContextType>;
  b?: Resolver<ResolversTypes['Noun'], ParentType, ContextType>;
  onlyA?: Resolver<ReadonlyArray<ResolversTypes['Slot']>, ParentType, ContextType, RequireFields<ComparisonOnlyAArgs, 'first'>>;
  onlyB?: Resolver<ReadonlyArray<ResolversTypes['Slot']>, ParentType, ContextType, RequireFields<ComparisonOnlyBArgs, 'first'>>;
  shared?: Resolver<ReadonlyArray<ResolversTypes['Slot']>, ParentType, ContextType, RequireFields<ComparisonSharedArgs, 'first'>>;
  similarity?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type EdgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Edge'] = ResolversParentTypes['Edge']> = {
  fact?: Resolver<Maybe<ResolversTypes['Fact']>, ParentType, ContextType>;
  from?: Resolver<ResolversTypes['Word'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['EdgeKind'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['Word'], ParentType, ContextType>;
};

export type ExampleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Example'] = ResolversParentTypes['Example']> = {
  source?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type FactResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Fact'] = ResolversParentTypes['Fact']> = {
  after?: Resolver<ReadonlyArray<ResolversTypes['RankedPredicate']>, ParentType, ContextType, RequireFields<FactAfterArgs, 'first'>>;
  before?: Resolver<ReadonlyArray<ResolversTypes['RankedPredicate']>, ParentType, ContextType, RequireFields<FactBeforeArgs, 'first'>>;
  case?: Resolver<ResolversTypes['Case'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  examples?: Resolver<ReadonlyArray<ResolversTypes['Example']>, ParentType, ContextType, RequireFields<FactExamplesArgs, 'first'>>;
  exclusion?: Resolver<Maybe<ResolversTypes['Exclusion']>, ParentType, ContextType>;
  functionWords?: Resolver<ReadonlyArray<ResolversTypes['Feature']>, ParentType, ContextType, RequireFields<FactFunctionWordsArgs, 'first'>>;
  negatedCount?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  noun?: Resolver<ResolversTypes['Noun'], ParentType, ContextType>;
  paraphrases?: Resolver<ReadonlyArray<ResolversTypes['Paraphrase']>, ParentType, ContextType, RequireFields<FactParaphrasesArgs, 'first'>>;
  particle?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  slot?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type FeatureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Feature'] = ResolversParentTypes['Feature']> = {
  kind?: Resolver<ResolversTypes['FeatureKind'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type GroundingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Grounding'] = ResolversParentTypes['Grounding']> = {
  context?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  facts?: Resolver<ReadonlyArray<ResolversTypes['Fact']>, ParentType, ContextType>;
  mentions?: Resolver<ReadonlyArray<ResolversTypes['Mention']>, ParentType, ContextType>;
};

export type KnowledgeBaseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['KnowledgeBase'] = ResolversParentTypes['KnowledgeBase']> = {
  facts?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  nouns?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  predicates?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  sentences?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  sources?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  store?: Resolver<ResolversTypes['Store'], ParentType, ContextType>;
};

export type MentionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mention'] = ResolversParentTypes['Mention']> = {
  end?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  word?: Resolver<ResolversTypes['Word'], ParentType, ContextType>;
};

export type NounResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Noun'] = ResolversParentTypes['Noun']> = {
  associated?: Resolver<ReadonlyArray<ResolversTypes['RankedNoun']>, ParentType, ContextType, RequireFields<NounAssociatedArgs, 'first' | 'offset'>>;
  commonSense?: Resolver<ReadonlyArray<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<NounCommonSenseArgs, 'first' | 'offset'>>;
  concrete?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  lemma?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  reading?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  similar?: Resolver<ReadonlyArray<ResolversTypes['SimilarNoun']>, ParentType, ContextType, RequireFields<NounSimilarArgs, 'first' | 'offset'>>;
  variants?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ParaphraseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Paraphrase'] = ResolversParentTypes['Paraphrase']> = {
  fact?: Resolver<ResolversTypes['Fact'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  synonymy?: Resolver<ResolversTypes['Synonymy'], ParentType, ContextType>;
};

export type PlausibilityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Plausibility'] = ResolversParentTypes['Plausibility']> = {
  basis?: Resolver<ResolversTypes['Basis'], ParentType, ContextType>;
  evidence?: Resolver<ReadonlyArray<ResolversTypes['Fact']>, ParentType, ContextType>;
  score?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  statement?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PredicateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Predicate'] = ResolversParentTypes['Predicate']> = {
  count?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  facts?: Resolver<ReadonlyArray<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<PredicateFactsArgs, 'first' | 'offset'>>;
  kind?: Resolver<ResolversTypes['PredicateKind'], ParentType, ContextType>;
  lemma?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  reading?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  similar?: Resolver<ReadonlyArray<ResolversTypes['SimilarPredicate']>, ParentType, ContextType, RequireFields<PredicateSimilarArgs, 'first' | 'offset'>>;
  variants?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  voice?: Resolver<ResolversTypes['Voice'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  answer?: Resolver<ReadonlyArray<ResolversTypes['Answer']>, ParentType, ContextType, RequireFields<QueryAnswerArgs, 'first' | 'question'>>;
  compare?: Resolver<Maybe<ResolversTypes['Comparison']>, ParentType, ContextType, RequireFields<QueryCompareArgs, 'a' | 'b'>>;
  fact?: Resolver<Maybe<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<QueryFactArgs, 'text'>>;
  ground?: Resolver<ResolversTypes['Grounding'], ParentType, ContextType, RequireFields<QueryGroundArgs, 'first' | 'text'>>;
  knowledgeBase?: Resolver<ResolversTypes['KnowledgeBase'], ParentType, ContextType>;
  noun?: Resolver<Maybe<ResolversTypes['Noun']>, ParentType, ContextType, RequireFields<QueryNounArgs, 'text'>>;
  nouns?: Resolver<ReadonlyArray<Maybe<ResolversTypes['Noun']>>, ParentType, ContextType, RequireFields<QueryNounsArgs, 'texts'>>;
  nounsWith?: Resolver<ReadonlyArray<ResolversTypes['RankedNoun']>, ParentType, ContextType, RequireFields<QueryNounsWithArgs, 'first' | 'slots'>>;
  path?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Edge']>>, ParentType, ContextType, RequireFields<QueryPathArgs, 'from' | 'maxHops' | 'to'>>;
  plausibility?: Resolver<ReadonlyArray<ResolversTypes['Plausibility']>, ParentType, ContextType, RequireFields<QueryPlausibilityArgs, 'statements'>>;
  predicate?: Resolver<Maybe<ResolversTypes['Predicate']>, ParentType, ContextType, RequireFields<QueryPredicateArgs, 'text'>>;
  search?: Resolver<ReadonlyArray<ResolversTypes['Word']>, ParentType, ContextType, RequireFields<QuerySearchArgs, 'first' | 'text'>>;
  synonymy?: Resolver<Maybe<ResolversTypes['Synonymy']>, ParentType, ContextType, RequireFields<QuerySynonymyArgs, 'a' | 'b'>>;
};

export type RankedNounResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RankedNoun'] = ResolversParentTypes['RankedNoun']> = {
  noun?: Resolver<ResolversTypes['Noun'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type RankedPredicateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RankedPredicate'] = ResolversParentTypes['RankedPredicate']> = {
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type SimilarNounResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SimilarNoun'] = ResolversParentTypes['SimilarNoun']> = {
  noun?: Resolver<ResolversTypes['Noun'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  shared?: Resolver<ReadonlyArray<ResolversTypes['Slot']>, ParentType, ContextType, RequireFields<SimilarNounSharedArgs, 'first'>>;
};

export type SimilarPredicateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SimilarPredicate'] = ResolversParentTypes['SimilarPredicate']> = {
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type SlotResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Slot'] = ResolversParentTypes['Slot']> = {
  case?: Resolver<ResolversTypes['Case'], ParentType, ContextType>;
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SynonymyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Synonymy'] = ResolversParentTypes['Synonymy']> = {
  antonymous?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  contentSimilarity?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  functionSimilarity?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  predicateSimilarity?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  shared?: Resolver<ReadonlyArray<ResolversTypes['Feature']>, ParentType, ContextType, RequireFields<SynonymySharedArgs, 'first'>>;
  synonymous?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type WordResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Word'] = ResolversParentTypes['Word']> = {
  __resolveType: TypeResolveFn<'Noun' | 'Predicate', ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  Answer?: AnswerResolvers<ContextType>;
  Comparison?: ComparisonResolvers<ContextType>;
  Edge?: EdgeResolvers<ContextType>;
  Example?: ExampleResolvers<ContextType>;
  Fact?: FactResolvers<ContextType>;
  Feature?: FeatureResolvers<ContextType>;
  Grounding?: GroundingResolvers<ContextType>;
  KnowledgeBase?: KnowledgeBaseResolvers<ContextType>;
  Mention?: MentionResolvers<ContextType>;
  Noun?: NounResolvers<ContextType>;
  Paraphrase?: ParaphraseResolvers<ContextType>;
  Plausibility?: PlausibilityResolvers<ContextType>;
  Predicate?: PredicateResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  RankedNoun?: RankedNounResolvers<ContextType>;
  RankedPredicate?: RankedPredicateResolvers<ContextType>;
  SimilarNoun?: SimilarNounResolvers<ContextType>;
  SimilarPredicate?: SimilarPredicateResolvers<ContextType>;
  Slot?: SlotResolvers<ContextType>;
  Synonymy?: SynonymyResolvers<ContextType>;
  Word?: WordResolvers<ContextType>;
};

export type DirectiveResolvers<ContextType = Context> = {
  cost?: CostDirectiveResolver<any, any, ContextType>;
};
