import type { Morpheme } from '../language/sentence.js';
import { EMPTY_NOUNS, EMPTY_READINGS, FULL_NOUNS, IDLE_SUFFIXES, NOT_ADVERBIAL, TIMES } from './word-lists.js';

/** The classes within each role. */
interface Classes {
  /** `garbled` is a piece of a mis-tokenised word, or a mask such as █. */
  noun: 'common' | 'name' | 'verbal' | 'adjectival' | 'naiStem' | 'time' | 'empty' | 'number' | 'latin' | 'garbled';
  prefix: 'honorific' | 'number' | 'plain';
  suffix: 'idle' | 'title' | 'counter' | 'time' | 'verbal' | 'adjectival' | 'plain';
  /** A noun that closes a clause: の or はず (`modal`), こと or とき (`plain`). */
  formal: 'modal' | 'plain';
  verb: 'plain' | 'garbled' | 'helper' | 'passive' | 'causative';
  adjective: 'plain' | 'helper' | 'suffix';
  auxiliary: 'negation' | 'copula' | 'desire' | 'plain';
  particle: 'case' | 'no' | 'topic' | 'focus' | 'parallel' | 'te' | 'quote' | 'adverbial' | 'plain';
  modifier: 'adverb' | 'connective' | 'plain';
  symbol: 'comma' | 'stop' | 'open' | 'close' | 'parenthesis' | 'joiner' | 'space' | 'plain';
}

type Classified = { [Role in keyof Classes]: { role: Role; class: Classes[Role] } }[keyof Classes];

/** `stem` needs an ending (飛ば, 飛ん), `continuative` may have one (飛び), and `base` can modify a noun. */
export type Form = 'base' | 'continuative' | 'stem' | 'other';

/** A morpheme as extraction sees it. It is worked out once for each dictionary entry. */
export type Term = Classified & {
  lemma: string;
  form: Form;
  hiragana: boolean;
  morpheme: Morpheme;
  /** As a function word, in the predicate's own bunsetsu and in one that depends on it; '' for a content word. */
  ownFeature: string;
  dependentFeature: string;
};

/** `surface` stands in for the lemma of an unknown word. */
export function termOf(morpheme: Morpheme, surface: string): Term {
  const lemma = morpheme.lemma === '*' ? surface : plain(morpheme.lemma);
  const hiragana = /^[ぁ-ゖー]+$/.test(surface);
  const classified = classify(morpheme, lemma, surface, hiragana);
  const group = groupOf(classified, lemma);
  return {
    role: classified.role,
    class: classified.class,
    lemma: classified.role === 'particle' ? interned(lemma) : lemma,
    form: formOf(morpheme),
    hiragana,
    morpheme,
    ownFeature: group === 'A' || group === 'C' ? `${group}=${lemma}` : '',
    dependentFeature: group && `${group}-${lemma}`,
  } as Term;
}

function plain(lemma: string): string {
  return /^[ぁ-ゖァ-ー一-鿿]*$/.test(lemma) ? lemma : lemma.normalize('NFKC').replace(/\s/g, '');
}

/** V8 compares a property name with a literal by address, and any other string letter by letter. */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0];
}

function classify(morpheme: Morpheme, lemma: string, surface: string, hiragana: boolean): Classified {
  const { pos, pos1 } = morpheme;
  if (/[*█▇■□●○◯×〓]/.test(surface)) return { role: 'noun', class: 'garbled' };
  if (!/[\p{L}\p{N}]/u.test(surface)) return { role: 'symbol', class: symbolClass(surface) };
  switch (pos) {
    case '名詞':
      return classifyNominal(morpheme, lemma, hiragana);
    case '接頭詞':
      if (/^[おご御]$/.test(lemma)) return { role: 'prefix', class: 'honorific' };
      return { role: 'prefix', class: /^[第約計各同当両毎翌昨某諸]$/.test(lemma) ? 'number' : 'plain' };
    case '動詞':
      return { role: 'verb', class: verbClass(morpheme, surface, hiragana) };
    case '形容詞':
      return { role: 'adjective', class: pos1 === '自立' ? 'plain' : pos1 === '接尾' ? 'suffix' : 'helper' };
    case '助動詞':
      if (/^(ない|無い|ぬ|ん|まい|へん)$/.test(lemma)) return { role: 'auxiliary', class: 'negation' };
      if (/^(だ|です)$/.test(lemma)) return { role: 'auxiliary', class: 'copula' };
      return { role: 'auxiliary', class: lemma === 'たい' ? 'desire' : 'plain' };
    case '助詞':
      return { role: 'particle', class: particleClass(morpheme, lemma) };
    case '副詞':
      return { role: 'modifier', class: 'adverb' };
    case '接続詞':
    case '感動詞':
      if (/^(および|及び|ならびに|並びに|または|又は|もしくは|あるいは)$/.test(lemma)) {
        return { role: 'particle', class: 'parallel' };
      }
      return { role: 'modifier', class: morpheme.lemma === '*' ? 'plain' : 'connective' };
    case '記号':
      return { role: 'noun', class: /^[a-z]+$/i.test(lemma) ? 'latin' : 'garbled' };
    default:
      return { role: 'modifier', class: 'plain' };
  }
}

function classifyNominal(morpheme: Morpheme, lemma: string, hiragana: boolean): Classified {
  const { pos1, pos2 } = morpheme;
  if (pos2 === '助動詞語幹' || pos1 === '動詞非自立的') return { role: 'formal', class: 'modal' };
  if (pos1 === '非自立' && !FULL_NOUNS.has(lemma)) {
    return { role: 'formal', class: /^(の|ん|ン|わけ|訳|はず|筈|みたい|もん|つもり)$/.test(lemma) ? 'modal' : 'plain' };
  }
  if (pos1 === '接尾') return { role: 'suffix', class: suffixClass(pos2, lemma) };
  return { role: 'noun', class: nounClass(morpheme, lemma, hiragana) };
}

function nounClass({ pos1, reading, lemma: listed }: Morpheme, lemma: string, hiragana: boolean): Classes['noun'] {
  if (pos1 === '数' || /^\d/.test(lemma)) return 'number';
  if (pos1 === '代名詞' || EMPTY_NOUNS.has(lemma) || EMPTY_READINGS.has(listed === '*' ? lemma : reading))
    return 'empty';
  if (TIMES.has(lemma)) return 'time';
  if (pos1 === '副詞可能' && !NOT_ADVERBIAL.has(lemma)) return 'empty';
  if (/^[a-z]+$/i.test(lemma)) return 'latin';
  if (/^[ぁ-ゖァ-ー]$|^[ぁぃぅぇぉっゃゅょんァィゥェォッャュョンー・々]|[^\p{L}・]|[っッ]$/u.test(lemma))
    return 'garbled';
  if (hiragana && (listed === '*' || pos1 === '固有名詞')) return 'garbled';
  if (pos1 === '固有名詞' && listed !== '*') return 'name';
  if (pos1 === 'サ変接続') return 'verbal';
  if (pos1 === '形容動詞語幹') return 'adjectival';
  return pos1 === 'ナイ形容詞語幹' ? 'naiStem' : 'common';
}

function suffixClass(pos2: string, lemma: string): Classes['suffix'] {
  if (IDLE_SUFFIXES.has(lemma)) return 'idle';
  if (pos2 === '人名') return 'title';
  if (pos2 === '助数詞') return 'counter';
  if (pos2 === '副詞可能' || /^(以内|未満|程度|通り|どおり|ぶり|間|内|外|上|下|側|用|向け|付近)$/.test(lemma))
    return 'time';
  if (pos2 === 'サ変接続') return 'verbal';
  return pos2 === '形容動詞語幹' ? 'adjectival' : 'plain';
}

function verbClass(morpheme: Morpheme, surface: string, hiragana: boolean): Classes['verb'] {
  const { pos1, lemma, conjugationType, conjugationForm } = morpheme;
  if (pos1 === '非自立') return 'helper';
  if (pos1 === '接尾') return /れる$/.test(lemma) ? 'passive' : /^が/.test(lemma) ? 'helper' : 'causative';
  // The lattice falls back on classical forms and one-letter stems when it meets kana that it does not know.
  if (/^(四段|[上下]二|ラ変)/.test(conjugationType) || /特殊|文語/.test(conjugationForm)) return 'garbled';
  if (/^[い居往]ぬ$/.test(lemma)) return 'garbled';
  const oneLetter = hiragana && surface.length === 1;
  return oneLetter && !/^(する|いる|みる|くる|でる|ねる|きる)$/.test(lemma) ? 'garbled' : 'plain';
}

function particleClass({ pos1, pos2 }: Morpheme, lemma: string): Classes['particle'] {
  if (lemma === 'の' && pos1 !== '終助詞') return 'no';
  if (lemma === 'は' || lemma === 'も') return 'topic';
  if (pos1 === '副詞化') return 'adverbial';
  if (pos1 === '接続助詞') return lemma === 'て' || lemma === 'で' ? 'te' : 'plain';
  if (/^(が|を|に|で|と|から|へ|より|まで)$/.test(lemma) && pos1 !== '終助詞') return 'case';
  if (/^(や|とか|か|やら|だの)$/.test(lemma)) return 'parallel';
  if (/^(だけ|ばかり|のみ|さえ|すら|こそ|しか|など|なんか)$/.test(lemma)) return 'focus';
  return pos2 === '連語' && /^(って|て|という|といった|といふ|っていう)$/.test(lemma) ? 'quote' : 'plain';
}

function symbolClass(surface: string): Classes['symbol'] {
  if (/^\s+$/.test(surface)) return 'space';
  if (/^[(〔[]/.test(surface)) return 'parenthesis';
  if (/[。!?]|^\.$/.test(surface)) return 'stop';
  if (/[、,]/.test(surface)) return 'comma';
  if (/^[「『【〈《“〝]/.test(surface)) return 'open';
  if (/^[」』】〉》”〟]/.test(surface)) return 'close';
  return /^[-‐・=/_&]$/.test(surface) ? 'joiner' : 'plain';
}

function formOf({ conjugationForm: form, conjugationType: type }: Morpheme): Form {
  if (/基本形/.test(form)) return /^特殊・(ダ|デス|マス)$/.test(type) ? 'other' : 'base';
  if (form === '体言接続') return 'base';
  if (/^連用(形|テ接続|ニ接続|デ接続)$/.test(form)) return 'continuative';
  return /^(未然|連用|ガル)/.test(form) && type !== '特殊・タ' ? 'stem' : 'other';
}

/** The groups of Nakamura et al.'s table 1, from JUMAN's parts of speech to IPADIC's. D is group B's adverbs. */
function groupOf(term: Classified, lemma: string): '' | 'A' | 'B' | 'C' | 'D' {
  switch (term.role) {
    case 'particle':
      return term.class === 'case' && 'がをに'.includes(lemma) ? '' : 'C';
    case 'modifier':
      return term.class === 'adverb' ? 'D' : term.class === 'connective' ? 'B' : '';
    case 'noun':
      return term.class === 'empty' && /^[こそあど](れ|こ|そこ|ちら|っち)$/.test(lemma) ? 'B' : '';
    case 'symbol':
      return '';
    default:
      return 'A';
  }
}
