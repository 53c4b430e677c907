// A game over days, on several devices of the same players, with stickers and set phrases.

import { DESKTOP, expect, PHONE, test } from './fixtures';
import { play } from './player';

const said = ({ page }, place) => page.locator(`.players_${place} .Say_bubble`);

async function say(player, name) {
  await player.press('Say something');
  await player.press(name);
}

test('a game over days is invited to from a second device, waits, and catches the player up', async ({
  visit,
  server,
}) => {
  const [desk, guest] = [await visit(DESKTOP), await visit({ ...PHONE, locale: 'de' })];
  await desk.choose({ choices: ['I am White', 'Over days'], fields: { 'Your name': 'Ada' } });
  await desk.page.getByLabel('Time for each move').selectOption('14 days a move');
  await desk.invite();
  const game = desk.page.url();
  await desk.press('More');
  await desk.press('Continue on another device');
  await desk.press('Show a link that signs me in');
  const phone = await visit(PHONE, await desk.page.getByRole('dialog').getByRole('textbox').inputValue());
  await expect(phone.button('Not me')).toBeVisible();
  await desk.page.close();

  await phone.page.goto(game);
  // Until the game's screen has loaded, the field that this finds is the one for signing in.
  const invite = phone.page.getByRole('textbox', { name: 'Link' });
  await expect(invite).toHaveValue(/#\/game\//);
  await guest.page.goto(await invite.inputValue());
  await expect(guest.page.getByRole('main')).toContainText('14 Tage pro Zug');
  await guest.page.getByLabel('Dein Name').fill('Ben');
  await guest.press('Spielen');
  await expect(phone.message).toHaveText('Your move');
  await expect(guest.page.locator('.frame_main')).toBeVisible();
  await play([phone, guest], 'e2e4 e7e5 g1f3');
  await expect(phone.clock('far')).toHaveText('13d 23h');
  await expect(phone.clock('near')).toHaveText('14d');

  // Each reads a phrase in their own language, and the sheet leaves the board and the clocks in view.
  await phone.press('Say something');
  const sheet = await phone.page.getByRole('dialog', { name: 'Say something' }).boundingBox();
  const clock = await phone.clock('near').boundingBox();
  expect(sheet.y).toBeGreaterThanOrEqual(clock.y + clock.height);
  await phone.expectAccessible();
  await phone.press('Good luck!');
  await expect(phone.button('Say something')).toBeFocused();
  await expect(said(guest, 'far')).toHaveText('Viel Glück!');
  await expect(guest.announcements).toContainText('Ada: Viel Glück!');

  await phone.page.goto(server.url);
  await play([guest], 'b8c6');
  await guest.press('Etwas sagen');
  await guest.press('Ich muss los.');
  await expect(said(guest, 'near')).toBeVisible();
  await guest.page.close();

  await phone.page.clock.install();
  await phone.page.goto(game);
  await expect(phone.announcements).toContainText('The last move: Black: knight b8 to c6.');
  await expect(phone.announcements).toContainText('Ben: I have to go.');
  await phone.expectPiece('c6', 'black knight');
  await phone.page.clock.runFor(3000);
  await expect(phone.page.locator('.players_away')).toBeHidden();
  await expect(said(phone, 'far')).toHaveText('I have to go.');
  await phone.expectAccessible();

  await phone.press('More');
  await phone.page.getByLabel('Mute stickers and phrases').click();
  await expect(said(phone, 'far')).toBeHidden();
  await phone.press('Close');
  await say(phone, 'Sticker: Heart');
  await expect(phone.page.locator('.players_near').getByRole('img', { name: 'Heart' })).toBeVisible();
  expect(await phone.page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain('token');
});
