// A repertoire, and preparing for an opponent.

import { DESKTOP, expect, PHONE, test } from './fixtures';

test('a pasted repertoire is learned, asked again, and kept through a reload', async ({ visit, server }) => {
  const player = await visit(PHONE, `${server.url}#/repertoire`);
  const { page } = player;
  const [prompt, feedback] = [page.locator('.Exercise_prompt'), page.locator('.Exercise_feedback')];
  await page.getByRole('radio', { name: 'Pasted text' }).check();
  await page.getByLabel('Moves or PGN').fill('1. e4 c5 2. c4 {Binds d5.} Nf5');
  await player.press('Make the repertoire');
  await expect(page.getByRole('alert')).toContainText('Nf5');
  await player.expectAccessible();
  await page.getByLabel('Moves or PGN').fill('1. e4 c5 2. c3 {Prepares d4.}');
  await player.press('Make the repertoire');
  await page.getByRole('link', { name: 'Learn new moves' }).click();
  for (const [san, from, to] of [
    ['e4', 'e2', 'e4'],
    ['c3', 'c2', 'c3'],
  ]) {
    await expect(prompt).toHaveText(`A new move: play ${san}.`);
    await player.tap(from, to);
  }
  await player.press('Next line');

  await expect(prompt).toHaveText('What does your repertoire play here?');
  await player.tap('e2', 'e4');
  await player.expectPiece('c5', 'black pawn');
  await player.tap('g1', 'f3');
  await expect(feedback).toHaveText('Not Nf3. Your repertoire has c3. Prepares d4.');
  await player.expectPiece('g1', 'white knight');
  await player.expectAccessible();
  await page.getByRole('link', { name: 'Back to the repertoire' }).click();
  await page.reload();
  await expect(page.getByRole('link', { name: 'Practise 1 position' })).toBeVisible();
  await player.expectAccessible();
});

test('an opponent’s lines survive going back, and their double plays them', async ({ visit, server }) => {
  const player = await visit(DESKTOP, `${server.url}#/repertoire`);
  const { page } = player;
  const game = (name, moves) => `[White "${name}"]\n[WhiteElo "1810"]\n\n${moves}\n\n`;
  // A repertoire's PGN becomes a collection, which is the shortest way to one.
  await page.getByRole('radio', { name: 'Pasted text' }).check();
  await page
    .getByLabel('Moves or PGN')
    .fill(game('Muster,R', '1. b3 e5 0-1').repeat(2) + game('Muster,S', '1. e4 1-0'));
  await player.press('Make the repertoire');
  await page.getByRole('link', { name: 'Learn new moves' }).waitFor();

  await page.goto(`${server.url}#/prepare`);
  await page.getByLabel('Opponent').fill('muster');
  await player.press('Show their openings');
  await page.getByRole('checkbox', { name: /Muster,R/ }).check();
  await expect(page.getByText('2 games. They scored 0%. Their latest rating is 1810.')).toBeVisible();
  await player.press(/Nimzo-Larsen/);
  await player.expectAccessible();
  await page.getByRole('link', { name: 'Open on the board' }).click();
  await player.expectPiece('e5', 'black pawn');
  await page.goBack();
  await expect(player.button(/Nimzo-Larsen/)).toHaveAttribute('aria-expanded', 'true');

  await player.press('Play the double with Black');
  await expect(page.locator('.players_far')).toContainText('Double of Muster,R');
  await player.expectPiece('b3', 'white pawn');
});
