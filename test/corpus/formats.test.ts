import { proseOfWikitext } from '../../src/corpus/formats/wikitext.js';
import { KNP } from '../language/treebank-samples.js';
import { read, readPath, write } from './read.js';

const LINES = ['犬が吠える。', '猫が眠る。'];

describe('plain text', () => {
  const paragraph =
    '朝になると祖父は古い自転車に乗って市場へ出かける。帰りには必ず焼きたての菓子を買い、縁側で茶を飲みながら新聞を読む。孫が起きてくるころには、庭の掃除まで終えている。';

  test.each([12, 20, 35])('wrapped at %i is joined', async (width) => {
    expect((await read('a.txt', paragraph.match(new RegExp(`.{1,${width}}`, 'g')).join('\n'))).join('|')).toBe(
      paragraph,
    );
  });

  test('loses terminal colours', async () => {
    expect(await read('a.txt', '\x1b[01;31m犬\x1b[mが吠える。')).toEqual(['犬が吠える。']);
  });

  test('broken by hand between phrases is joined, but not with --format lines', async () => {
    const lines = ['昨日は妹が', '駅前で傘を', '買いました。'];
    expect(await read('a.txt', lines.join('\n'))).toEqual([lines.join('')]);
    expect(await read('a.txt', lines.join('\n'), { format: 'lines' })).toEqual(lines);
  });

  test.each([
    [['こんにちは', '今日は雨が降っていますね', 'そうですね。', '傘を忘れたので駅で買いました', 'あらら']],
    [['大きな犬が庭で吠える', '小さな猫が家で眠った', '白い鳥が青い空を飛ぶ', '赤い魚が池の底で泳ぐ']],
    [['今日やること。', 'スーパーで牛乳を買う', '図書館に本を返しに行く', '公園で犬と散歩をする', '家族と映画を見る']],
    [
      [
        '# 単語の一覧です。',
        'アイスクリームソーダ',
        'チョコレートケーキ',
        'オレンジジュース',
        'ミネラルウォーター',
        'パン',
      ],
    ],
    [['[10:01] 犬の散歩に行く', '[10:02] 猫に餌をあげたよ', '[10:03] 雨が降るらしい', '[10:04] 傘を持って行く。']],
    [['鍋に水を入れ、火にかける', '玉ねぎを切って、軽く炒める', '卵を割り、よくかき混ぜる', '皿に盛る。']],
    [['母は笑いながら、', '「もう寝なさい。」', 'と言った。']],
    [['1,000円を払う。', '2,500円を借りる。', '3,000円を返す。']],
    [['雨が降り,風が吹く。', '犬が吠え,猫が逃げる。', '日が昇り,鳥が鳴く。']],
    [['[1] 画家が《睡蓮》を描いた。', '<太郎> 犬が好きだ']],
  ])('is left as it is: %j', async (lines) => {
    expect(await read('a.txt', lines.join('\n'))).toEqual(lines);
  });
});

test('Aozora Bunko loses its header, ruby, notes and colophon, in each of several works', async () => {
  const work = `山の犬
名無しの権兵衛

--------------------
【テキスト中に現れる記号について】

《》：ルビ
--------------------
［＃３字下げ］はじまり［＃「はじまり」は中見出し］
　一匹｜山犬《やまいぬ》が吠《ほ》える［＃「吠える」に傍点］。
草を※［＃「てへん＋劣」、第3水準1-84-77］り、※［＃「口＋七」、U+20B9F、3-1］る。

底本：「架空の本」どこかの社
※誤りを直しました。
このファイルは、インターネットの図書館、青空文庫で作られました。
`;
  const body = ['一匹山犬が吠える。', '草を〓り、𠮟る。'];
  expect(await read('a.txt', work + work)).toEqual([...body, ...body]);
  expect(await read('a.txt', '犬《いぬ》が吠える')).toEqual(['犬が吠える']);
  await expect(read('a.txt', work.slice(0, 60))).rejects.toThrow('truncated');
});

test('HTML gives its visible prose', async () => {
  const page = `<!DOCTYPE html><title>題を書く</title><script>x = '<p>罠がある'</script><nav>上へ戻る</nav>
<p><ruby>犬<rp>(<rt>いぬ<rp>)</ruby>が
  <b>吠える</b>&#12290;<!-- 注を書く --><p>猫が眠る。<div hidden>隠れている</div>`;
  expect(await read('page', page)).toEqual(LINES);
  await expect(read('page', page.slice(0, 52))).rejects.toThrow('<script> is never closed');
});

describe('Wikipedia', () => {
  const page = (title, rest) => `<page><title>${title}</title>${rest}</page>\n`;
  const revision = (text) => `<revision><comment>誤りを直す</comment><text>${text}</text></revision>`;
  const dump = [
    '<mediawiki><siteinfo><namespace key="1">ノート</namespace></siteinfo>',
    page(
      '犬',
      `<ns>0</ns>${revision('古い版がある。')}${revision("'''犬'''が[[咆哮|吠える]]&lt;ref&gt;本による&lt;/ref&gt;。")}`,
    ),
    page('ノート:犬', revision('議論をする。')),
    page('イヌ', revision('#転送 [[いぬ]]')),
    page('猫', revision('猫が眠る。')),
  ].join('');

  test("a dump gives each article's last revision", async () => {
    const { items, skipped } = await readPath(write('dump', `${dump}</mediawiki>`));
    expect([items, skipped]).toEqual([LINES, { 'wiki pages that are not articles': 2 }]);
  });

  test('a dump cut after a page is read and reported, and one cut inside a page is refused', async () => {
    expect(Object.keys((await readPath(write('dump', dump))).skipped).join()).toContain('truncated');
    await expect(read('dump', dump.slice(0, -25))).rejects.toThrow('ends inside the page "猫"');
  });

  test('wikitext is reduced to prose', () => {
    const wikitext = `{{箱|名={{色|赤}}
|}}
== 生態 ==
[[ファイル:a.jpg|thumb|[[犬]]の絵]]{{仮リンク|山犬|en|Dog}}（{{IPA|x}}）が<ref name="a" />[http://a.example 森]で、
吠える&amp;走る。<!-- 注 -->
{| class="x"
| 表の中 {{a}}
|}
* 名前だけ
* 猫が眠る。
[[Category:動物]]`;
    expect(proseOfWikitext(wikitext)).toEqual(['山犬が森で、吠える&走る。', '猫が眠る。']);
  });

  test("WikiExtractor's output loses its tags and titles", async () => {
    const doc = '<doc id="1" url="u" title="イヌ">\nイヌ\n\n犬が&lt;a href="x"&gt;吠える&lt;/a&gt;。\n猫が眠る。\n';
    expect(await read('wiki_00', `${doc}</doc>\n`)).toEqual(LINES);
    await expect(read('wiki_00', doc)).rejects.toThrow('truncated');
  });
});

describe('parser output', () => {
  test.each([
    '* 0 1D 0/1 0.0\n犬\t名詞,一般\nが\t助詞,格助詞\n* 1 -1D 0/0 0.0\n吠える\t動詞,自立\nEOS\n',
    '# S-ID:1\n* 1D\n+ 1D\n犬 いぬ 犬 名詞 6 普通名詞 1 * 0 * 0\nが が が 助詞 9 格助詞 1 * 0 * 0\n* -1D\n+ -1D\n吠える ほえる 吠える 動詞 2 * 0 母音動詞 1 基本形 2\nEOS\n',
    '1\t犬\t犬\tNOUN\t名詞\t_\t3\tnsubj\t_\t_\n2\tが\tが\tADP\t助詞\t_\t1\tcase\t_\t_\n3\t吠える\t吠える\tVERB\t動詞\t_\t0\troot\t_\t_',
  ])('keeps its heads: %#', async (text) => {
    const bunsetsu = [
      { text: '犬が', head: 1 },
      { text: '吠える', head: -1 },
    ];
    expect(await read('a.txt', text)).toEqual([{ kind: 'parsed', bunsetsu }]);
    expect(await read('a.txt', `${text}\n`.replaceAll('\n', '  \n'))).toEqual([{ kind: 'parsed', bunsetsu }]);
  });

  test('is told through terminal colours and spaces at the ends of lines', async () => {
    expect(await read('a.txt', KNP.replace(/^.*/, '\x1b[32m$&\x1b[0m'))).toEqual(await read('a.txt', KNP));
    expect(await read('a.txt', '犬\t名詞,一般 \nが\t助詞,格助詞 \nいる\t動詞,自立 \nEOS \n')).toEqual(['犬がいる']);
  });

  test("MeCab's is text again", async () => {
    expect(await read('a.txt', '犬\t名詞,一般\nが\t助詞,格助詞\n吠える\t動詞,自立\nEOS\n')).toEqual(['犬が吠える']);
  });
});

test('n-grams carry their counts', async () => {
  const ngrams = '" 犬 が 吠える\t20\n<S> 猫 が 眠る </S>\t1,200\n';
  expect(await read('7gm-0000', ngrams)).toEqual([
    { kind: 'ngram', text: '"犬が吠える', count: 20 },
    { kind: 'ngram', text: '猫が眠る。', count: 1200 },
  ]);
  await expect(read('7gm-0000', `${ngrams}鳥 が`)).rejects.toThrow('line 3 is truncated');
});

test('n-grams may have been through a spreadsheet', async () => {
  for (const line of ['犬 が 吠える,1200', '犬 が 吠える;1200', '"犬 が 吠える"\t"1200"', '"犬 が 吠える","1,200"']) {
    expect(await read('a.csv', line)).toEqual([{ kind: 'ngram', text: '犬が吠える', count: 1200 }]);
  }
  await expect(read('a', '犬 が 吠える\t1.200\n猫 が 眠る\t3')).rejects.toThrow('line 1');
  expect(await read('a', '犬が吠える。 猫が眠る。\t1\n鳥が飛ぶ。 魚が泳ぐ。\t0')).toHaveProperty(
    '0',
    '犬が吠える。 猫が眠る。',
  );
});

test('observations are read back, with or without counts', async () => {
  expect(await read('part-0', 'fact\t犬\tが\t吠える\nwords\t犬 猫\t\nof\t犬\t尾\t7\n')).toEqual([
    { kind: 'observation', fields: ['fact', '犬', 'が', '吠える'], count: 1 },
    { kind: 'observation', fields: ['words', '犬 猫', ''], count: 1 },
    { kind: 'observation', fields: ['of', '犬', '尾'], count: 7 },
  ]);
});
