// Lazy loading: the size of the first load, and what happens when a screen's files are slow or missing.

import { LANGUAGES } from '../src/i18n';
import { DESKTOP, expect, PHONE, test, waitForPrefetch } from './fixtures';
import { play } from './player';

const MAX_FIRST_LOAD_BYTES = 60_000;
const RULES_SCRIPT = '**/assets/RulesPage-*.js';

const heading = (page, name) => page.getByRole('heading', { level: 1, name });

function goTo(page, fragment) {
  return page.evaluate((hash) => {
    location.hash = hash;
  }, fragment);
}

/** Loads the page again with matching requests failing, and waits for the prefetch to run into that. */
async function reloadWithout(page, pattern) {
  // Otherwise the failure could be that of a request that the reload cuts off.
  await waitForPrefetch(page);
  let hasFailed = false;
  await page.route(pattern, async (request) => {
    await request.abort();
    hasFailed = true;
  });
  await page.reload();
  await expect.poll(() => hasFailed).toBe(true);
}

/** Counts the probes of the server that follow. A page that reloaded would not get as far as the third. */
async function waitForThreeProbes(page) {
  let loads = 0;
  page.on('load', () => loads++);
  for (let probes = 0; probes < 3; probes++) await page.waitForEvent('request', (it) => it.method() === 'HEAD');
  expect(loads).toBe(0);
}

// It counts the compressed body of every response: the HTML, scripts, styles, messages, font and icon. It leaves out
// only the later prefetch of the other screens, and shows that the first screen looks the same without that.
for (const locale of Object.keys(LANGUAGES)) {
  test(`the first load in ${locale} is under 60 kB`, async ({ browser, server }, { annotations }) => {
    const page = await browser.newPage({ ...DESKTOP, locale });
    await page.addInitScript(() => {
      // The prefetch is started by a timer.
      if (!sessionStorage.allowTimers) window.setTimeout = () => 0;
    });
    await page.goto(server.url, { waitUntil: 'networkidle' });
    await expect(heading(page)).toBeVisible();
    const withoutPrefetch = await page.screenshot();
    const sizes = await page.evaluate(() =>
      performance
        .getEntries()
        .flatMap(({ name, encodedBodySize }) => (encodedBodySize === undefined ? [] : [[name, encodedBodySize]])),
    );
    const total = [...new Map(sizes).values()].reduce((sum, size) => sum + size);
    annotations.push({ type: 'bytes', description: String(total) });
    expect(sizes.filter(([, size]) => size === 0)).toEqual([]);
    expect(sizes.map(([name]) => name)).toContainEqual(expect.stringMatching(/\.woff2$/));
    expect(total).toBeLessThan(MAX_FIRST_LOAD_BYTES);

    await page.evaluate(() => sessionStorage.setItem('allowTimers', 'yes'));
    await page.reload();
    await waitForPrefetch(page);
    expect((await page.screenshot()).equals(withoutPrefetch)).toBe(true);
    const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(fetched.filter((name) => /club|membership/i.test(name))).toEqual([]);
    await page.close();
  });
}

test('a class of forty can load every screen and start a game at once within the limit on requests', async ({
  browser,
  server,
}, { annotations }) => {
  const page = await browser.newPage(DESKTOP);
  const requests = [];
  for (const event of ['request', 'websocket']) page.on(event, (request) => requests.push(request.url()));
  await page.goto(server.url);
  await waitForPrefetch(page);
  await page.getByRole('button', { name: /Invite a friend/ }).click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toBeVisible();
  await expect.poll(() => requests.join()).toContain('api/me/progress');
  annotations.push({ type: 'requests', description: String(requests.length) });
  // An address may send 2,000 requests at once.
  expect(requests.length, requests.join('\n')).toBeLessThanOrEqual(2000 / 40);
  await page.close();
});

test('the first screen does not wait for the player before it loads, and is shown if no answer comes', async ({
  visit,
}) => {
  const { page } = await visit();
  await page.route('**/api/device/visit', () => {});
  await page.addInitScript(() => {
    window.setTimeout = () => 0;
  });
  // With no timer to end the wait, the messages can only be asked for beside the player.
  await Promise.all([page.waitForRequest('**/assets/en-start-*.js'), page.reload()]);
  const second = await page.context().newPage();
  await second.route('**/api/**', () => {});
  await second.goto(`${page.url()}#/learn`);
  await expect(heading(second, 'Learn to play')).toBeVisible();
});

test('a slow screen is never shown empty or unstyled, and takes the focus when it comes', async ({ visit }) => {
  const { page } = await visit();
  let releaseStyles = () => {};
  const released = new Promise((resolve) => {
    releaseStyles = resolve;
  });
  await page.route('**/assets/RulesPage-*.css', (request) => released.then(() => request.continue()));
  await page.reload();
  await expect(heading(page, 'Chess for two.')).toBeFocused();
  await page.evaluate(() => {
    window.headings = new Set();
    const record = () => window.headings.add(document.querySelector('h1')?.textContent);
    new MutationObserver(record).observe(document.body, { childList: true, subtree: true });
  });
  await goTo(page, '#/rules');
  await expect(page.getByRole('status')).toHaveText('One moment…');
  // The first screen stays for a moment, and its animals may arrive meanwhile.
  const headings = await page.evaluate(() => [...window.headings]);
  expect(headings.filter((text) => text !== 'Chess for two.')).toEqual(['Touchmove']);
  releaseStyles();
  await expect(heading(page, 'The rules on one page')).toBeFocused();
  await expect(page.locator('.RulesPage_rulesSheet')).toHaveCSS('display', 'grid');
  await expect(page).toHaveTitle('The rules on one page · Touchmove');
});

test('without a connection, a game keeps its dialogs and its move, and other screens open', async ({ visit }) => {
  const both = await visit(PHONE);
  const { page } = both;
  await both.choose({ choices: ['I am White'], fen: 'k7/7P/8/8/8/8/8/4K3 w' });
  await both.press('Start here');
  await both.expectPiece('h7', 'white pawn');
  await waitForPrefetch(page);
  await page.route('**/*', (request) => request.abort());
  await page.context().setOffline(true);

  await both.press('More');
  await both.press('Continue on another device');
  await expect(page.getByRole('dialog', { name: 'Continue on another device' })).toBeVisible();
  await both.press('Close');
  await both.tap('h7', 'h8');
  await both.press('rook');
  await page.getByRole('link', { name: 'Touchmove' }).click();
  await page.getByRole('link', { name: /Learn to play/ }).click();
  await expect(heading(page, 'Learn to play')).toBeFocused();

  await page.unroute('**/*');
  await page.context().setOffline(false);
  await page.goBack();
  await page.goBack();
  await both.expectPiece('h8', 'white rook');
});

test('a screen that cannot be loaded says so, leads back, and opens once the server answers', async ({
  visit,
  server,
}) => {
  const visitor = await visit({ ...PHONE, locale: 'fr' });
  const { page } = visitor;
  await reloadWithout(page, RULES_SCRIPT);
  await server.kill();
  await page.unroute(RULES_SCRIPT);
  await goTo(page, '#/rules');
  await expect(heading(page, 'Cet écran n’a pas pu être chargé')).toBeFocused();
  await visitor.expectAccessible();
  await visitor.press('Réessayer');
  await visitor.press('Revenir');
  await expect(page.getByRole('combobox', { name: 'Langue' })).toBeVisible();

  await page.goForward();
  await expect(visitor.button('Réessayer')).toBeVisible();
  await server.start();
  await expect(page.locator('.RulesPage_rulesSheet')).toBeVisible();
});

test('a language that is chosen during an outage keeps the page, and applies once the server answers', async ({
  visit,
  server,
}) => {
  const { page } = await visit();
  await waitForPrefetch(page);
  await server.kill();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('de');
  await page.waitForEvent('requestfailed');
  await expect(page.getByRole('combobox', { name: 'Language' })).toBeVisible();
  await server.start();
  await expect(page.getByRole('combobox', { name: 'Sprache' })).toBeVisible();
});

test('a screen whose files are gone after an upgrade opens in the new version', async ({ visit }) => {
  const { page } = await visit();
  await page.route(RULES_SCRIPT, (request) => request.fulfill({ status: 404 }), { times: 1 });
  await Promise.all([page.waitForResponse((response) => response.status() === 404), page.reload()]);
  await goTo(page, '#/rules');
  await expect(heading(page, 'The rules on one page')).toBeFocused();
});

test('a first load whose messages fail says so in its language, and does not reload in a loop', async ({ visit }) => {
  const visitor = await visit({ ...DESKTOP, locale: 'de' });
  const { page } = visitor;
  await reloadWithout(page, '**/assets/de-start-*.js');
  await expect(heading(page, 'Diese Ansicht konnte nicht geladen werden')).toBeVisible();
  await waitForThreeProbes(page);
  await page.unroute('**/assets/de-start-*.js');
  await visitor.press('Noch einmal versuchen');
  await expect(page.getByRole('combobox', { name: 'Sprache' })).toBeVisible();
});

test('a failed load does not reload by itself while storage is full, which would lose a seat', async ({ visit }) => {
  const both = await visit();
  const { page } = both;
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await reloadWithout(page, RULES_SCRIPT);
  await both.choose({ choices: ['I am White'] });
  await both.press('Start here');
  await both.expectPiece('e2', 'white pawn');
  await goTo(page, '#/rules');
  await waitForThreeProbes(page);
  await both.press('Go back');
  await play([both], 'e2e4');
});

/** Applies the CSS modules again in reverse order, and lists the elements whose computed style changes. */
function findOrderDependentElements() {
  const rules = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .flatMap((rule) =>
      rule.media
        ? [...rule.cssRules].map((inner) => `@media ${rule.media.mediaText} { ${inner.cssText} }`)
        : rule.cssText,
    );
  const moduleOf = (rule) => /\.([A-Za-z]+)_/.exec(rule)?.[1];
  const modules = [...new Set(rules.map(moduleOf))].filter(Boolean);
  const elements = [...document.querySelectorAll('main, main :not(td, td *, svg *), header')];
  // What is folded away keeps a stale layout.
  for (const details of document.querySelectorAll('details')) details.open = true;
  const snapshot = () => {
    for (const animation of document.getAnimations()) animation.finish();
    return elements.map((element) => {
      const style = getComputedStyle(element);
      return [...style].map((property) => style.getPropertyValue(property)).join();
    });
  };
  const before = snapshot();
  document.adoptedStyleSheets = modules.toReversed().map((name) => {
    const copy = new CSSStyleSheet();
    copy.replaceSync(rules.filter((rule) => moduleOf(rule) === name).join(''));
    return copy;
  });
  const after = snapshot();
  document.adoptedStyleSheets = [];
  return elements.filter((_, index) => before[index] !== after[index]).map((element) => element.className);
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`no screen on a ${name} depends on the order in which style sheets were loaded`, async ({ visit }) => {
    test.slow();
    const visitor = await visit(device);
    const { page } = visitor;
    async function check(landmark) {
      await expect(landmark).toBeVisible();
      expect(await page.evaluate(findOrderDependentElements)).toEqual([]);
    }
    await waitForPrefetch(page);
    await visitor.choose({ choices: ['10 min'] });
    await visitor.press('Start here');
    await check(visitor.button('Left hand'));
    for (const [fragment, landmark] of [
      ['#/', page.getByRole('link', { name: /Player 2/ }).first()],
      ['#/me', visitor.button('Sign out')],
      ['#/computer', visitor.button('Play Chick')],
      ['#/learn', heading(page, 'Learn to play')],
      ['#/learn/rook', visitor.square('a1')],
      ['#/analysis', visitor.button('Set up')],
    ]) {
      await goTo(page, fragment);
      await check(landmark);
    }
    await visitor.press('Set up');
    await check(visitor.button('Clear'));
    await goTo(page, '#/pgn');
    await page.getByLabel('Moves or PGN').fill('1. f3 {[%clk 0:04:58]} e5 2. g4 Qh4# 0-1');
    await visitor.press('Open');
    await visitor.press(/pawn f2 to f3/);
    await check(visitor.clock('near'));
    await visitor.press('Notes');
    await check(visitor.button('Draw'));
    await visitor.press('More');
    await page.getByRole('dialog').getByRole('link', { name: 'Review' }).click();
    await expect(visitor.announcements).toContainText('The review is ready.');
    await visitor.press(/pawn g2 to g4, Blunder/);
    await check(visitor.button('Better'));
    await visitor.press(/^Retry .* by White/);
    await check(visitor.button('Show me'));
    await visitor.press('Not me');
    await check(visitor.button('New player'));
  });
}
