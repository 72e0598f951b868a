/** The broad sorts of answer, each with a few everyday nouns that show what such a noun is like. */
export const EXEMPLARS = {
  place: ['公園', '店', '部屋', '町', '学校', '病院', '駅', '台所', '海', '山', '図書館'],
  person: ['先生', '医者', '子供', '母親', '友人', '客', '警官', '社長', '選手', '職人'],
  time: ['夏', '冬', '朝', '夜', '正月', '休日', '夕方'],
  thing: ['箱', '鉛筆', '鍋', '時計', '靴', '椅子', 'パン', 'ナイフ', '鞄', 'カメラ'],
  deed: ['散歩', '勉強', '掃除', '運動', '旅行', '食事', '喧嘩', '練習'],
};

export type Category = keyof typeof EXEMPLARS;

const NAMES: [Category, RegExp][] = [
  ['place', /^(場所|ところ|とこ|所|場|どこ|何処|施設|建物|お?店)/],
  ['person', /^(人(?![形工間口生気参類])|ひと|者|誰|だれ|職業)/],
  ['time', /^(とき|時(?!計)|いつ|季節)/],
  ['deed', /^(こと|事(?![故件務])|行為|行動|動作)/],
  ['thing', /^(もの|物(?![語質理])|モノ|道具|器具|機械)/],
];

/** The category that a question names: by its kind (場所), after its last content word (ところは), or by its interrogative. */
export function categoryOf(kind: string, ending: string, interrogative = ''): Category | null {
  const formal = kind ? '' : ending.replace(/^[ぁ-ん]*?(?=ところ|とこ[はを]|ひと|とき|こと|もの|[^ぁ-ん]|$)/, '');
  const asked = /どこ|何処|誰|だれ|いつ/.exec(ending)?.[0] ?? '';
  for (const text of [interrogative, asked, kind, formal]) {
    const named = NAMES.find(([, name]) => name.test(text));
    if (named) return named[0];
  }
  return null;
}
