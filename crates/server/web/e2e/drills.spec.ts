// The endgame drills.

import { expect, PHONE, test } from './fixtures';

test('a mistake in a drill is explained and taken back, and the win is remembered', async ({ visit, server }) => {
  const player = await visit(PHONE, `${server.url}#/drills`);
  const { page } = player;
  const feedback = page.locator('.Exercise_feedback');
  // The seed 0 gives White a king on c6, and bishops on d3 and h2, against a king on a8.
  await page.route('**/api/drill', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seed: 0 } }),
  );
  const move = async (from, to) => {
    await player.tap(from);
    await expect(page.locator('square.move-dest').first()).toBeAttached();
    await player.tap(to);
  };
  await player.expectAccessible();
  await page.getByRole('link', { name: /Two bishops/ }).click();
  await player.expectPiece('c6', 'white king');
  await move('c6', 'b6');
  await expect(feedback).toHaveText(/^Stalemate!.*Now it is a draw\. A winning move was king c6 to c7\.$/);
  await player.expectAccessible();

  await player.button('Try again').press('Enter');
  await expect(page.locator('[data-square]:focus')).toBeAttached();
  await player.press('Hint');
  await expect(feedback).toContainText('The nearest corner is a8.');
  await move('c6', 'c7');
  await player.expectPiece('a7', 'black king');
  await move('h2', 'g1');
  await player.expectPiece('a8', 'black king');
  await move('d3', 'e4');
  await expect(feedback).toHaveText('Checkmate. Well done!');

  await page.reload();
  await page.getByRole('link', { name: 'All drills' }).click();
  await expect(page.getByRole('link', { name: /Two bishops/ })).toContainText('1 of 4 solved');
});
