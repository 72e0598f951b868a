import { idOf, smallTables } from '../small-tables.js';
import { hashOf, heading, inBrowser, open, texts } from './in-browser.js';

const column = (page, name) => page.locator(`.column[data-case=${name}]`);
const rows = (page, name) => texts(column(page, name).locator('li .text'));
const region = (page, name) => page.getByRole('region', { name, exact: true });

inBrowser('the views', () => {
  test('a noun has a column for each particle, with bars, counts and examples', async () => {
    const page = await open('noun=いぬ');
    expect(await texts(page.locator('.column h3'))).toEqual(['犬が…', '犬を…', '犬に…', '犬と…']);
    expect(await rows(page, 'GA')).toEqual(['吠える', '散歩する', 'かわいい']);
    expect(await texts(column(page, 'GA').locator('li .figure'))).toEqual(['0.95', '60', '0.60', '5', '0.50', '18']);
    const [first, , third] = await column(page, 'GA')
      .locator('.bar')
      .evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
    expect(third / first).toBeCloseTo(0.5 / 0.95, 1);

    expect(await page.locator('.quote').count()).toBe(1);
    await page.getByRole('button', { name: 'e.g. 犬が吠える' }).click();
    expect(await texts(page.locator('.examples span'))).toEqual(['隣の犬が吠えた。', '夜になると犬が吠える。']);
    expect(await texts(page.locator('.examples li:first-child mark'))).toEqual(['犬', '吠え']);
  });

  test('the ranking is part of the URL', async () => {
    const page = await open('noun=犬');
    await page.getByRole('link', { name: 'Frequency' }).click();
    await page.getByRole('link', { name: 'いる', exact: true }).waitFor();
    expect(hashOf(page)).toBe('noun=犬&method=TF');
    await page.reload();
    expect((await rows(page, 'GA')).slice(0, 2)).toEqual(['いる', '吠える']);
  });

  test('a long column shows more on request', async () => {
    const tables = smallTables();
    const { facts } = tables;
    // Eleven facts of 犬 and 猫 become ones of 犬, each with が and a predicate of its own.
    for (let row = facts.noun.indexOf(idOf('犬')), n = 0; n < 11; row++, n++) {
      facts.noun[row] = idOf('犬');
      facts.predicate[row] = idOf('いる') + n;
      facts.case[row] = facts.exclusion[row] = 0;
    }
    const page = await open('noun=犬', { tables });
    expect(await rows(page, 'GA')).toHaveLength(8);
    await page.getByRole('button', { name: 'Show more' }).click();
    await page.getByRole('button', { name: 'Show more' }).waitFor({ state: 'detached' });
    expect(await rows(page, 'GA')).toHaveLength(11);
  });

  test('the graph expands on a click, and an edge shows what its nouns share', async () => {
    const page = await open('noun=狼');
    expect(await texts(page.locator('.node'))).toEqual(['狼', '犬', '猫']);
    expect(await page.getByRole('button', { name: '狼・犬' }).textContent()).toBe('が吠える');
    await page.getByRole('button', { name: '犬', exact: true }).press('Enter');
    await page.getByRole('button', { name: '犬・猫' }).click();
    expect(await texts(page.locator('.node'))).toEqual(['狼', '犬', '猫', '動物']);
    await page.getByText('犬 and 猫 share').waitFor();
    expect((await texts(page.locator('.shared .chip'))).slice(0, 2)).toEqual(['を飼う', 'がかわいい']);

    await page.getByRole('button', { name: 'Reset' }).click();
    expect(await texts(page.locator('.node'))).toEqual(['狼', '犬', '猫']);
    await page.goto('/#graph=雨');
    expect(await texts(page.locator('.node[data-kind=ASSOCIATED]'))).toEqual(['傘']);
  });

  test('a predicate has its case frame and similar predicates', async () => {
    const page = await open('predicate=ほえた');
    expect(await rows(page, 'GA')).toEqual(['犬', '狼']);
    expect(await texts(page.locator('.column h3'))).toEqual(['…が吠える']);
    expect(await texts(region(page, 'Similar predicates').getByRole('link'))).toEqual(['鳴く']);
  });

  test('a fact has its paraphrases, and what comes before and after', async () => {
    const page = await open('noun=ブレーキ');
    await page.getByRole('link', { name: '踏む', exact: true }).click();
    expect(await texts(region(page, 'Before').getByRole('link'))).toEqual(['徐行する']);
    expect(await texts(region(page, 'After').getByRole('link'))).toEqual(['減速する', '離す']);
    expect(await texts(region(page, 'Paraphrases').getByRole('link'))).toEqual(['ブレーキをかける']);
    await page.goto('/#fact=犬がいる');
    await page.getByText('Not common sense: it could be said of most nouns').waitFor();
  });

  test('two nouns stand side by side, with the path between them', async () => {
    const page = await open('compare=');
    await page.getByRole('combobox', { name: 'First noun' }).fill('いぬ');
    await page.getByRole('combobox', { name: 'Second noun' }).fill('おおか');
    await page.getByRole('option', { name: /狼/ }).click();
    expect(await texts(region(page, 'Both').getByRole('link'))).toEqual(['が吠える', 'に噛まれる']);
    expect(await texts(region(page, 'Only 犬').getByRole('link'))).toContain('を飼う');
    const stops = await texts(page.locator('.path .stop'));
    expect([stops[0], stops.at(-1)]).toEqual(['犬', '狼']);
    await page.goto('/#compare=犬&with=麒麟');
    await heading(page, '“麒麟” was not found');
  });

  test('a question gets its answers with their evidence', async () => {
    const page = await open('ask=');
    await page.getByRole('textbox', { name: 'Question' }).fill('吠えるものは？');
    await page.getByRole('textbox', { name: /Choices/ }).fill('傘、犬， ブレーキ');
    await page.keyboard.press('Enter');
    const answers = await texts(page.locator('.answers h2'));
    expect([answers[0], answers.length]).toEqual(['犬', 3]);
    await page.locator('.answers > li').first().getByRole('link', { name: '犬が吠える' }).click();
    await heading(page, '犬が吠える');
  });

  test('each view opens its own query in GraphiQL, where it runs', async () => {
    const page = await open();
    for (const [hash, reply] of [
      ['noun=傘', '傘を差す'],
      ['compare=犬&with=猫', 'similarity'],
    ]) {
      await page.goto(`/#${hash}`);
      await page.locator('.view').waitFor();
      await page.getByRole('link', { name: 'GraphiQL' }).click();
      await page.locator('.graphiql-editor-tool .CodeMirror').first().waitFor();
      await page.locator('.result-window .CodeMirror').waitFor();
      await page.getByRole('button', { name: /Execute query/ }).click();
      await page.locator('.result-window').getByText(reply).first().waitFor();
    }
    // A dialog brings styles of its own, which the content security policy must not refuse.
    await page.getByRole('button', { name: 'Open settings dialog' }).click();
    await page.getByRole('dialog').waitFor();
  });
});
