// Homework, from the coach's set to the grid and the printed sheets.

import { makeClub } from './club';
import { expect, test } from './fixtures';

const PGN = `[FEN "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"]

1. Re8+ Rxe8 2. Rxe8# 1-0

[Event "Nothing marked"]

1. e4 e5 *`;

test('a coach makes a set, a child solves it, the grid shows how, and it prints', async ({ visit, server }) => {
  const club = await makeClub(server, visit, ['Ada', 'Ben']);
  const [coach, ada] = [await club.openAsCoach('homework'), await club.openTablet(club.children[0])];
  const { page } = coach;
  await page.getByRole('link', { name: 'New homework' }).click();
  await page.getByLabel('Title').fill('Week <1>');
  await coach.press('Add from a PGN');
  await page.getByLabel('Or paste it here').fill(PGN);
  await coach.press('Add to the set');
  await expect(page.getByRole('dialog')).toContainText('Game 2: It has no set-up position');
  await coach.press('Close');
  await coach.press('Add a lesson');
  await page.getByRole('combobox', { name: 'Lesson' }).selectOption('rook');
  await coach.press('Add to the set');
  await coach.press('Add puzzles');
  await coach.press('Add to the set');
  await expect(page.getByRole('heading', { name: '10 tasks' })).toBeVisible();
  await page.reload();
  await coach.press('Remove task 10');
  await coach.expectAccessible();
  await coach.press('Give it to the club');

  await ada.page.getByRole('link', { name: /Week <1>.*0 of 9/ }).click();
  await ada.expectPiece('e2', 'white rook');
  await ada.tap('h2', 'h3');
  await ada.press('Try again');
  await ada.tap('e2', 'e8');
  await ada.expectPiece('e8', 'black rook');
  await ada.press('Hint');
  await expect(ada.page.locator('.Exercise_feedback')).toHaveText('Move the piece on e1.');
  await ada.tap('e1', 'e8');
  await ada.expectAccessible();
  await ada.press('Next');
  await ada.press('Next task');
  await expect(ada.page.getByRole('main')).toContainText('Task 3 of 9');
  await ada.page.reload();
  await expect(ada.page.getByRole('main')).toContainText('Task 3 of 9');

  const cells = page.getByRole('row', { name: /^Ada/ }).getByRole('cell');
  await expect(cells.first()).toHaveAccessibleName('Solved. Wrong: h3. 1 hint.');
  await coach.expectAccessible();
  await page.getByRole('link', { name: 'Sheets to print' }).click();
  await expect(page.locator('.Sheets_key')).toContainText(/1\.\sRe8\+ Rxe8 2\.\sRxe8#\s*2 For example: R/);
  await expect(page.getByRole('main')).toContainText('White mates in 2 moves.');
  for (const format of ['A4', 'Letter']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
});
