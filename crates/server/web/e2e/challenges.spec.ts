// A challenge, from "Play again" to the other player's screen, wherever they are.

import { expect, PHONE, test } from './fixtures';
import { Remote, watchSockets } from './home-setup';

test('a challenge reaches a player in a lesson, in a game and at home, over one socket', async ({ visit, server }) => {
  const [desktop, phone] = [await visit(), await visit(PHONE)];
  const { page } = phone;
  const openSockets = await watchSockets(page);
  const [ada, ben] = [await Remote.enter(server, desktop, 'Ada'), await Remote.enter(server, phone, 'Ben')];
  await ada.beat(ben);
  const notice = page.getByRole('complementary', { name: 'Challenge' });

  await page.getByRole('link', { name: /Learn to play/ }).click();
  const withdrawn = await ada.challenge(ben);
  await expect(notice).toContainText('Ada challenges you');
  await expect(phone.announcements).toContainText('Ada challenges you');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await expect(page).toHaveTitle('(1) Learn to play · Touchmove');
  expect(await openSockets()).toEqual(['/api/me/ws']);
  await ada.act(withdrawn, { type: 'abort' });
  await expect(notice).toBeHidden();

  const game = await ben.start(await Remote.create(server, 'Cem'), { clock: { initial: 3600 } });
  await page.goto(`${server.url}#/game/${game}`);
  await phone.expectPiece('e2', 'white pawn');
  await desktop.press('Play again: Ben');
  await desktop.page.getByRole('dialog').getByRole('radio', { name: 'I am White' }).check();
  await desktop.press(/^Send/);
  await expect(notice).toBeVisible();
  expect(await openSockets()).toEqual([`/api/games/${game}/ws`]);
  await phone.expectAccessible();
  for (const viewport of [{ width: 640, height: 360 }, PHONE.viewport]) {
    await page.setViewportSize(viewport);
    const own = await notice.boundingBox();
    for (const part of [page.locator('.frame_boardArea'), phone.clock('far'), phone.clock('near')]) {
      const { x, y, width, height } = await part.boundingBox();
      expect(x >= own.x + own.width || x + width <= own.x || y >= own.y + own.height || y + height <= own.y).toBe(true);
    }
  }
  await phone.press('Not now');
  await expect(notice).toBeHidden();

  await page.getByRole('link', { name: 'Touchmove' }).click();
  await page.getByRole('region', { name: 'Challenges' }).getByRole('link', { name: /^Ada/ }).click();
  await phone.press(/^Accept/);
  await expect(desktop.message).toHaveText('Your move');
  await expect(page).toHaveTitle('(1) Ada to move · Touchmove');
});
