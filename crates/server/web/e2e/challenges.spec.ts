// Challenges, requests for a rematch and their answers, on their way to the other player, wherever they are.

import { expect, PHONE, test } from './fixtures';
import { Remote, watchSockets } from './home-setup';

test('a challenge reaches a player in a lesson, in a game and at home, over one socket', async ({ visit, server }) => {
  const [desktop, phone] = [await visit(), await visit(PHONE)];
  const { page } = phone;
  const openSockets = await watchSockets(page);
  const [ada, ben] = [await Remote.enter(server, desktop, 'Ada'), await Remote.enter(server, phone, 'Ben')];
  const first = await ada.beat(ben, { clock: { days: 3 } });
  const notice = page.getByRole('complementary', { name: 'Notice' });
  const challenges = page.getByRole('region', { name: 'Challenges' });

  await page.getByRole('link', { name: /Learn to play/ }).click();
  const withdrawn = await ada.challenge(ben);
  await expect(notice).toContainText('Ada challenges you');
  await expect(phone.announcements).toContainText('Ada challenges you');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await expect(page).toHaveTitle('(1) Learn to play · Touchmove');
  expect(await openSockets()).toEqual(['/api/me/ws']);
  await ada.act(withdrawn, { type: 'abort' });
  await expect(notice).toBeHidden();

  await ada.act(first, { type: 'rematch' });
  await expect(notice).toContainText('Ada wants a rematch');
  await expect(page).toHaveTitle('(1) Learn to play · Touchmove');
  await page.goBack();
  await expect(notice).toBeHidden();
  await challenges.getByRole('link', { name: /Rematch/ }).click();
  await phone.button('Decline').first().press('Enter');
  await expect(page).not.toHaveTitle(/^\(/);

  await page.goto(`${server.url}#/learn`);
  const refused = await ben.challenge(ada);
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain(refused);
  await ada.post(`games/${refused}/decline`);
  await expect(notice).toContainText('Ada declined');
  await phone.press('Close');

  await page.goto(`${server.url}#/game/${first}`);
  await phone.press('Rematch');
  await expect(phone.button(/^Rematch asked/)).toBeVisible();
  await page.goto(`${server.url}#/learn`);
  await page.reload();
  const { next } = await ada.act(first, { type: 'rematch' });
  await expect(notice).toContainText('Ada accepted');
  await ada.act(next, { type: 'abort' });
  await expect(notice).toBeHidden();

  const game = await ben.start(await Remote.create(server, 'Cem'), { clock: { initial: 3600 } });
  await page.goto(`${server.url}#/game/${game}`);
  await phone.expectPiece('e2', 'white pawn');
  await desktop.press('Play again: Ben');
  await desktop.page.getByRole('dialog').getByRole('radio', { name: 'I am White' }).check();
  await desktop.press(/^Send/);
  await expect(notice).toContainText('Ada challenges you');
  expect(await openSockets()).toEqual([`/api/games/${game}/ws`]);
  await phone.expectAccessible();
  for (const viewport of [{ width: 640, height: 360 }, PHONE.viewport]) {
    await page.setViewportSize(viewport);
    const own = await notice.boundingBox();
    const parts = [page.locator('.frame_boardArea'), phone.clock('far'), phone.clock('near')];
    if (viewport === PHONE.viewport) parts.push(phone.button('Not me'), page.locator('.frame_toolbar'));
    for (const part of parts) {
      const { x, y, width, height } = await part.boundingBox();
      expect(x >= own.x + own.width || x + width <= own.x || y >= own.y + own.height || y + height <= own.y).toBe(true);
    }
  }
  await phone.press('Not now');
  await expect(notice).toBeHidden();

  await page.getByRole('link', { name: 'Touchmove' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ada declined' }).getByRole('link')).toHaveCount(1);
  await ben.start(ada);
  await expect(page.getByRole('region', { name: 'Your move' }).getByRole('link')).toHaveCount(2);
  const challenge = challenges.getByRole('link', { name: /^Ada.*3 days a move/ });
  await expect(challenge).toBeInViewport({ ratio: 0.99 });
  await phone.expectAccessible();
  await challenge.click();
  await desktop.page.goto(`${server.url}#/learn`);
  await phone.press(/^Accept/);
  await expect(desktop.announcements).toContainText('Ben accepted');
  await desktop.page.reload();
  await desktop.page.getByRole('link', { name: 'Ben accepted Play' }).click();
  await expect(desktop.message).toHaveText('Your move');
  await expect(page).toHaveTitle('(2) Ada to move · Touchmove');
});
