import { idOf, smallTables } from '../small-tables.js';
import { hashOf, heading, inBrowser, open, texts } from './in-browser.js';

const options = (page) => texts(page.getByRole('option').locator('b'));

inBrowser('search', () => {
  test('the first page has examples to click, and only those that the knowledge base has', async () => {
    const page = await open();
    expect(await texts(page.locator('.preview h2 span'))).toEqual(['犬', '傘', '雨', '猫']);
    expect(await texts(page.locator('.try a'))).toEqual(['ブレーキを踏む', '犬 ⇄ 猫']);
    await page.getByRole('link', { name: /を差す/ }).click();
    await heading(page, '傘');
    expect(await page.title()).toBe('傘 · joshiki');
  });

  test('words are suggested as one types, and chosen by keyboard', async () => {
    const page = await open('fact=犬が吠える');
    await heading(page, '犬が吠える');
    await page.keyboard.press('/');
    await page.keyboard.insertText('さす');
    expect((await options(page)).slice(0, 2)).toEqual(['差す', '刺す']);
    await page.keyboard.press('Escape');
    await page.getByRole('listbox').waitFor({ state: 'hidden' });
    await page.keyboard.press('ArrowDown');
    await options(page);
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await heading(page, '刺す');
    expect(await texts(page.locator('.others a'))).toEqual(['差す']);
  });

  test('an IME keeps its keys, and its unfinished kana is not searched for', async () => {
    const page = await open();
    const input = page.getByRole('combobox');
    await input.focus();
    const ime = await page.context().newCDPSession(page);
    await ime.send('Input.imeSetComposition', { text: 'どｕ', selectionStart: 2, selectionEnd: 2 });
    expect(await options(page)).toEqual(['動物']);
    expect(await input.inputValue()).toBe('どｕ');

    await input.dispatchEvent('keydown', { key: 'ArrowDown', isComposing: true });
    expect(await input.getAttribute('aria-activedescendant')).toBeNull();
    await ime.send('Input.insertText', { text: 'どう' });
    await options(page);
    // Safari's Enter at the end of a composition.
    await input.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
    expect(await input.getAttribute('aria-expanded')).toBe('true');
    expect(hashOf(page)).toBe('');
  });

  test('a slow reply does not replace the suggestions for what was typed later', async () => {
    const page = await open();
    await page.locator('.preview').first().waitFor();
    const held = new Promise((resolve) => page.route('**/graphql', resolve, { times: 1 }));
    await page.getByRole('combobox').fill('ね');
    const slow = await held;
    await page.getByRole('combobox').fill('どう');
    expect((await options(page))[0]).toBe('動物');
    await Promise.all([page.waitForEvent('requestfinished'), slow.continue()]);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
    expect((await options(page))[0]).toBe('動物');
  });

  test('Enter opens the view that the text stands for, and Back returns past the search', async () => {
    const tables = smallTables();
    // A rare word must not hide a common one that is read the same.
    tables.words[idOf('徐行する')].lemma = 'いぬ';
    const page = await open('', { tables });
    for (const [typed, hash] of [
      ['いぬ', 'noun=犬'],
      ['ｲﾇ', 'noun=犬'],
      ['吠えた', 'predicate=吠える'],
      ['かさをさした', 'fact=傘を差す'],
      ['犬　猫', 'compare=犬&with=猫'],
      ['吠える動物は？', 'ask=吠える動物は？'],
    ]) {
      await page.locator('.home input').fill(typed);
      await page.keyboard.press('Enter');
      await page.waitForURL((url) => /^#(?!search)./.test(url.hash));
      expect(hashOf(page)).toBe(hash);
      await page.goBack();
    }
  });

  test('a miss suggests near misses, or else the words inside the text', async () => {
    const page = await open('search=ブレーク');
    await heading(page, '“ブレーク” was not found');
    expect(await texts(page.locator('.miss .entry b'))).toEqual(['ブレーキ']);
    await page.goto('/#fact=動物が減速する');
    await heading(page, '“動物が減速する” was not found');
    expect(await texts(page.locator('.miss .entry b'))).toEqual(['動物', '減速する']);
    expect(await texts(page.locator('.miss .note b'))).toEqual([expect.stringMatching(/^0\.\d\d$/)]);
    await page.getByRole('link', { name: /^動物 どうぶつ/ }).click();
    await heading(page, '動物');
  });
});
