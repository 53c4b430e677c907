// A player's weaknesses: from their own games and from a collection, to a drill and to playing a won position out.

import { expect, PHONE, test } from './fixtures';
import { Remote } from './home-setup';

test('errors become rows and drills, and a won position can be played out', async ({ visit, server }) => {
  const phone = await visit(PHONE);
  const { page } = phone;
  const [ada, ben] = [await Remote.enter(server, phone, 'Ada'), await Remote.create(server, 'Ben')];
  await ada.start(ben, {}, 'f3 e5 g4 Qh4#');
  const { id } = await ada.post('library/collections', { name: 'League' });
  const pgn = '[White "Lovelace, Ada"] [FEN "8/7k/5K2/8/8/8/8/6Q1 b - - 0 1"] 1... Kh8 2. Qg6 1/2-1/2';
  await ada.post(`library/collections/${id}/games`, { pgn });

  await page.goto(`${server.url}#/weaknesses`);
  const themes = page.getByRole('region', { name: 'By theme' });
  await expect(themes).toContainText('Allowing a mate1 error in 2 moves. Too few for a rate.', { timeout: 30_000 });
  await phone.expectAccessible();
  await themes.getByRole('link', { name: 'Games: Allowing a mate' }).click();
  await expect(page.getByRole('link', { name: /^2\.\sg4 This allows mate in one/ })).toHaveAttribute(
    'href',
    /\/1\?ply=2&side=white$/,
  );
  await phone.expectAccessible();
  await page.getByRole('link', { name: 'Back to your weaknesses' }).click();

  await page.getByLabel('Collection').selectOption({ label: 'League' });
  await expect(page.getByLabel('Player')).toHaveValue('Lovelace, Ada');
  await phone.press('Show');
  await page.getByRole('link', { name: 'Drill these: Won positions not won' }).click({ timeout: 30_000 });
  await expect(page.getByRole('main')).toContainText('In the game, the move was queen g1 to g6.');
  await page.reload();
  await phone.expectPiece('g1', 'white queen');
  await phone.tap('g1', 'g7');
  await expect(phone.button('Finish')).toBeVisible();
  await phone.expectAccessible();
  await page.getByRole('link', { name: 'Play it out' }).click();
  await expect(page.getByLabel('Position, as a FEN')).toHaveValue('7k/8/5K2/8/8/8/8/6Q1 w - - 1 2');
});
