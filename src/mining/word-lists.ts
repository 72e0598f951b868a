// What extraction must know about closed classes of words, where IPADIC's tags do not tell.

function list(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Nouns that say nothing alone, however IPADIC tags them: formal, relational, pronominal and adverbial ones. */
export const EMPTY_NOUNS = list(`
  こと 事 コト もの モノ もん ところ 所 とこ 処 ため 為 わけ 訳 はず 筈 つもり まま 方 ほう かた とき 時 ころ 頃 者
  上 下 中 前 後 間 内 先 奥 横 側 隣 うえ した なか まえ あと うしろ 後ろ そば 傍 わき 周り まわり 辺 へん あたり 辺り
  他 ほか 別 次 つぎ 度 たび 際 点 分 等 類 ふう 様 さま 通り かぎり おかげ お陰 せい 代わり かわり うち 以上 以下
  自分 自身 じぶん 自分自身 自ら 自己 本人 我 吾 われ わが 己 おれ 汝 貴様 きさま 貴女 貴殿 諸君 拙者 そいつ こいつ どいつ
  彼女 あんた おまえ お互い 互い たがい 皆さん 皆様 皆さま 何者 何事 何か なにか 誰か 誰一人 何もかも あなた方 アレ コレ ソレ ココ
  わたし ワタシ あたし アタシ 此処 其処 此方 其方 此 其 之 いっしょ 一緒 本当 ほんとう ほんと ホント 実際 実 最後 最終 同時 一般 一気 普通
  一つ 二つ 三つ ふたつ 一人 二人 ふたり 両方 一種 一体 大抵 たいてい 大勢 沢山 少し 大部分 大半 複数 程度 自体 もと 元 無し なし
`);

/** Empty nouns with many spellings (総べて, 凡て, ミンナ), and no homophone that matters. */
export const EMPTY_READINGS = list(`
  スベテ ミンナ ミナサン アナタ アンタ オマエ ワタクシ ワレワレ ボク ジブン タクサン ソレゾレ ホントウ オノオノ イロイロ ダレ ドコ ソコ アイツ コイツ
`);

/** Nouns that make an adverb with に. */
export const ADVERBIAL_NOUNS = list(`
  咄嗟 とっさ 無意識 事前 交互 順番 順 最初 最後 一緒 いっしょ 同時 実際 本当 ほんとう 絶対 一気 一斉 一度 一心 不意 ふい 永遠 永久 即座 瞬時
  個別 独自 一般 普通 実 逆 主 次々 次第 一様 故意 任意 内緒 無断 早め 多め 少なめ 余計 相互 無性 念入り 一面 偶然 無理やり 気軽 極度 過度
`);

/** Nouns that IPADIC often takes for formal ones. */
export const FULL_NOUNS = list('目 日');

/** Times that have common sense of their own. は marks them as a setting, and other adverbial nouns are ignored. */
export const TIMES = list(`
  春 夏 秋 冬 朝 昼 夜 晩 夕方 夕暮れ 深夜 真夜中 夜中 早朝 明け方 昼間 日中 夜間 午前 午後 正午 お昼 昼休み 真夏 真冬 初夏 梅雨
  休日 平日 週末 祝日 休み 年末 年始 新年 正月 お正月 夏休み 冬休み 春休み 夏場 冬場 季節 時期 時代 日 年 時間 時刻 食後 食前
  月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日 土日 誕生日 クリスマス 将来 未来 過去
`);

/** Nouns that IPADIC takes for adverbial, and that are seldom so. */
export const NOT_ADVERBIAL = list('月 結果');

/** Nouns that a clause describes from outside (魚を焼く匂い), and that name no kind of thing (犬という言葉). */
export const OUTER_NOUNS = list(`
  匂い におい 臭い 香り 音 声 響き 味 煙 姿 様子 ようす 光景 気配 顔 表情 感じ 感覚 印象 イメージ 気 気分 気持ち 気持 心 心持 心地 思い
  話 噂 うわさ 夢 記憶 思い出 経験 覚え 癖 習慣 予定 計画 約束 準備 用意 目的 理由 原因 結果 必要 義務 権利 資格 責任 自信 勇気 覚悟 決心
  方法 手段 仕方 機会 チャンス きっかけ 暇 余裕 余地 可能性 恐れ おそれ 危険 心配 傾向 性質 能力 力 効果 機能 役割 価値 意味 意思 意志 意図
  事実 事件 事故 例 状態 状況 場合 場面 場所 位置 方向 段階 過程 形 形式 条件 立場 態度 調子 見込み 方針 考え 意見 説 旨 疑い 証拠 形跡 跡
  名 名前 名称 言葉 語 字 文字 表現 概念 題 タイトル 存在 問題 特徴 関係 はなし 始末 有様 次第 具合 限り 途中 最中 度合い 回数 数 量 速度
`);

/** Verbs whose と quotes or names, rather than giving a partner. */
export const QUOTING_VERBS = list(`
  いう 言う 云う 謂う いえる 言える 云える いわれる 言われる 云われる 申す 思う おもう 思える 思われる 考える 考えられる 感じる 信じる
  呼ぶ よぶ 呼ばれる よばれる 称する 称す 称される 名付ける 名づける 名付けられる 名乗る 書く 書かれる 記す 記される 読む 聞く 答える 叫ぶ
  する される みる 見る 見える みえる みられる 見られる みなす 見なす みなされる 見なされる 判断する 判断される 推定される 推測される ある
`);

/** Verbs that say too little to be worth guessing an argument for, or to count as a sentence's topic. */
export const LIGHT_VERBS = list('する される なる いう やる');

/** Suffixes that leave a noun's meaning as it is. */
export const IDLE_SUFFIXES = list('たち 達 ら 等 ども 共 自身 自体 同士 どうし ごと 毎 だらけ');

/** Verbs that make a predicate of the noun before them: 散歩する, 運転できる, お待ちください. */
export const DOING_VERBS = list(`
  する できる 出来る いたす 致す なさる くださる 下さる いただく 頂く いただける 頂ける 申し上げる 願う 願える
`);

/** Verbs that add only aspect, direction or politeness after て. */
export const TE_HELPERS = list(`
  いる 居る おる ある ござる しまう 仕舞う おく みる くる 来る いく 行く ゆく くれる くださる 下さる もらう 貰う もらえる あげる やる
  いただく 頂く いただける 頂ける いらっしゃる
`);

/** Second verbs of a compound that add only aspect or politeness: 降り始める. */
export const ASPECT_VERBS = list(`
  始める はじめる 続ける つづける 終わる 終える 過ぎる すぎる 得る うる える かねる なさる たまう 給う やがる まくる
`);

/** Second verbs that make a new verb, though IPADIC tags them as auxiliaries: 運び込む. */
export const COMPOUNDING_VERBS = list(`
  込む こむ 合う あう 出す だす 上げる あげる 回る まわる 抜く ぬく 直す なおす 切る つける 尽くす つくす かかる かける
`);

/** The plain verbs that polite ones stand for. */
export const PLAIN_VERBS: ReadonlyMap<string, string> = new Map([
  ['おる', 'いる'],
  ['ござる', 'ある'],
  ['御座る', 'ある'],
  ['いたす', 'する'],
  ['致す', 'する'],
  ['なさる', 'する'],
  ['おっしゃる', '言う'],
  ['仰る', '言う'],
]);

/** て forms that IPADIC lists as adverbs, with their verbs. */
export const VERBS_AS_ADVERBS: ReadonlyMap<string, string> = new Map([
  ['さして', 'さす'],
  ['追って', '追う'],
  ['重ねて', '重ねる'],
  ['あわせて', 'あわせる'],
  ['合わせて', '合わせる'],
  ['果たして', '果たす'],
  ['つとめて', 'つとめる'],
]);
