import axe from 'axe-core';
import { idOf, smallTables } from '../small-tables.js';
import { complaints, heading, inBrowser, open, texts } from './in-browser.js';

/** Each view, with something that it shows last. */
const VIEWS = {
  '': '.preview',
  'noun=犬': '.node',
  'predicate=吠える': '.column',
  'fact=ブレーキを踏む': '.timeline',
  'compare=犬&with=猫': '.path',
  'ask=吠えるものは？': '.answers',
  'search=ブレーク': '.miss .entry',
};

const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

inBrowser('the page', () => {
  test('the first view loads under 200 kB of compressed script; the graph and GraphiQL wait until needed', async () => {
    const page = await open();
    await page.locator('.preview').first().waitFor();
    const scripts = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .filter(({ name }) => name.endsWith('.js'))
          .map((entry) => entry.toJSON()),
      );
    const first = await scripts();
    const total = (size) => first.reduce((sum, script) => sum + script[size], 0);
    expect(total('encodedBodySize')).toBeLessThan(Math.min(200_000, total('decodedBodySize') / 2));
    expect(first.filter(({ name }) => /graph/.test(name))).toEqual([]);

    await page.locator('.preview').first().click();
    await page.locator('.node').first().waitFor();
    expect((await scripts()).filter(({ name }) => /graph/.test(name))).toHaveLength(1);
  });

  test('the bundled libraries have their licence notices', async () => {
    const page = await open();
    const notices = await (await page.request.get('/licenses.txt')).text();
    for (const name of ['preact', 'd3-force', 'graphiql', 'react-dom', 'codemirror']) {
      expect(notices).toMatch(new RegExp(`^${name} \\d.*\\n\\n(.*\\n){0,3}Copyright`, 'm'));
    }
  });

  test('hostile words, sentences and URLs stay text', async () => {
    const hostile = '<img/src=x/onerror=alert(1)>"\'&amp;#($1*';
    const tables = smallTables();
    tables.words[idOf('犬')].lemma = hostile;
    tables.examples.text.fill(`</li><script>alert(1)</script>${hostile}`);
    tables.examples.source.fill(hostile);
    const page = await open('noun=猫', { tables });
    await page.locator('.shared').getByRole('link', { name: hostile }).click();
    await heading(page, hostile);
    await page.locator('.quote').click();
    expect((await texts(page.locator('.examples span')))[0]).toBe(tables.examples.text[0]);
    expect((await texts(page.locator('.examples mark')))[0]).toBe(hostile);
    expect((await texts(page.locator('.node')))[0]).toBe(hostile);
    await page.getByRole('combobox').fill('いぬ');
    expect((await texts(page.getByRole('option').locator('b')))[0]).toBe(hostile);
    expect(await page.locator('body :is(img, script)').count()).toBe(0);

    await page.goto('/#noun=<b>%E7</b>');
    await heading(page, '“<b>\uFFFD</b>” was not found');
    await page.goto('/#constructor=x');
    await page.locator('.preview').first().waitFor();
  });

  test('the content security policy refuses inline script', async () => {
    const page = await open();
    await Promise.all([
      page.waitForEvent('console'),
      page.addScriptTag({ content: 'window.ran = true' }).catch(() => {}),
    ]);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(complaints.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
  });

  test('language and theme follow the browser, until the reader chooses', async () => {
    const page = await open('noun=犬', { locale: 'ja-JP', colorScheme: 'dark' });
    await heading(page, '常識');
    expect(await background(page)).toBe('rgb(20, 22, 26)');
    await page.getByRole('button', { name: 'ダークモード' }).click();
    await page.getByRole('button', { name: 'EN', exact: true }).click();
    await heading(page, 'Common sense');
    await page.reload();
    await heading(page, 'Common sense');
    expect(await page.locator('html').getAttribute('lang')).toBe('en');
    expect(await background(page)).toBe('rgb(247, 245, 240)');
  });

  test.each([
    ['a desktop, in light and English', { viewport: { width: 1280, height: 800 } }],
    ['a phone, in dark and Japanese', { viewport: { width: 320, height: 1400 }, colorScheme: 'dark', locale: 'ja' }],
  ])('every view fits and passes the accessibility rules on %s', async (_, options) => {
    const page = await open('', options);
    await page.evaluate(axe.source);
    for (const [hash, last] of Object.entries(VIEWS)) {
      await page.goto(`/#${hash}`);
      await page.locator(last).first().waitFor();
      const found = await page.evaluate(async () => ({
        overflows: document.documentElement.scrollWidth > innerWidth,
        violations: (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      }));
      expect({ hash, ...found }).toEqual({ hash, overflows: false, violations: [] });
    }
  });

  test('a new view starts at its top, and Back returns to where the reader was', async () => {
    const page = await open('noun=犬', { viewport: { width: 400, height: 300 } });
    const scrolled = () => page.evaluate(() => scrollY);
    const link = page.getByRole('link', { name: '噛まれる', exact: true });
    await link.scrollIntoViewIfNeeded();
    const before = await scrolled();
    expect(before).toBeGreaterThan(200);
    await link.click();
    await heading(page, '犬に噛まれる');
    expect(await scrolled()).toBe(0);
    await page.goBack();
    await page.waitForFunction((y) => scrollY === y, before);
  });

  test('a view says when it is loading, has failed or is empty', async () => {
    const page = await open();
    await page.locator('.preview').first().waitFor();
    const held = new Promise((resolve) => page.route('**/graphql', resolve, { times: 1 }));
    await page.goto('/#noun=世の中');
    expect(await texts(page.getByRole('status'))).toEqual(['Loading…']);
    await (await held).abort();
    await heading(page, 'The server cannot be reached');
    await page.getByRole('button', { name: 'Try again' }).click();
    expect(await texts(page.locator('.none'))).toEqual(['There are no facts to show.', 'No related nouns were found.']);

    await page.goto(`/#noun=${'犬'.repeat(2001)}`);
    await page.locator('.failure').getByText('2,000').waitFor();
    expect(complaints.splice(0).filter((text) => !text.startsWith('Failed to load resource'))).toEqual([]);
  });

  test('it asks for the token of a server that has one, and passes it on to GraphiQL', async () => {
    const page = await open('noun=犬', { token: 'sesame' });
    await heading(page, 'This server needs a token');
    await page.getByLabel('Token').fill('barley');
    await page.keyboard.press('Enter');
    await heading(page, 'That token was refused');
    await page.getByLabel('Token').fill('sesame');
    await page.keyboard.press('Enter');
    await heading(page, '犬');
    expect(complaints.splice(0)).toEqual([expect.stringContaining('401'), expect.stringContaining('401')]);

    const introspection = page.waitForResponse((response) => /__schema/.test(response.request().postData()));
    await page.getByRole('link', { name: 'GraphiQL' }).click();
    expect((await introspection).status()).toBe(200);
  });
});
