import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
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

/** Why a fact is not common sense. */
export type Exclusion =
  /** It could be said of most nouns. */
  | 'TOO_GENERAL'
  /** It was stated too seldom to be trusted. */
  | 'TOO_RARE';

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

/** What holds a knowledge base. */
export type Store =
  /** The server's own memory. */
  | 'EMBEDDED'
  /** A Neo4j database. */
  | 'NEO4J';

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

export type HomeQueryVariables = Exact<{
  nouns: ReadonlyArray<Scalars['String']['input']> | Scalars['String']['input'];
  fact: Scalars['String']['input'];
  predicate: Scalars['String']['input'];
}>;


export type HomeQuery = { readonly knowledgeBase: { readonly sentences: number, readonly nouns: number, readonly predicates: number, readonly facts: number }, readonly nouns: ReadonlyArray<{ readonly lemma: string, readonly reading: string | null, readonly commonSense: ReadonlyArray<{ readonly case: Case, readonly particle: string, readonly score: number, readonly predicate: { readonly lemma: string } }>, readonly similar: ReadonlyArray<{ readonly noun: { readonly lemma: string } }> } | null>, readonly fact: { readonly text: string } | null, readonly predicate: { readonly lemma: string } | null };

export type SuggestQueryVariables = Exact<{
  text: Scalars['String']['input'];
  first: Scalars['Int']['input'];
}>;


export type SuggestQuery = { readonly search: ReadonlyArray<
    | { readonly __typename: 'Noun', readonly lemma: string, readonly reading: string | null, readonly count: number }
    | { readonly __typename: 'Predicate', readonly lemma: string, readonly reading: string | null, readonly count: number }
  > };

export type FindQueryVariables = Exact<{
  text: Scalars['String']['input'];
}>;


export type FindQuery = { readonly noun: { readonly __typename: 'Noun', readonly lemma: string, readonly reading: string | null, readonly count: number } | null, readonly predicate: { readonly __typename: 'Predicate', readonly lemma: string, readonly reading: string | null, readonly count: number } | null, readonly fact: { readonly text: string } | null };

export type MissQueryVariables = Exact<{
  text: Scalars['String']['input'];
  start: Scalars['String']['input'];
}>;


export type MissQuery = { readonly search: ReadonlyArray<
    | { readonly __typename: 'Noun', readonly lemma: string, readonly reading: string | null, readonly count: number }
    | { readonly __typename: 'Predicate', readonly lemma: string, readonly reading: string | null, readonly count: number }
  >, readonly sameStart: ReadonlyArray<
    | { readonly __typename: 'Noun', readonly lemma: string, readonly reading: string | null, readonly count: number }
    | { readonly __typename: 'Predicate', readonly lemma: string, readonly reading: string | null, readonly count: number }
  >, readonly ground: { readonly mentions: ReadonlyArray<{ readonly word:
        | { readonly __typename: 'Noun', readonly lemma: string, readonly reading: string | null, readonly count: number }
        | { readonly __typename: 'Predicate', readonly lemma: string, readonly reading: string | null, readonly count: number }
       }> }, readonly plausibility: ReadonlyArray<{ readonly score: number | null, readonly evidence: ReadonlyArray<{ readonly text: string }> }> };

export type NounQueryVariables = Exact<{
  text: Scalars['String']['input'];
  method?: InputMaybe<Method>;
  first: Scalars['Int']['input'];
}>;


export type NounQuery = { readonly noun: { readonly __typename: 'Noun', readonly variants: ReadonlyArray<string>, readonly lemma: string, readonly reading: string | null, readonly count: number, readonly GA: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly WO: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly NI: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly DE: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly TO: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly KARA: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly HE: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly YORI: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly MADE: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly NO: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly similar: ReadonlyArray<{ readonly score: number, readonly noun: { readonly lemma: string }, readonly shared: ReadonlyArray<{ readonly text: string }> }>, readonly associated: ReadonlyArray<{ readonly score: number, readonly noun: { readonly lemma: string } }> } | null };

export type NounColumnQueryVariables = Exact<{
  text: Scalars['String']['input'];
  case: Case;
  method?: InputMaybe<Method>;
  first: Scalars['Int']['input'];
}>;


export type NounColumnQuery = { readonly noun: { readonly commonSense: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }> } | null };

export type GraphQueryVariables = Exact<{
  text: Scalars['String']['input'];
}>;


export type GraphQuery = { readonly noun: { readonly lemma: string, readonly similar: ReadonlyArray<{ readonly score: number, readonly noun: { readonly lemma: string }, readonly shared: ReadonlyArray<{ readonly text: string }> }>, readonly associated: ReadonlyArray<{ readonly score: number, readonly noun: { readonly lemma: string } }> } | null };

export type SharedQueryVariables = Exact<{
  a: Scalars['String']['input'];
  b: Scalars['String']['input'];
}>;


export type SharedQuery = { readonly compare: { readonly shared: ReadonlyArray<{ readonly case: Case, readonly text: string, readonly predicate: { readonly lemma: string } }> } | null };

export type PredicateQueryVariables = Exact<{
  text: Scalars['String']['input'];
  first: Scalars['Int']['input'];
}>;


export type PredicateQuery = { readonly predicate: { readonly __typename: 'Predicate', readonly kind: PredicateKind, readonly voice: Voice, readonly variants: ReadonlyArray<string>, readonly lemma: string, readonly reading: string | null, readonly count: number, readonly GA: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly WO: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly NI: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly DE: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly TO: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly KARA: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly HE: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly YORI: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly MADE: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly NO: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }>, readonly similar: ReadonlyArray<{ readonly score: number, readonly predicate: { readonly lemma: string } }> } | null };

export type PredicateColumnQueryVariables = Exact<{
  text: Scalars['String']['input'];
  case: Case;
  first: Scalars['Int']['input'];
}>;


export type PredicateColumnQuery = { readonly predicate: { readonly facts: ReadonlyArray<{ readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> }> } | null };

export type FactQueryVariables = Exact<{
  text: Scalars['String']['input'];
}>;


export type FactQuery = { readonly fact: { readonly text: string, readonly case: Case, readonly particle: string, readonly count: number, readonly negatedCount: number, readonly score: number, readonly exclusion: Exclusion | null, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly before: ReadonlyArray<{ readonly score: number, readonly predicate: { readonly lemma: string } }>, readonly after: ReadonlyArray<{ readonly score: number, readonly predicate: { readonly lemma: string } }>, readonly paraphrases: ReadonlyArray<{ readonly score: number, readonly fact: { readonly text: string } }>, readonly functionWords: ReadonlyArray<{ readonly text: string, readonly score: number }>, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> } | null };

export type CompareQueryVariables = Exact<{
  a: Scalars['String']['input'];
  b: Scalars['String']['input'];
}>;


export type CompareQuery = { readonly compare: { readonly similarity: number, readonly a: { readonly lemma: string }, readonly b: { readonly lemma: string }, readonly shared: ReadonlyArray<{ readonly case: Case, readonly text: string, readonly predicate: { readonly lemma: string } }>, readonly onlyA: ReadonlyArray<{ readonly case: Case, readonly text: string, readonly predicate: { readonly lemma: string } }>, readonly onlyB: ReadonlyArray<{ readonly case: Case, readonly text: string, readonly predicate: { readonly lemma: string } }> } | null, readonly path: ReadonlyArray<{ readonly kind: EdgeKind, readonly score: number, readonly from:
      | { readonly __typename: 'Noun', readonly lemma: string }
      | { readonly __typename: 'Predicate', readonly lemma: string }
    , readonly to:
      | { readonly __typename: 'Noun', readonly lemma: string }
      | { readonly __typename: 'Predicate', readonly lemma: string }
    , readonly fact: { readonly text: string } | null }> | null, readonly nouns: ReadonlyArray<{ readonly lemma: string } | null> };

export type AskQueryVariables = Exact<{
  question: Scalars['String']['input'];
  choices?: InputMaybe<ReadonlyArray<Scalars['String']['input']> | Scalars['String']['input']>;
}>;


export type AskQuery = { readonly answer: ReadonlyArray<{ readonly text: string, readonly score: number, readonly noun: { readonly lemma: string } | null, readonly evidence: ReadonlyArray<{ readonly kind: EdgeKind, readonly score: number, readonly from:
        | { readonly __typename: 'Noun', readonly lemma: string }
        | { readonly __typename: 'Predicate', readonly lemma: string }
      , readonly to:
        | { readonly __typename: 'Noun', readonly lemma: string }
        | { readonly __typename: 'Predicate', readonly lemma: string }
      , readonly fact: { readonly text: string } | null }> }> };

type Entry_Noun_Fragment = { readonly __typename: 'Noun', readonly lemma: string, readonly reading: string | null, readonly count: number };

type Entry_Predicate_Fragment = { readonly __typename: 'Predicate', readonly lemma: string, readonly reading: string | null, readonly count: number };

export type EntryFragment =
  | Entry_Noun_Fragment
  | Entry_Predicate_Fragment
;

type Headword_Noun_Fragment = { readonly __typename: 'Noun', readonly variants: ReadonlyArray<string>, readonly lemma: string, readonly reading: string | null, readonly count: number };

type Headword_Predicate_Fragment = { readonly __typename: 'Predicate', readonly variants: ReadonlyArray<string>, readonly lemma: string, readonly reading: string | null, readonly count: number };

export type HeadwordFragment =
  | Headword_Noun_Fragment
  | Headword_Predicate_Fragment
;

export type RowFragment = { readonly text: string, readonly particle: string, readonly score: number, readonly count: number, readonly noun: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly predicate: { readonly lemma: string, readonly variants: ReadonlyArray<string> }, readonly examples: ReadonlyArray<{ readonly text: string, readonly source: string }> };

export type NeighboursFragment = { readonly lemma: string, readonly similar: ReadonlyArray<{ readonly score: number, readonly noun: { readonly lemma: string }, readonly shared: ReadonlyArray<{ readonly text: string }> }>, readonly associated: ReadonlyArray<{ readonly score: number, readonly noun: { readonly lemma: string } }> };

export type SlotFragment = { readonly case: Case, readonly text: string, readonly predicate: { readonly lemma: string } };

export type EdgeFragment = { readonly kind: EdgeKind, readonly score: number, readonly from:
    | { readonly __typename: 'Noun', readonly lemma: string }
    | { readonly __typename: 'Predicate', readonly lemma: string }
  , readonly to:
    | { readonly __typename: 'Noun', readonly lemma: string }
    | { readonly __typename: 'Predicate', readonly lemma: string }
  , readonly fact: { readonly text: string } | null };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const EntryFragmentDoc = /*#__PURE__*/ new TypedDocumentString(`
    fragment Entry on Word {
  __typename
  lemma
  reading
  count
}
    `, {"fragmentName":"Entry"}) as unknown as TypedDocumentString<EntryFragment, unknown>;
export const HeadwordFragmentDoc = /*#__PURE__*/ new TypedDocumentString(`
    fragment Headword on Word {
  ...Entry
  variants
}
    fragment Entry on Word {
  __typename
  lemma
  reading
  count
}`, {"fragmentName":"Headword"}) as unknown as TypedDocumentString<HeadwordFragment, unknown>;
export const RowFragmentDoc = /*#__PURE__*/ new TypedDocumentString(`
    fragment Row on Fact {
  text
  noun {
    lemma
    variants
  }
  particle
  predicate {
    lemma
    variants
  }
  score
  count
  examples {
    text
    source
  }
}
    `, {"fragmentName":"Row"}) as unknown as TypedDocumentString<RowFragment, unknown>;
export const NeighboursFragmentDoc = /*#__PURE__*/ new TypedDocumentString(`
    fragment Neighbours on Noun {
  lemma
  similar(first: 6) {
    noun {
      lemma
    }
    score
    shared(first: 4) {
      text
    }
  }
  associated(first: 10) {
    noun {
      lemma
    }
    score
  }
}
    `, {"fragmentName":"Neighbours"}) as unknown as TypedDocumentString<NeighboursFragment, unknown>;
export const SlotFragmentDoc = /*#__PURE__*/ new TypedDocumentString(`
    fragment Slot on Slot {
  case
  text
  predicate {
    lemma
  }
}
    `, {"fragmentName":"Slot"}) as unknown as TypedDocumentString<SlotFragment, unknown>;
export const EdgeFragmentDoc = /*#__PURE__*/ new TypedDocumentString(`
    fragment Edge on Edge {
  kind
  score
  from {
    __typename
    lemma
  }
  to {
    __typename
    lemma
  }
  fact {
    text
  }
}
    `, {"fragmentName":"Edge"}) as unknown as TypedDocumentString<EdgeFragment, unknown>;
export const HomeDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Home($nouns: [String!]!, $fact: String!, $predicate: String!) {
  knowledgeBase {
    sentences
    nouns
    predicates
    facts
  }
  nouns(texts: $nouns) {
    lemma
    reading
    commonSense(first: 5) {
      case
      particle
      score
      predicate {
        lemma
      }
    }
    similar(first: 3) {
      noun {
        lemma
      }
    }
  }
  fact(text: $fact) {
    text
  }
  predicate(text: $predicate) {
    lemma
  }
}
    `) as unknown as TypedDocumentString<HomeQuery, HomeQueryVariables>;
export const SuggestDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Suggest($text: String!, $first: Int!) {
  search(text: $text, first: $first) {
    ...Entry
  }
}
    fragment Entry on Word {
  __typename
  lemma
  reading
  count
}`) as unknown as TypedDocumentString<SuggestQuery, SuggestQueryVariables>;
export const FindDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Find($text: String!) {
  noun(text: $text) {
    ...Entry
  }
  predicate(text: $text) {
    ...Entry
  }
  fact(text: $text) {
    text
  }
}
    fragment Entry on Word {
  __typename
  lemma
  reading
  count
}`) as unknown as TypedDocumentString<FindQuery, FindQueryVariables>;
export const MissDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Miss($text: String!, $start: String!) {
  search(text: $text, first: 6) {
    ...Entry
  }
  sameStart: search(text: $start, first: 6) {
    ...Entry
  }
  ground(text: $text) {
    mentions {
      word {
        ...Entry
      }
    }
  }
  plausibility(statements: [$text]) {
    score
    evidence {
      text
    }
  }
}
    fragment Entry on Word {
  __typename
  lemma
  reading
  count
}`) as unknown as TypedDocumentString<MissQuery, MissQueryVariables>;
export const NounDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Noun($text: String!, $method: Method, $first: Int!) {
  noun(text: $text) {
    ...Headword
    GA: commonSense(case: GA, first: $first, method: $method) {
      ...Row
    }
    WO: commonSense(case: WO, first: $first, method: $method) {
      ...Row
    }
    NI: commonSense(case: NI, first: $first, method: $method) {
      ...Row
    }
    DE: commonSense(case: DE, first: $first, method: $method) {
      ...Row
    }
    TO: commonSense(case: TO, first: $first, method: $method) {
      ...Row
    }
    KARA: commonSense(case: KARA, first: $first, method: $method) {
      ...Row
    }
    HE: commonSense(case: HE, first: $first, method: $method) {
      ...Row
    }
    YORI: commonSense(case: YORI, first: $first, method: $method) {
      ...Row
    }
    MADE: commonSense(case: MADE, first: $first, method: $method) {
      ...Row
    }
    NO: commonSense(case: NO, first: $first, method: $method) {
      ...Row
    }
    ...Neighbours
  }
}
    fragment Entry on Word {
  __typename
  lemma
  reading
  count
}
fragment Headword on Word {
  ...Entry
  variants
}
fragment Row on Fact {
  text
  noun {
    lemma
    variants
  }
  particle
  predicate {
    lemma
    variants
  }
  score
  count
  examples {
    text
    source
  }
}
fragment Neighbours on Noun {
  lemma
  similar(first: 6) {
    noun {
      lemma
    }
    score
    shared(first: 4) {
      text
    }
  }
  associated(first: 10) {
    noun {
      lemma
    }
    score
  }
}`) as unknown as TypedDocumentString<NounQuery, NounQueryVariables>;
export const NounColumnDocument = /*#__PURE__*/ new TypedDocumentString(`
    query NounColumn($text: String!, $case: Case!, $method: Method, $first: Int!) {
  noun(text: $text) {
    commonSense(case: $case, first: $first, method: $method) {
      ...Row
    }
  }
}
    fragment Row on Fact {
  text
  noun {
    lemma
    variants
  }
  particle
  predicate {
    lemma
    variants
  }
  score
  count
  examples {
    text
    source
  }
}`) as unknown as TypedDocumentString<NounColumnQuery, NounColumnQueryVariables>;
export const GraphDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Graph($text: String!) {
  noun(text: $text) {
    ...Neighbours
  }
}
    fragment Neighbours on Noun {
  lemma
  similar(first: 6) {
    noun {
      lemma
    }
    score
    shared(first: 4) {
      text
    }
  }
  associated(first: 10) {
    noun {
      lemma
    }
    score
  }
}`) as unknown as TypedDocumentString<GraphQuery, GraphQueryVariables>;
export const SharedDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Shared($a: String!, $b: String!) {
  compare(a: $a, b: $b) {
    shared(first: 8) {
      ...Slot
    }
  }
}
    fragment Slot on Slot {
  case
  text
  predicate {
    lemma
  }
}`) as unknown as TypedDocumentString<SharedQuery, SharedQueryVariables>;
export const PredicateDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Predicate($text: String!, $first: Int!) {
  predicate(text: $text) {
    ...Headword
    kind
    voice
    GA: facts(case: GA, first: $first) {
      ...Row
    }
    WO: facts(case: WO, first: $first) {
      ...Row
    }
    NI: facts(case: NI, first: $first) {
      ...Row
    }
    DE: facts(case: DE, first: $first) {
      ...Row
    }
    TO: facts(case: TO, first: $first) {
      ...Row
    }
    KARA: facts(case: KARA, first: $first) {
      ...Row
    }
    HE: facts(case: HE, first: $first) {
      ...Row
    }
    YORI: facts(case: YORI, first: $first) {
      ...Row
    }
    MADE: facts(case: MADE, first: $first) {
      ...Row
    }
    NO: facts(case: NO, first: $first) {
      ...Row
    }
    similar(first: 15) {
      predicate {
        lemma
      }
      score
    }
  }
}
    fragment Entry on Word {
  __typename
  lemma
  reading
  count
}
fragment Headword on Word {
  ...Entry
  variants
}
fragment Row on Fact {
  text
  noun {
    lemma
    variants
  }
  particle
  predicate {
    lemma
    variants
  }
  score
  count
  examples {
    text
    source
  }
}`) as unknown as TypedDocumentString<PredicateQuery, PredicateQueryVariables>;
export const PredicateColumnDocument = /*#__PURE__*/ new TypedDocumentString(`
    query PredicateColumn($text: String!, $case: Case!, $first: Int!) {
  predicate(text: $text) {
    facts(case: $case, first: $first) {
      ...Row
    }
  }
}
    fragment Row on Fact {
  text
  noun {
    lemma
    variants
  }
  particle
  predicate {
    lemma
    variants
  }
  score
  count
  examples {
    text
    source
  }
}`) as unknown as TypedDocumentString<PredicateColumnQuery, PredicateColumnQueryVariables>;
export const FactDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Fact($text: String!) {
  fact(text: $text) {
    text
    noun {
      lemma
      variants
    }
    case
    particle
    predicate {
      lemma
      variants
    }
    count
    negatedCount
    score
    exclusion
    before(first: 8) {
      predicate {
        lemma
      }
      score
    }
    after(first: 8) {
      predicate {
        lemma
      }
      score
    }
    paraphrases(first: 8) {
      fact {
        text
      }
      score
    }
    functionWords(first: 8) {
      text
      score
    }
    examples(first: 10) {
      text
      source
    }
  }
}
    `) as unknown as TypedDocumentString<FactQuery, FactQueryVariables>;
export const CompareDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Compare($a: String!, $b: String!) {
  compare(a: $a, b: $b) {
    a {
      lemma
    }
    b {
      lemma
    }
    similarity
    shared(first: 16) {
      ...Slot
    }
    onlyA(first: 16) {
      ...Slot
    }
    onlyB(first: 16) {
      ...Slot
    }
  }
  path(from: $a, to: $b) {
    ...Edge
  }
  nouns(texts: [$a, $b]) {
    lemma
  }
}
    fragment Slot on Slot {
  case
  text
  predicate {
    lemma
  }
}
fragment Edge on Edge {
  kind
  score
  from {
    __typename
    lemma
  }
  to {
    __typename
    lemma
  }
  fact {
    text
  }
}`) as unknown as TypedDocumentString<CompareQuery, CompareQueryVariables>;
export const AskDocument = /*#__PURE__*/ new TypedDocumentString(`
    query Ask($question: String!, $choices: [String!]) {
  answer(question: $question, choices: $choices, first: 8) {
    text
    score
    noun {
      lemma
    }
    evidence(first: 4) {
      ...Edge
    }
  }
}
    fragment Edge on Edge {
  kind
  score
  from {
    __typename
    lemma
  }
  to {
    __typename
    lemma
  }
  fact {
    text
  }
}`) as unknown as TypedDocumentString<AskQuery, AskQueryVariables>;