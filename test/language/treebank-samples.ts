export const CABOCHA = `* 0 2D 0/1 1.2
犬\t名詞,一般,*,*,*,*,犬,イヌ,イヌ\tO
が\t助詞,格助詞,一般,*,*,*,が,ガ,ガ\tO
* 1 2D 0/1 0.0
庭\t名詞,一般,*,*,*,*,庭,ニワ,ニワ\tB-LOCATION
で\t助詞,格助詞,一般,*,*,*,で,デ,デ\tO
* 2 -1D 0/0 0.0
吠える\t動詞,自立,*,*,一段,基本形,吠える,ホエル,ホエル\tO
EOS
`;

export const KNP = `# S-ID:1
* 2D <体言>
+ 2D <体言>
犬 いぬ 犬 名詞 6 普通名詞 1 * 0 * 0 "代表表記:犬/いぬ"
@ 犬 けん 犬 名詞 6 普通名詞 1 * 0 * 0 NIL
が が が 助詞 9 格助詞 1 * 0 * 0 NIL
* 2D
+ 2D
庭 にわ 庭 名詞 6 普通名詞 1 * 0 * 0 NIL
で で で 助詞 9 格助詞 1 * 0 * 0 NIL
* -1D
+ -1D
吠える ほえる 吠える 動詞 2 * 0 母音動詞 1 基本形 2 NIL
EOS
`;

/** Each word is its form, UPOS, XPOS, head, relation and, if any, bunsetsu label. */
export function conllu(...words) {
  const rows = words.map((word) => word.split(' '));
  const lines = rows.map(([form, upos, xpos, head, relation, label], i) => {
    const misc = `SpaceAfter=No${label ? `|BunsetuBILabel=${label}` : ''}`;
    return [i + 1, form, form, upos, xpos, '_', head, relation, '_', misc].join('\t');
  });
  return `# text = ${rows.map(([form]) => form).join('')}\n${lines.join('\n')}\n\n`;
}

export const CONLLU = conllu(
  '犬 NOUN 名詞 5 nsubj B',
  'が ADP 助詞-格助詞 1 case I',
  '庭 NOUN 名詞 5 obl B',
  'で ADP 助詞-格助詞 3 case I',
  '吠える VERB 動詞 0 root B',
);
