// The page in the oldest supported browsers, and the notice for older ones.

import { DESKTOP, expect, PHONE, test } from './fixtures';
import { play } from './player';

/** Removes the APIs that Safari 15.0 lacks. `src/compat/browsers.test.ts` checks the built files. */
function becomeOldSafari() {
  for (const name of ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'with'])
    delete Array.prototype[name];
  for (const name of ['showModal', 'show', 'close', 'open']) delete HTMLDialogElement.prototype[name];
  for (const name of ['structuredClone', 'HTMLDialogElement', 'BroadcastChannel']) delete window[name];
  delete String.prototype.at;
  delete Object.hasOwn;
  delete AbortSignal.timeout;
  delete HTMLElement.prototype.inert;
}

test('a game can be played without what Safari 15 lacks', async ({ visit }) => {
  const both = await visit(DESKTOP);
  await both.page.addInitScript(becomeOldSafari);
  await both.page.reload();
  await both.choose({ choices: ['I am White'] });
  await both.press('Start here');
  await play([both], 'e2e4 e7e5 g1f3');
  await both.press('Take back');
  await both.press('Allow the takeback');
  await expect(both.moves).toHaveCount(2);

  await both.button('More').press('Enter');
  await expect(both.page.locator('dialog')).toHaveClass(/polyfilled/);
  await both.page.keyboard.press('Escape');
  await expect(both.page.locator('dialog')).toHaveCount(0);
  await expect(both.button('More')).toBeFocused();
  await both.press('Resign');
  await both.press('Black resigns');
  await expect(both.result).toContainText('White wins');
  await expect(both.page.locator('.backdrop, ._dialog_overlay')).toHaveCount(0);
});

for (const [locale, words] of Object.entries({ 'fr-CA': 'trop ancien', 'ja-JP': 'too old' })) {
  test(`a browser in ${locale} that lacks too much is told that it is too old`, async ({ visit }) => {
    const { page } = await visit({ ...PHONE, locale });
    await page.addInitScript(() => {
      CSS.supports = () => false;
    });
    await page.reload({ waitUntil: 'networkidle' });
    await expect(page.locator('.too-old:visible')).toContainText(words);
    await expect(page.getByRole('main')).toHaveCount(0);
  });
}

test('a browser that cannot parse the page is told that it is too old', async ({ browser, server }) => {
  const page = await browser.newPage({ locale: 'de' });
  await page.route('**/assets/start-*.js', (request) => request.fulfill({ contentType: 'text/javascript', body: '@' }));
  await page.goto(server.url);
  await expect(page.locator('.too-old:visible')).toContainText('zu alt');
  await page.close();
});
