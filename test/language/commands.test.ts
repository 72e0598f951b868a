import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CabochaFormatter } from '../../src/language/cabocha-formatter.js';
import { normalize } from '../../src/language/normalize.js';
import { TreebankReader } from '../../src/language/treebank/treebank-reader.js';
import { runCli, scratchFolder } from '../run-cli.js';
import { analyzer, tree } from './analysis.js';
import { awkwardText, forAll } from './arbitrary-text.js';
import { CABOCHA, CONLLU, KNP } from './treebank-samples.js';

const folder = scratchFolder();

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function treesOf(output) {
  const reader = new TreebankReader('cabocha', 'output');
  return output.split('\n').flatMap((line) => [reader.read(line)].filter(Boolean));
}

describe('joshiki parse', () => {
  test("prints CaboCha's format, with one EOS a line and the surfaces as typed", async () => {
    const { code, stdout } = await runCli(['parse'], { input: 'ﾊﾞｽに乗った！\r\n\nＸＹＺＺ' });
    expect(code).toBe(0);
    expect(stdout.split('\n')).toEqual([
      '* 0 1D 0/1 0.000000',
      'ﾊﾞｽ\t名詞,一般,*,*,*,*,バス,バス,バス',
      'に\t助詞,格助詞,一般,*,*,*,に,ニ,ニ',
      '* 1 -1D 0/1 0.000000',
      '乗っ\t動詞,自立,*,*,五段・ラ行,連用タ接続,乗る,ノッ,ノッ',
      'た\t助動詞,*,*,*,特殊・タ,基本形,た,タ,タ',
      '！\t記号,一般,*,*,*,*,!,！,！',
      'EOS',
      'EOS',
      '* 0 -1D 0/0 0.000000',
      'ＸＹＺＺ\t名詞,固有名詞,組織,*,*,*,*',
      'EOS',
      '',
    ]);
  });

  test('reads files, with a user dictionary, and joins the sentences of a line into one tree', async () => {
    const text = file('text.txt', 'きのこの山を買う。犬が吠える。\n');
    const { stdout } = await runCli(['parse', text, '--user-dictionary', file('words.txt', 'きのこの山\n')]);
    expect(treesOf(stdout)).toEqual([tree('きのこの山を>1 買う。>3 犬が>3 吠える。')]);
  });

  test('any line comes back as typed, in one tree', () => {
    const formatter = new CabochaFormatter(analyzer);
    forAll(awkwardText, (line) => {
      const [bunsetsu = []] = treesOf([...formatter.format(line)].join(''));
      const printed = normalize(line).trim() === '' ? '' : line.replace(/[\t-\r\x85\u2028\u2029]/g, ' ');
      expect(bunsetsu.map(({ text }) => text).join('')).toBe(printed);
      expect(bunsetsu.slice(0, -1).filter(({ head }) => head < 0)).toEqual([]);
    });
  });

  test.each([
    [[join(folder, 'missing.txt')], /missing\.txt: there is no such file/],
    [['--model', file('model.txt', '犬')], /model\.txt: it is not a whole model/],
    [['--user-dictionary', file('bad.csv', '犬,イヌ')], /bad\.csv, line 1/],
  ])('bad input gets one message (%#)', async (args, message) => {
    const { code, stdout, stderr } = await runCli(['parse', ...args], { input: '犬\n' });
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(message)]);
  });
});

describe('joshiki train', () => {
  test('learns what its treebanks say, the same each time', async () => {
    // No real treebank attaches 犬が to 庭で, so the result can only have come from these.
    const treebanks = [
      file('odd.cabocha', CABOCHA.replace('* 0 2D', '* 0 1D').repeat(20)),
      file('odd.knp', KNP.replace('* 2D', '* 1D').repeat(5)),
      file('odd.conllu', CONLLU.replace('\t5\t', '\t3\t')),
    ];
    const [first, second] = [join(folder, 'new', 'first.bin'), join(folder, 'second.bin')];
    for (const out of [first, second]) expect((await runCli(['train', ...treebanks, '--out', out])).code).toBe(0);
    expect(readFileSync(first).equals(readFileSync(second))).toBe(true);

    const parse = async (...args) => treesOf((await runCli(['parse', ...args], { input: '犬が庭で吠える' })).stdout);
    expect(await parse('--model', first)).toEqual([tree('犬が>1 庭で>2 吠える')]);
    expect(await parse()).toEqual([tree('犬が>2 庭で>2 吠える')]);
  });

  test.each([
    ['犬が吠える。\n', /input\.txt: it is not a treebank/],
    [KNP.replace('EOS\n', ''), /input\.txt, line \d+: the file is cut short/],
    ['* 0 -1D 0/0 0\n犬\t名詞\nEOS\n', /no sentence of three bunsetsu/],
  ])('a bad treebank leaves no model (%#)', async (text, message) => {
    const out = join(folder, 'none.bin');
    const { code, stderr } = await runCli(['train', file('input.txt', text), '--out', out]);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(message) });
    expect(existsSync(out)).toBe(false);
  });

  test('never replaces a file that is not a model', async () => {
    const treebank = file('only-copy.knp', KNP);
    expect((await runCli(['train', treebank, '--out', treebank])).stderr).toMatch(/is not a model/);
    expect(readFileSync(treebank, 'utf8')).toBe(KNP);
  });
});
