// The small games: choosing one by its picture, and playing it on the game's screen.

import { expect, PHONE, test } from './fixtures';

test('two play a small game on one device, and see its targets, a refusal and the ending', async ({ visit }) => {
  const player = await visit(PHONE);
  const { page } = player;
  await page.getByRole('link', { name: /^Small games/ }).click();
  await page.getByRole('radio', { name: 'Knight against pawns' }).check();
  await player.expectAccessible();
  await player.press('On this device');
  await expect(player.message).toContainText('Capture 2 pieces.');
  await expect(page.locator('.Targets_marks svg')).toHaveCount(8);

  await player.tap('b1', 'b3');
  await expect(player.message).toContainText('A knight moves in an L shape');
  for (const [ply, move] of ['Nc3', 'd5', 'Nxd5', 'c5', 'Nb6', 'c4', 'Nxc4'].entries()) {
    await player.type(move);
    await expect(player.moves).toHaveCount(ply + 1);
  }
  await expect(player.result).toContainText('Black has no piece left.');
  await expect(page.getByRole('img', { name: 'Captured: 2 of 2.' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Review' })).toHaveCount(0);
});
