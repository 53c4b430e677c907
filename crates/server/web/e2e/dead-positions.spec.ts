// Positions in which mate is impossible, or only just possible.

import { expect, test } from './fixtures';
import { play } from './player';

test('a locked position is a draw at once, with its reason', async ({ pair }) => {
  const [white, black] = await pair({ fen: '4k3/8/8/p1p1p1p1/2P1P1P1/8/P7/4K3 w' });
  await play([white, black], 'a2a4');
  for (const player of [white, black]) await expect(player.result).toContainText('The pawns are locked');
  await expect(black.announcements).toContainText('The pawns are locked');
});

test('whoever loses on time to a lone knight can step through the mate that was possible', async ({ pair }) => {
  const [white, black] = await pair({
    choices: ['Custom'],
    fields: { Minutes: '0', Seconds: '2' },
    fen: '8/7p/8/8/2N5/8/K7/4k3 w',
  });
  await play([white, black], 'a2b3 h7h5 b3c3');
  await expect(black.result).toContainText('Ada wins');
  await black.press('Why is it not a draw?');
  const status = black.page.getByRole('dialog').getByRole('status');
  await expect(status).toContainText('Here is one way');
  await black.page.getByRole('dialog').getByRole('button', { name: 'Next move' }).click();
  await expect(status).toContainText('Black: ');
  await black.page.keyboard.press('End');
  await expect(status).toContainText(/White: knight .* Checkmate!/);
  await expect(black.button('The checkmate')).toBeInViewport({ ratio: 1 });
  await black.expectAccessible();
});
