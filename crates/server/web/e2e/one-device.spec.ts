// Two players on one device.

import { readFileSync } from 'node:fs';
import { DESKTOP, expect, PHONE, test } from './fixtures';
import { play } from './player';

async function start(player, options = {}) {
  await player.choose({ ...options, choices: ['I am White', ...(options.choices ?? [])] });
  await player.press('Start here');
  await expect(player.message).toContainText(/to move|check/);
  return player;
}

test('two clicks reach a board that can be played on, and a rematch swaps the players', async ({ visit }) => {
  const both = await visit(PHONE);
  await both.press(/Play on this device/);
  await both.press('Right hand');
  await expect(both.page.locator('.HiddenPawns_verdict')).toContainText('Checked');
  await expect(both.page.locator('.HiddenPawns_hiddenPawns')).toBeHidden();
  const white = await both.page.locator('.players_near .players_name').textContent();
  await play([both], 'f2f3 e7e5 g2g4 d8h4');
  await expect(both.result).toContainText('Black wins');
  await both.press('Rematch');
  await expect(both.page.locator('.players_far')).toContainText(white.replace('White', 'Black'));
  await expect(both.page.locator('.players_far .players_score')).toHaveText('0');
});

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`a refused move is explained and drawn, on a ${name}`, async ({ visit }) => {
    const both = await start(await visit(device), { fen: '3rk3/4P3/8/8/1b6/2N5/8/4K3 w' });
    await both.drag('c3', 'e4');
    await expect(both.message).toHaveText('Your knight is pinned: the bishop on b4 would attack your king.');
    await expect(both.page.locator('.cg-shapes circle')).toHaveCount(3);
    await expect(both.page.locator('.cg-shapes line')).toHaveCount(1);
    await both.expectPiece('c3', 'white knight');
    await both.tap('e1', 'd1');
    await expect(both.message).toHaveText('Your king cannot go to d1: the rook on d8 would attack it there.');
    await both.tap('b4');
    await expect(both.message).toHaveText("The bishop on b4 is Black's, and it is White's turn.");
  });
}

test('dragging a pinned pawn to the last rank explains the pin, and asks for no piece', async ({ visit }) => {
  const both = await start(await visit(), { fen: '7k/K2P3r/8/8/8/8/8/8 w' });
  await both.drag('d7', 'd8');
  await expect(both.message).toHaveText('Your pawn is pinned: the rook on h7 would attack your king.');
});

test('the ways out of check are listed on request, and can be played', async ({ visit }) => {
  const both = await start(await visit(PHONE), { fen: 'k3r3/8/8/1B6/8/8/3P1P2/3RK3 w' });
  await both.press('Ways out');
  await expect(both.page.getByRole('dialog')).toHaveText('MoveKf1BlockBe2CaptureBxe8');
  await expect(both.page.locator('.cg-shapes line')).toHaveCount(3);
  await both.press('bishop b5 takes rook on e8');
  await both.expectPiece('e8', 'white bishop');
});

test('a repetition is claimed with the intended move', async ({ visit }) => {
  const both = await start(await visit());
  await play([both], 'g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1');
  await both.press('Claim a draw');
  await both.press('Ng8');
  await expect(both.result).toContainText('DrawBlack claimed it: the same position came up three times.');
});

test('Chess960 castles by putting the king on its rook', async ({ visit }) => {
  const both = await start(await visit(), { fen: '1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w KQkq' });
  await play([both], 'f1g1 f8b8');
  await both.expectPiece('g1', 'white king');
  await both.expectPiece('f1', 'white rook');
  await both.expectPiece('c8', 'black king');
});

test('an impossible position or clock is refused with its cause', async ({ visit }) => {
  const host = await visit();
  await host.choose({ fen: '8/8/8/8/8/8/8/4K3 w', choices: ['Custom'], fields: { Minutes: '181' } });
  await expect(host.page.getByRole('status')).toHaveText('Black has no king.');
  await host.page.getByRole('radio', { name: 'Chess960' }).check();
  await host.press('Start here');
  await expect(host.page.getByRole('alert')).toHaveText('The initial time must be from 1 second to 3 hours.');
});

test('my games resumes a game, steps through it and downloads it', async ({ visit, server }) => {
  const both = await start(await visit(), { fields: { 'Your name': 'Ada', 'Second player on this device': 'Ben' } });
  await play([both], 'e2e4 e7e5');
  await both.page.goto(server.url);
  const downloading = both.page.waitForEvent('download');
  await both.page.getByRole('link', { name: 'Download Ada – Ben as PGN' }).click();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toMatch(/\[White "Ada"\].*1\. e4 e5 \*/s);

  await both.page.getByRole('link', { name: /Ada to move/ }).click();
  await both.press('Previous move');
  await both.expectPiece('e7', 'black pawn');
  await both.page.keyboard.press('ArrowLeft');
  await both.expectPiece('e2', 'white pawn');
  await both.press('Back to the game');
  await play([both], 'g1f3');
});

test('an invite from this computer alone says so, and a second tab can take the other seat', async ({
  visit,
  server,
}) => {
  const host = await visit(DESKTOP, server.loopbackUrl);
  await host.choose({ choices: ['I am Black'] });
  const link = await host.invite();
  await expect(host.page.getByText('touchmove --lan')).toBeVisible();
  const guest = new host.constructor(await host.page.context().newPage());
  await guest.join(link);
  await play([guest, host], 'e2e4 e7e5');
});

test('a wrong link says that there is no game', async ({ visit, server }) => {
  const { page } = await visit();
  await page.goto(`${server.url}#/game/bcdfghjkmnpq`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('There is no game at this link');
});

test('stale castling letters make a position Chess960 only if the player says that it is', async ({ visit }) => {
  const both = await visit();
  const preview = both.page.locator('.setup_fenPreview');
  await both.choose({ choices: ['I am White'], fen: '4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1' });
  await expect(preview).toHaveText('White to move.');
  await both.page.getByLabel('This is a Chess960 position').check();
  await expect(preview).toHaveText('White to move. Castling follows the rules of Chess960.');
  await both.press('Start here');
  await both.type('O-O');
  await both.expectPiece('g1', 'white king');
});
