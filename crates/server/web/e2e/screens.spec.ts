// Accessibility and layout across screens, and the settings in the header.

import { DESKTOP, expect, PHONE, test } from './fixtures';
import { play } from './player';

for (const [name, device] of Object.entries({
  'a light phone': { ...PHONE, colorScheme: 'light' },
  'a dark desktop': { ...DESKTOP, colorScheme: 'dark' },
})) {
  test(`no screen has an axe violation on ${name}`, async ({ visit, server }) => {
    test.slow();
    const [host, guest] = [await visit(device), await visit(device)];
    await host.choose({ choices: ['Custom'], fen: 'k3r3/7P/8/1B6/8/8/3P1P2/3RK3 w' });
    await expect(host.page.getByText('White to move.')).toBeVisible();
    await host.expectAccessible();
    const link = await host.invite();
    await host.expectAccessible();
    await guest.page.goto(link);
    await expect(guest.button('Play')).toBeVisible();
    await guest.expectAccessible();
    await guest.join(link);
    await guest.expectAccessible();
    await guest.press('Left hand');
    await expect(guest.announcements).toContainText('You are');
    await guest.expectAccessible();
    const [white, black] = (await guest.announcements.textContent()).includes('You are White')
      ? [guest, host]
      : [host, guest];
    for (const { page } of [host, guest]) await expect(page.locator('.HiddenPawns_hiddenPawns')).toBeHidden();

    await white.tap('d2', 'd4');
    await expect(white.message).toContainText('in check from');
    await white.expectAccessible();
    await white.press('Ways out');
    await white.expectAccessible();
    await play([white, black], 'b5e8 a8b7');
    await white.press('Draw');
    await white.tap('h7', 'h8');
    await white.expectAccessible();
    await white.press('queen');
    await expect(black.button('Accept the draw')).toBeVisible();
    await white.press('Take back');
    await expect(black.button('Allow the takeback')).toBeVisible();
    for (const player of [white, black]) await player.expectAccessible();

    for (const item of [undefined, 'Keys and typed commands', 'Let others watch', 'Was the pick fair?']) {
      await black.press('More');
      if (item) await black.press(item);
      await black.expectAccessible();
      await black.press('Close');
    }
    await black.press('Resign');
    await black.expectAccessible();
    await black.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await expect(black.result).toBeVisible();
    await black.expectAccessible();
    await black.page.goto(server.url);
    await expect(black.page.getByRole('heading', { name: 'My games' })).toBeVisible();
    await black.expectAccessible();
  });
}

test('the game fits a 360 by 640 phone, and the board stays put under a finger', async ({ pair }) => {
  const [white, black] = await pair({ choices: ['10 min'], fields: { 'Your name': 'W'.repeat(64) } });
  const layout = () =>
    black.page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      const { x, y, width } = document.querySelector('cg-board').getBoundingClientRect();
      const message = document.querySelector('.status_message');
      return { scrollWidth, scrollHeight, x, y, width, overflows: message?.offsetHeight > 56 };
    });
  const expected = { scrollWidth: 360, scrollHeight: 640, x: 0, y: 84, width: 360, overflows: false };
  expect(await layout()).toEqual(expected);

  await play([white, black], 'b2b3 g7g6 c1a3 e7e6 e2e3 g8f6 d2d3 f8g7');
  await white.press('Draw');
  await black.drag('e8', 'g8', async () => {
    await play([white], 'h2h3');
    await white.press('Take back');
    await expect(black.button('Allow the takeback')).toBeVisible();
    expect(await layout()).toEqual(expected);
  });
  await expect(black.message).toContainText('You cannot castle through check');
  expect(await layout()).toEqual(expected);

  const [takeback, draw] = [
    await black.button('Refuse the takeback').boundingBox(),
    await black.button('Accept the draw').boundingBox(),
  ];
  expect(takeback.x + takeback.width).toBeLessThan(draw.x);
  await black.press('Refuse the takeback');
  await expect(black.button('Refuse the takeback')).toBeHidden();
  expect(await black.button('Accept the draw').boundingBox()).toEqual(draw);
  await black.press('Accept the draw');
  await expect(black.result).toBeVisible();
  expect(await layout()).toEqual(expected);

  for (const asker of [white, black]) {
    await asker.page.locator('.frame_toolbar .primary').click();
    for (const language of ['fr', 'es', 'de']) {
      await black.page.evaluate((code) => localStorage.setItem('touchmove.language', JSON.stringify(code)), language);
      await black.page.reload();
      await expect(black.page.locator('html')).toHaveAttribute('lang', language);
      await expect(black.page.locator('.frame_toolbar button.ToolbarButton_tool')).toHaveCount(2);
      await black.expectToolbarFits();
    }
    await black.page.locator('.frame_toolbar button.ToolbarButton_tool').first().click();
    await expect(black.page.locator('.frame_toolbar button.ToolbarButton_tool')).toHaveCount(1);
  }
});

for (const [name, viewport] of Object.entries({
  upright: PHONE.viewport,
  'on its side': { width: 640, height: 360 },
})) {
  test(`many ways out of check leave both clocks in view on a phone ${name}`, async ({ visit }) => {
    const both = await visit({ ...PHONE, viewport });
    await both.choose({ choices: ['I am White', '10 min'], fen: 'k3r3/8/2N3N1/1B5R/1R6/4K3/8/1Q6 w' });
    await both.press('Start here');
    await both.press('Ways out');
    const sheet = both.page.getByRole('dialog', { name: 'Ways out of check' });
    expect(await sheet.getByRole('button').count()).toBeGreaterThan(12);
    await both.expectAccessible();
    const { y, height } = await sheet.boundingBox();
    for (const place of ['near', 'far']) {
      const clock = await both.clock(place).boundingBox();
      expect(clock.y + clock.height <= y || clock.y >= y + height).toBe(true);
    }
    await sheet.locator('.WaysOut_block button').last().click();
    await expect(both.moves).toHaveCount(1);
  });
}

test('every screen that the first one leads to has controls big enough for a finger', async ({ visit, server }) => {
  const child = await visit(PHONE);
  for (const screen of ['computer', 'learn', 'learn/rook', 'rules', 'pgn', 'analysis', 'retry', 'game/none']) {
    await child.page.goto(`${server.url}#/${screen}`);
    await child.page.reload();
    await child.page.locator('main:not(.Loading_loading)').waitFor();
    await child.expectTouchTargets();
  }
});

test('a warning leaves the player’s clock in view on a phone', async ({ visit }) => {
  const child = await visit(PHONE);
  await child.choose({ choices: ['I am White', '10 min'], fen: '4k3/8/2p5/8/8/8/8/3QK3 w' });
  await child.press(/Play the computer/);
  await expect(child.button('Play Chick')).toBeVisible();
  await child.expectTouchTargets();
  await child.press('Play Chick');
  await child.press('More');
  await child.page.getByLabel('Warn me before I lose a piece').check();
  await child.press('Close');
  await child.tap('d1', 'd5');
  await expect(child.button('Think again')).toBeVisible();
  await child.expectAccessible();
  const [clock, warning] = [await child.clock('near').boundingBox(), await child.page.locator('dialog').boundingBox()];
  expect(warning.y).toBeGreaterThanOrEqual(clock.y + clock.height);
});

test('the theme is remembered, and the mute silences the moves', async ({ visit }) => {
  const both = await visit();
  await both.press('Dark theme');
  await both.page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  await both.page.reload();
  await expect(both.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await both.choose({ choices: ['I am White'] });
  await both.press('Start here');
  await play([both], 'e2e4');
  const announcements = await both.page.evaluate(() => window.tones);
  expect(announcements).toBeGreaterThan(0);
  await both.press('Sound');
  await play([both], 'e7e5');
  expect(await both.page.evaluate(() => window.tones)).toBe(announcements);
});
