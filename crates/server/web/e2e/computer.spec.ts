// Playing the computer: levels, odds, openings, a failing engine, and help.

import { DESKTOP, expect, PHONE, test } from './fixtures';

async function choose(player, ...choices) {
  await player.press(/Play the computer/);
  for (const name of choices) await player.page.getByRole('radio', { name, exact: true }).check();
}

async function resign(player) {
  await player.press('Resign');
  await player.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
}

test('a child picks a hand against the first level, and the pick is checked', async ({ visit }) => {
  const child = await visit(PHONE);
  await choose(child);
  await expect(child.button('Play Chick')).toBeInViewport();
  await child.expectAccessible();
  await child.press('Play Chick');
  await child.press('Right hand');
  await expect(child.announcements).toContainText(/You are (White|Black)! Checked/);
  await expect(child.message).toHaveText('Your move');
});

test('a series at odds has takebacks, swaps the colours, and ends in a suggestion', async ({ visit }) => {
  const player = await visit({ ...DESKTOP, colorScheme: 'dark' });
  await choose(player, 'Level 3, Frog', 'I am White', 'Queen');
  await player.expectAccessible();
  await player.press('Play Frog');
  await player.expectPiece('d8', undefined);
  await expect(player.button('Frog plays without the queen.')).toBeVisible();
  await expect(player.page.locator('.players_near .players_captured')).toBeEmpty();
  await player.type('e4');
  await expect(player.moves).toHaveCount(2);
  await expect(player.announcements).toContainText('Black: ');
  await player.press('Take back');
  await expect(player.moves).toHaveCount(0);
  await player.type('d4');
  await expect(player.moves).toHaveCount(2);
  await resign(player);

  await player.press('Rematch');
  await expect(player.moves).toHaveCount(1);
  await player.expectPiece('d8', 'black queen');
  await player.type('Nf6');
  await expect(player.moves).toHaveCount(3);
  await resign(player);
  await expect(player.announcements).toContainText('Too hard? Try level 2');
  await expect(player.page.locator('[data-animal=frog]')).toHaveAttribute('data-mood', 'happy');
  await player.expectAccessible();
  await player.result.getByRole('link', { name: 'Try level 2' }).click();
  await expect(player.button('Play Mouse')).toBeVisible();
});

test('a player practises their own lines, and then the level follows a loss down to Snail', async ({ visit }) => {
  const player = await visit(PHONE);
  const { page } = player;
  const menu = page.getByRole('combobox', { name: 'Play this opening' });
  await choose(player, 'A level that follows you', 'I am White');
  await menu.selectOption('My own moves, or a PGN');
  await page.getByRole('textbox', { name: /^Moves/ }).fill('1. e4 e5 2. Bf4');
  await player.press('Play at my level');
  await expect(page.locator('.error')).toContainText('bishop');
  const buffer = Buffer.from('1. a4 Nh6 2. Ra3');
  await page.locator('input[type=file]').setInputFiles({ name: 'lines.pgn', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('textbox', { name: /^Moves/ })).toHaveValue(/^1. a4 Nh6/);
  await expect(page.locator('.error')).toHaveCount(0);
  await expect(page.getByText('the level stays at 2')).toBeVisible();
  await player.expectAccessible();
  await player.press('Play at my level');
  await player.type('a4');
  await player.expectPiece('h6', 'black knight');
  await player.type('e4');
  await expect(player.button(/You left the lines at move 2. They had Ra3./)).toBeVisible();

  await page.evaluate(() => location.assign('#/computer'));
  await menu.selectOption('Any opening');
  await player.press('Play at my level');
  await player.type('e4');
  await expect(player.moves).toHaveCount(2);
  await resign(player);
  await expect(player.result).toContainText('The level goes down from 2 to 0.');
  await player.press('Rematch');
  await expect(page.locator('.players_far')).toContainText(/Snail.*level 0/);
});

test('the player is told when the host’s engine fails, and can ask it again', async ({ visit, server }) => {
  const script = `while read -r line; do case $line in
    uci) echo uciok;; isready) echo readyok;;
    go*) mkdir "$0/has-failed" && exit; echo bestmove e7e5;;
  esac; done`;
  await server.kill();
  await server.start('--engine', `<b>Flaky=sh -c '${script}' '${server.folder}'`);
  const player = await visit(PHONE);
  await choose(player, '<b>Flaky', 'I am White');
  await player.press('Play <b>Flaky');
  await player.tap('e2', 'e4');
  await expect(player.page.locator('.covers_cover')).toContainText('<b>Flaky stopped running. The game is saved');
  await player.expectAccessible();
  await player.press('Ask it again');
  await player.expectPiece('e5', 'black pawn');
});

test('help is off until it is asked for: a hint in two steps, a warning, and who controls each square', async ({
  visit,
}) => {
  const child = await visit(PHONE);
  await child.choose({ choices: ['I am White'], fen: '4k3/pp6/2p5/3r4/8/4N3/PPP5/2K2B2 w' });
  await choose(child);
  await child.press('Play Chick');
  await expect(child.button('Flip')).toBeVisible();
  await child.press('More');
  for (const name of [/Hint/, /Warn me/, /controls/]) await child.page.getByRole('checkbox', { name }).check();
  await child.press('Close');
  await expect(child.square('d5')).toHaveAccessibleName('d5, black rook, covered by 1 white and 1 black');

  await child.press('Hint');
  await expect(child.message).toHaveText('Look at your knight on e3.');
  await child.press('Hint');
  await expect(child.message).toHaveText('Try knight e3 takes rook on d5.');

  await child.tap('f1', 'b5');
  await expect(child.page.getByRole('dialog')).toContainText('can take your bishop on b5');
  await child.expectAccessible();
  await child.press('Think again');
  await expect(child.moves).toHaveCount(0);
  await child.tap('f1', 'b5');
  await child.press('Play it');
  await expect(child.moves).toHaveCount(2);
});
