import { chromium } from 'playwright-core';
import which from 'which';
import { startServer } from '../../src/graphql/http/start-server.js';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { smallKnowledgeBase } from '../small-tables.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];
const executablePath = process.env.CHROMIUM || NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
const ADVICE = 'Install Chromium (`apt-get install chromium`), or set CHROMIUM to the path of Chromium or Chrome.';

// Playwright turns off the rest of Chromium's own traffic.
const args = ['--disable-gpu', '--disable-quic'];

let browser;
const cleanUps = [];
/** What the pages of the current test logged as errors or asked of another origin. A test removes those it expects. */
export const complaints = [];

/** Like `describe`, for tests that need Chromium. Without it they are skipped, except under CI. */
export function inBrowser(name, tests) {
  if (!executablePath && !process.env.CI) {
    process.stderr.write(`The browser tests of ${name} were left out. ${ADVICE}\n`);
    return describe.skip(name, tests);
  }
  return describe(name, () => {
    beforeAll(async () => {
      if (!executablePath) throw new Error(`Under CI the browser tests must run. ${ADVICE}`);
      browser = await chromium.launch({ executablePath, args });
    });
    afterEach(async () => {
      const logged = complaints.splice(0);
      for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
      complaints.length = 0;
      expect(logged).toEqual([]);
    });
    afterAll(() => browser?.close());
    tests();
  });
}

/** A fresh browser profile at `/#hash` of a server of its own. Other options are Playwright's. */
export async function open(hash = '', { tables, token, ...options } = {}) {
  const store = new EmbeddedStore(smallKnowledgeBase(tables));
  const server = await startServer(store, { host: '127.0.0.1', port: 0, logLevel: 'silent', token });
  cleanUps.push(() => server.close());
  const page = await browser.newPage({ baseURL: server.url, locale: 'en-US', reducedMotion: 'reduce', ...options });
  cleanUps.push(() => page.close());
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('request', (request) => request.url().startsWith(server.url) || complaints.push(request.url()));
  await page.goto(`/#${hash}`);
  return page;
}

/** The texts of what a locator matches, once it matches anything. */
export async function texts(locator) {
  await locator.first().waitFor();
  return locator.allTextContents();
}

export const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

export const hashOf = (page) => decodeURIComponent(new URL(page.url()).hash.slice(1));
