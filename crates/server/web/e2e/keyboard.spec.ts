// Playing and reading the board by keyboard, and what screen readers are told.

import { expect, test } from './fixtures';

/** Presses each key of a space-separated list. */
async function keys({ page }, sequence) {
  for (const key of sequence.split(' ')) await page.keyboard.press(key);
}

async function tabTo(player, target) {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await keys(player, 'Tab');
  }
  throw new Error('Tab never reached it');
}

async function activate(player, name) {
  await tabTo(player, player.button(name));
  await keys(player, 'Enter');
}

const lastAnnouncement = (player) => player.announcements.locator('p').last();

test('a whole game by keyboard alone: one player on the board, the other typing', async ({ visit }) => {
  const [host, guest] = [await visit(), await visit()];
  await activate(host, /Invite a friend/);
  await guest.page.goto(await host.page.getByRole('textbox', { name: 'Link' }).inputValue());
  await activate(guest, 'Play');
  await activate(guest, 'Right hand');
  await expect(guest.announcements).toContainText(/You are (White|Black)!/);
  const [white, black] = (await guest.announcements.textContent()).includes('You are White')
    ? [guest, host]
    : [host, guest];
  await expect(white.square('e2')).toBeFocused();
  await expect(black.square('e7')).toBeFocused();
  await keys(black, '/');

  async function reply(announcement, move) {
    await expect(lastAnnouncement(black)).toHaveText(announcement);
    await black.page.keyboard.type(`${move}\n`);
    await expect(lastAnnouncement(white)).toContainText('Black:');
  }
  await keys(white, 'Enter');
  await expect(lastAnnouncement(white)).toHaveText('Picked up the white pawn. It can go to e3, e4.');
  await keys(white, 'ArrowUp ArrowUp Enter');
  await reply('White: pawn e2 to e4.', 'e5');
  await keys(white, 'b Enter ArrowLeft ArrowUp ArrowLeft ArrowUp ArrowLeft ArrowUp Enter');
  await reply('White: bishop f1 to c4.', 'knight to c6');
  await keys(white, 'q Enter ArrowUp ArrowUp Enter');
  await expect(lastAnnouncement(white)).toHaveText('Your queen cannot jump over the pawn on d2.');
  await keys(white, 'q Enter End ArrowUp ArrowUp ArrowUp ArrowUp Enter');
  await reply('White: queen d1 to h5.', 'nf6');
  await keys(white, 'Enter ArrowLeft ArrowLeft ArrowUp ArrowUp Enter');
  await expect(lastAnnouncement(black)).toContainText('queen h5 takes pawn on f7. White wins. Checkmate');
  await expect(lastAnnouncement(white)).toContainText('You win!');

  await activate(white, 'Rematch');
  await activate(black, 'Accept rematch');
  await expect(black.announcements).toContainText('Game 2 begins. You are White! Your move');
});

test('keys and typed commands describe the board', async ({ pair }) => {
  const [white] = await pair({ fen: '4k3/1P6/8/2n5/8/8/4P3/R3K3 w', choices: ['10 min'] });
  await tabTo(white, white.square('e2'));
  for (const [sequence, announcement] of [
    ['1', 'Rank 1: white rook on a1, white king on e1.'],
    ['4', 'Rank 4: empty.'],
    ['0', 'White: king on e1; rook on a1; pawn on b7, e2. Black: king on e8; knight on c5.'],
    ['f', 'File e: white king on e1, white pawn on e2, black king on e8.'],
    ['Shift+Digit3', 'File c: black knight on c5.'],
    ['m', 'From e2 you can go to e3, e4.'],
    ['n', 'There is no white knight on the board.'],
    ['t', 'White has 10 minutes 0 seconds. Black has 10 minutes 0 seconds.'],
    ['p Enter ArrowUp Enter', undefined],
  ]) {
    await keys(white, sequence);
    if (announcement) await expect(lastAnnouncement(white)).toHaveText(announcement);
  }
  await expect(white.button('queen')).toBeFocused();
  await keys(white, 'Escape');
  await expect(white.square('b8')).toBeFocused();
  await keys(white, 'ArrowDown Enter ArrowUp Enter');
  await expect(white.button('queen')).toBeFocused();
  await keys(white, 'r');
  await white.expectPiece('b8', 'white rook');
  await keys(white, 'Shift+N');
  await expect(white.square('c5')).toBeFocused();

  for (const [typed, announcement] of [
    ['find rooks', 'Found: white rook on a1, white rook on b8.'],
    ['last', 'White: pawn b7 to b8, and becomes a rook. Check!'],
    ['rank 5', 'Rank 5: black knight on c5.'],
    ['position', 'White: king on e1; rook on a1, b8; pawn on e2. Black: king on e8; knight on c5.'],
    ['e4', 'It is not your turn.'],
  ]) {
    await white.type(typed);
    await expect(lastAnnouncement(white)).toHaveText(announcement);
  }
});
