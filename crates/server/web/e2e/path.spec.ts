// The path for a child who cannot read, the test for skipping ahead, and the choice of pieces.

import { DELAYS_MS } from '../src/features/lessons/pace-controller';
import { DESKTOP, expect, PHONE, test } from './fixtures';

/** The lessons' pauses, and the patience of the first two guides. */
const PAUSES_MS = [...Object.values(DELAYS_MS), 7000, 12_000];

/** Makes every word invisible, and the pauses short. */
function hideWordsAndHurry(pauses) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    '* { -webkit-text-fill-color: transparent !important } coords, svg text { display: none !important }',
  );
  document.adoptedStyleSheets = [sheet];
  const wait = window.setTimeout;
  window.setTimeout = (task, ms, ...rest) => wait(task, pauses.includes(ms) ? 30 : ms, ...rest);
}

/** All that the child goes by: where the ring is, if there is one, and then where the finger points. */
function findTaps() {
  const [ring, hand] = ['.BoardToys_ring', '.Hand_hand'].map((name) => document.querySelector(name));
  if (!hand || document.querySelector('[data-tap-cover]')) return undefined;
  const pointIn = (element, across, down) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + across * width, y + down * height];
  };
  const fingertip = pointIn(hand, 0.34, 0.05);
  const start = ring && pointIn(ring, 0.5, 0.5);
  const isMove = start && Math.hypot(start[0] - fingertip[0], start[1] - fingertip[1]) > ring.offsetWidth / 2;
  return { hand, taps: isMove ? [start, fingertip] : [fingertip] };
}

test('the first ten lessons can be finished with every word hidden, by following the hand', async ({
  visit,
  server,
}) => {
  const child = await visit({ ...PHONE, reducedMotion: 'reduce' }, `${server.url}#/learn`);
  const { page } = child;
  await page.evaluate(hideWordsAndHurry, PAUSES_MS);
  const visited = new Set();
  for (;;) {
    const seen = await page.waitForFunction(findTaps, undefined, { polling: 50 });
    visited.add(new URL(page.url()).hash);
    // The map, ten lessons, and the start of the eleventh.
    if (visited.size === 12) break;
    for (const place of await seen.evaluate(({ taps }) => taps)) await page.touchscreen.tap(...place);
    await page.waitForFunction(({ hand }) => !hand.isConnected, seen, { polling: 50 });
  }
  expect([...visited][1]).toBe('#/learn/rook');

  await page.goto(`${server.url}#/learn`);
  await page.reload();
  await expect(page.getByRole('img', { name: /[123] of 3 stars/ })).toHaveCount(10);
  await child.expectAccessible();
});

test('an adult skips ahead by the test, and chooses pieces that are fetched only then', async ({ visit, server }) => {
  const adult = await visit(DESKTOP, `${server.url}#/learn`);
  const { page } = adult;
  const king = page.locator('cg-board piece.white.king');
  await page.getByRole('link', { name: 'Skip ahead' }).click();
  // A piece can be picked up once its moves have arrived.
  await expect(async () => {
    await adult.tap('g1');
    await expect(adult.square('f3')).toHaveAccessibleName('f3, possible move', { timeout: 2000 });
  }).toPass();
  await adult.tap('f3');
  const classic = await king.evaluate((piece) => getComputedStyle(piece).backgroundImage);
  await adult.press('Next');
  await adult.press('I don’t know');
  await expect(page.getByRole('link', { name: /Carry on/ })).toHaveAttribute('href', '#/learn/capture');

  await Promise.all([page.waitForRequest('**/piece-sets-*.js'), adult.press('Board and pieces')]);
  await page.getByRole('radio', { name: 'Friends' }).check();
  await adult.expectAccessible();
  await page.goto(`${server.url}#/learn/aim`);
  await page.reload();
  await expect(king).toHaveCSS('background-image', /fff6dc/);
  // The first solved exercise makes a player, who takes the choice to the server.
  await Promise.all([page.waitForRequest((it) => it.postData()?.includes('setting.pieces')), adult.tap('e1')]);
  expect(classic).not.toMatch(/fff6dc/);
});
