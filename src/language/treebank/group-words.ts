import type { Bunsetsu } from '../sentence.js';

/** A word of Universal Dependencies. */
export interface UdWord {
  form: string;
  upos: string;
  /** UniDic's part of speech. */
  xpos: string;
  /** An index into the sentence, or -1. */
  head: number;
  relation: string;
  /** `B` or `I`, where the file marks bunsetsu. */
  label: string | undefined;
  spaceAfter: boolean;
}

const FUNCTION_RELATION = /^(case|mark|aux|cop|fixed|punct)/;
const COMPOUND_RELATION = /^(compound|nummod|flat)/;
const AUXILIARY_NOUN = /^(こと|事|わけ|はず)$/;
const OPENING_BRACKET = /^[「『（(【〈《〔[“]$/;

/** Groups words into bunsetsu, each of which depends on the one that holds its head word. */
export function groupWords(words: UdWord[]): Bunsetsu[] {
  const sentence: Bunsetsu[] = [];
  const bunsetsuOf = words.map((word, i) => {
    if (i === 0 || (word.label ? word.label === 'B' : startsBunsetsu(words, i))) sentence.push({ text: '', head: -1 });
    // Only between Latin words is a space a part of Japanese text.
    const spaced = word.spaceAfter && /\w$/.test(word.form) && /^\w/.test(words[i + 1]?.form ?? '');
    sentence[sentence.length - 1].text += spaced ? `${word.form} ` : word.form;
    return sentence.length - 1;
  });

  const anchors = sentence.map(() => -1);
  words.forEach(({ head, relation }, i) => {
    const [from, to] = [bunsetsuOf[i], bunsetsuOf[head] ?? -1];
    if (relation === 'punct') return;
    if (to > from) sentence[from].head = to;
    else if (to >= 0 && to < from) anchors[from] = to;
  });
  // UD hangs ついて on the noun before it, and ために on the verb. Here they form a chain, whose end takes the verb's head.
  anchors.forEach((anchor, b) => {
    if (anchor < 0 || sentence[b].head >= 0) return;
    let last = anchor;
    while (sentence[last].head >= 0 && sentence[last].head < b) last = sentence[last].head;
    if (sentence[last].head !== b) [sentence[b].head, sentence[last].head] = [sentence[last].head, b];
  });
  return sentence;
}

/** Follows the Kyoto corpora: one content word or compound, and then its particles and auxiliaries. */
function startsBunsetsu(words: UdWord[], i: number): boolean {
  const [previous, word] = [words[i - 1], words[i]];
  if (OPENING_BRACKET.test(previous.form) || previous.xpos.startsWith('接頭辞')) return false;
  if (OPENING_BRACKET.test(word.form)) return true;
  if (word.head < i && isFunctionWord(word)) {
    if (word.xpos.startsWith('名詞')) return !AUXILIARY_NOUN.test(word.form);
    if (AUXILIARY_NOUN.test(words[i - 2]?.form ?? '')) return false;
    const afterCase = previous.xpos.startsWith('助詞-格助詞') && previous.form !== 'で';
    return word.xpos.startsWith('動詞') && afterCase;
  }
  if (/^(助詞|助動詞|接尾辞)/.test(word.xpos) || /^(PUNCT|SYM|ADP|AUX|PART)$/.test(word.upos)) return false;
  if (word.head < i && word.head >= 0 && COMPOUND_RELATION.test(word.relation)) return false;
  if (word.head === i - 1 && word.upos === 'VERB' && previous.upos === 'VERB') return false;
  if (/^[・･]$/.test(previous.form)) return false;
  if (previous.xpos.endsWith('副詞可能') && previous.relation !== 'compound') return !word.xpos.includes('数詞');
  if (/^[、，,]$/.test(previous.form)) return !COMPOUND_RELATION.test(words[i - 2]?.relation ?? '');
  return !(previous.head >= i && (COMPOUND_RELATION.test(previous.relation) || isBareNounBefore(previous, word)));
}

function isFunctionWord({ relation }: UdWord): boolean {
  return FUNCTION_RELATION.test(relation);
}

function isBareNounBefore(previous: UdWord, word: UdWord): boolean {
  return (
    previous.relation === 'nmod' && /^(NOUN|PROPN|NUM)$/.test(previous.upos) && /^(NOUN|PROPN|NUM)$/.test(word.upos)
  );
}
