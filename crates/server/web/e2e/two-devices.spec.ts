// Two players on two devices, from the invitation to the rematch.

import jsQR from 'jsqr';
import { DESKTOP, expect, PHONE, test } from './fixtures';
import { play } from './player';

test('the guest picks a hand, and both pages check that it was fair', async ({ visit }) => {
  const [host, guest] = [await visit(DESKTOP), await visit(PHONE)];
  expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
  await guest.join(await host.invite());
  await expect(host.button('Left hand')).toBeDisabled();
  await guest.press('Left hand');

  const [hostIs, guestIs] = await Promise.all(
    [host, guest].map(async ({ announcements }) => {
      await expect(announcements).toContainText('Checked: the pawns were hidden before the pick.');
      return /You are (White|Black)!/.exec(await announcements.textContent())[1];
    }),
  );
  expect([hostIs, guestIs].sort()).toEqual(['Black', 'White']);
  for (const { page } of [host, guest]) await expect(page.locator('.HiddenPawns_hiddenPawns')).toBeHidden();
  await play(hostIs === 'White' ? [host, guest] : [guest, host], 'e2e4 e7e5');
});

test('a server that swaps the pawns after the pick is caught', async ({ visit }) => {
  const [host, guest] = [await visit(), await visit()];
  await guest.page.routeWebSocket(/\/ws\?/, (socket) => {
    const swap = (text) =>
      text.replace(/"white_in":"(left|right)"/, (_, hand) => `"white_in":"${hand === 'left' ? 'right' : 'left'}"`);
    socket.connectToServer().onMessage((text) => socket.send(swap(text)));
  });
  await guest.page.reload();
  await guest.join(await host.invite());
  await guest.press('Right hand');
  await expect(guest.page.locator('.HiddenPawns_verdict')).toContainText('Warning');
});

test('the QR code holds the invite, and a third visitor watches', async ({ visit }) => {
  const [host, guest, watcher] = [await visit(PHONE), await visit(), await visit()];
  await host.choose({ choices: ['I am White'] });
  const link = await host.invite();
  const picture = await host.page.getByRole('img', { name: 'QR code' }).screenshot();
  const { pixels, width, height } = await host.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return {
        pixels: [...canvas.getImageData(0, 0, image.width, image.height).data],
        width: image.width,
        height: image.height,
      };
    },
    [...picture],
  );
  expect(jsQR(new Uint8ClampedArray(pixels), width, height).data).toBe(link);
  await host.press('Copy');
  await expect(host.button('Copied')).toBeVisible();

  await guest.join(link);
  await watcher.page.goto(link);
  await expect(watcher.message).toHaveText('Watching: White to move');
  await watcher.tap('d2', 'd4');
  await play([host], 'e2e4');
  await watcher.expectPiece('e4', 'white pawn');
  await watcher.expectPiece('d2', 'white pawn');
  await expect(watcher.button('Resign')).toHaveCount(0);
});

test('castling, en passant and an underpromotion', async ({ pair }) => {
  const [white, black] = await pair();
  await play([white, black], 'e2e4 g7g6 e4e5 d7d5 e5d6');
  for (const player of [white, black]) await player.expectPiece('d5', undefined);
  await expect(black.announcements).toContainText('White: pawn e5 takes pawn on d6, en passant.');
  await expect(black.page.getByRole('img', { name: 'Captured: pawn' })).toBeVisible();

  await play([black, white], 'f8g7 d6c7 g8f6 g1f3');
  await black.drag('e8', 'g8');
  for (const player of [white, black]) await player.expectPiece('f8', 'black rook');

  await white.drag('c7', 'b8');
  await white.press('Cancel');
  await white.expectPiece('c7', 'white pawn');
  await white.expectPiece('b8', 'black knight');
  await white.drag('c7', 'b8');
  await white.press('knight');
  for (const player of [white, black]) await player.expectPiece('b8', 'white knight');
  await expect(black.moves.last()).toHaveText('cxb8=N');
});

test('mate, then a rematch with the colours swapped and the score kept', async ({ pair }) => {
  const [ada, ben] = await pair();
  await play([ada, ben], 'f2f3 e7e5 g2g4 d8h4');
  await expect(ben.result).toContainText('You win!');
  await expect(ada.result).toContainText('Ben winsCheckmate: Ada’s king is attacked and has no way out.');

  await ada.press('Rematch');
  await expect(ben.result).toContainText('Ada wants a rematch.');
  await ben.press('Accept rematch');
  await expect(ben.message).toHaveText('Your move');
  await expect(ada.page.locator('.players_near')).toContainText('Adaplaying Black0');
  await expect(ada.page.locator('.players_far')).toContainText('Benplaying White1');
  await play([ben, ada], 'e2e4 e7e5');
});

test('a draw offer waits for the move; one is declined by a move and one accepted', async ({ pair }) => {
  const [white, black] = await pair();
  await play([white, black], 'e2e4 e7e5 g1f3');
  await white.press('Draw');
  await expect(white.message).toContainText('with your next move');
  await expect(black.message).toHaveText('Your move');
  await play([black], 'b8c6');
  await expect(black.button('Accept the draw')).toHaveCount(0);

  await play([white], 'f1c4');
  await expect(black.announcements).toContainText('Ada offers a draw.');
  await play([black], 'f8c5');
  await expect(white.message).toHaveText('The draw offer was declined.');
  await white.button('Draw').click({ force: true });
  await expect(white.message).toHaveText('You can offer another draw after 9 more moves.');

  await black.press('Draw');
  await play([white, black], 'c2c3 g8f6');
  await white.press('Accept the draw');
  await Promise.all(
    [white, black].map(({ page }) => expect(page.getByRole('img', { name: 'A handshake' })).toBeVisible()),
  );
  await expect(black.result).toContainText('The players agreed to a draw');
});

test('a takeback needs consent, and resigning needs confirming', async ({ pair }) => {
  const [white, black] = await pair();
  await play([white, black], 'e2e4 e7e5 d1h5');
  await white.press('Take back');
  await black.press('Refuse the takeback');
  await expect(white.message).toHaveText('The takeback was refused.');
  await play([black], 'g7g6');
  await white.press('Take back');
  await expect(black.message).toHaveText('Ada asks to take back Qh5, and so your g6 too.');
  await black.type('accept');
  for (const player of [white, black]) await player.expectPiece('d1', 'white queen');

  await black.press('Resign');
  await black.press('Keep playing');
  await play([white], 'g1f3');
  await black.press('Resign');
  await black.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(white.result).toContainText('You win!Ben resigned.');
});

test('a flag falls, after a warning', async ({ pair }) => {
  const [white, black] = await pair({ choices: ['Custom'], fields: { Minutes: '0', Seconds: '3' } });
  await play([white, black], 'e2e4 e7e5');
  await expect(black.result).toContainText('You win!Ada ran out of time.');
  await expect(white.announcements).toContainText('Time is running low.');
  await expect(white.clock('near')).toHaveText('0:00.0');
  await expect(white.clock('far')).toHaveText('0:03.0');
});

test('a reload and a killed server both resume the game, clocks included', async ({ pair, server }) => {
  const [white, black] = await pair({ choices: ['10 min'] });
  await play([white, black], 'e2e4 e7e5 g1f3');
  await black.page.reload();
  await black.expectPiece('f3', 'white knight');
  await expect(black.clock('near')).toHaveText(/^9:[45]\d$/);
  await play([black], 'b8c6');

  await server.kill();
  await expect(white.message).toContainText('No connection to the server');
  await white.tap('f1', 'b5');
  await expect(white.message).toContainText('Your move will be sent');
  await server.start();
  await black.expectPiece('b5', 'white bishop');
  await expect(black.moves).toHaveCount(5);
  await expect(black.clock('far')).toHaveText(/^9:[345]\d$/);
});

test('a premove is played at once if it is legal, and dropped if not', async ({ pair }) => {
  const [white, black] = await pair();
  await black.tap('d7', 'd5');
  await white.tap('e2', 'e4');
  await white.expectPiece('d5', 'black pawn');
  await black.tap('d5', 'c4');
  await play([white], 'a2a3');
  await expect(black.message).toHaveText('Your premove was not legal, so it was cancelled.');
  await black.expectPiece('d5', 'black pawn');
});

test('a name stays text', async ({ visit }) => {
  const [host, guest] = [await visit(), await visit()];
  const name = '<img src=x> "&amp;"';
  await guest.join(await host.invite(), name);
  await expect(host.page.locator('.players_far .players_name')).toHaveText(name);
});

test('a rematch can be withdrawn, declined, and asked for again', async ({ pair }) => {
  const [ada, ben] = await pair();
  await play([ada, ben], 'f2f3 e7e5 g2g4 d8h4');
  for (const refuse of [() => ada.press('Withdraw'), () => ben.press('Decline'), () => ben.type('decline')]) {
    await ada.press('Rematch');
    await expect(ben.result).toContainText('Ada wants a rematch.');
    await ben.expectTouchTargets();
    await refuse();
    for (const player of [ada, ben]) {
      await expect(player.result).toContainText('No rematch for now.');
      await expect(player.button('Rematch')).toBeVisible();
    }
  }
  await ben.press('Rematch');
  await expect(ada.button('Accept rematch')).toBeVisible();
  await ada.type('accept');
  await expect(ben.message).toHaveText('Your move');
});

test('whoever loses the race for a seat is told so once, and then watches', async ({ visit }) => {
  const [host, winner, loser, unanswered] = [await visit(), await visit(), await visit(PHONE), await visit()];
  await host.choose({ choices: ['I am White'] });
  const link = await host.invite();
  await loser.page.goto(link);
  await expect(loser.button('Play')).toBeVisible();
  await unanswered.page.goto(link);
  await unanswered.page.route('**/join', (request) => request.abort(), { times: 1 });
  await unanswered.press('Play');
  await expect(unanswered.page.getByRole('alert')).toContainText('cannot be reached');
  await winner.join(link);

  await loser.press('Play');
  await expect(loser.page.getByRole('alert')).toBeVisible();
  await expect(loser.button('Play')).toBeHidden();
  await loser.expectAccessible();
  for (const { page, message } of [loser, unanswered]) {
    await page.reload();
    await expect(message).toHaveText('Watching: White to move');
  }
});

test('each player is told which of two unequal clocks is theirs', async ({ visit }) => {
  const [host, guest] = [await visit(), await visit(PHONE)];
  await host.choose({ choices: ['Custom'], fields: { Seconds: '30' } });
  await host.page.getByLabel('Give each player a different time').check();
  const opponents = host.page.getByRole('group', { name: 'Your opponent’s time' });
  await opponents.getByLabel('Minutes').fill('3');
  await opponents.getByLabel('Seconds').fill('');
  await expect(host.page.locator('summary')).toContainText('You have 20 min 30 s, your opponent 3 min');
  await guest.page.goto(await host.invite());
  await expect(guest.page.getByRole('main')).toContainText(
    /(\w+) invites you to play\1 has 20\smin 30\ss\. You have 3\smin\./,
  );
});
