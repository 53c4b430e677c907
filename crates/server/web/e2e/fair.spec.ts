// Fair games between unequal players: odds and help, odds that tune themselves, a challenge's terms, and face to face.

import { DESKTOP, expect, PHONE, test } from './fixtures';
import { Remote } from './home-setup';
import { play } from './player';

const TABLET = { ...PHONE, viewport: { width: 768, height: 1024 } };
const UPSIDE_DOWN = 'matrix(-1, 0, 0, -1, 0, 0)';

const terms = ({ page }) => page.getByRole('list', { name: 'Terms of this game' }).getByRole('listitem');
const inDialog = ({ page }, role, name) => page.getByRole('dialog').last().getByRole(role, { name, exact: true });

async function resign(player) {
  await player.press('Resign');
  await inDialog(player, 'button', 'Resign').click();
}

/** Two taps in one place, the second once the screen has begun to change. */
async function doubleTap({ page, hasTouch }, button) {
  await expect(button).toBeEnabled();
  await button.hover();
  const { x, y, width, height } = await button.boundingBox();
  const centre = [x + width / 4, y + height / 2];
  // The cover must still be there for the second tap, however slow the machine is.
  await page.evaluate(() => {
    const { setTimeout } = window;
    const held = [];
    window.setTimeout = (run, ms) => (ms === 500 ? -held.push(run) : setTimeout(run, ms));
    window.releaseTimers = () => {
      window.setTimeout = setTimeout;
      for (const run of held) run();
    };
  });
  const tap = async (clickCount) => {
    if (hasTouch) return page.touchscreen.tap(...centre);
    await page.mouse.move(...centre);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  await tap(1);
  await expect(page.locator('[data-tap-cover]')).toBeAttached();
  await tap(2);
  await page.evaluate(() => window.releaseTimers());
  expect(await page.evaluate(() => String(getSelection()))).toBe('');
}

test('a parent gives up a queen and time, the child has help, and all of it follows them into a rematch', async ({
  visit,
}) => {
  const [parent, child] = [await visit(DESKTOP), await visit(PHONE)];
  await parent.choose({ choices: ['I am White', '10 min'], fields: { 'Your name': 'Ada' } });
  await doubleTap(parent, parent.button(/^Make it fair/));
  await expect(parent.page.getByRole('dialog').getByRole('status')).toHaveText('An even game, with no odds.');
  for (const name of ['queen', 'rook on the h-file', 'Hints', 'Warnings', 'Takebacks']) {
    await inDialog(parent, 'checkbox', name).press('Space');
  }
  await inDialog(parent, 'radio', '5 min').check();
  await expect(parent.page.getByRole('dialog').getByRole('status')).toHaveText(
    'You play without the queen and a rook. You have 5 min. Your opponent has 10 min. ' +
      'Your opponent has hints, warnings and free takebacks.',
  );
  await parent.expectAccessible();
  await doubleTap(parent, inDialog(parent, 'button', 'Start and invite'));

  const link = await parent.page.getByRole('textbox', { name: 'Link' }).inputValue();
  await child.page.goto(link);
  await expect(terms(child)).toHaveText([
    'Ada has 5 min. You have 10 min.',
    'You play Black',
    'Ada plays without the queen and a rook.',
    'You have hints, warnings and free takebacks.',
  ]);
  await child.expectAccessible();
  await child.join(link, 'Ben');
  for (const square of ['d1', 'h1']) await child.expectPiece(square, undefined);
  await expect(child.page.locator('.players_near')).not.toContainText('+');
  await expect(parent.button('Hint')).toBeHidden();

  await play([parent, child], 'e2e4 e7e5 g1f3');
  await child.press('Hint');
  await expect(child.message).toContainText('Look at your');
  await child.tap('d8', 'h4');
  await child.press('Play it');
  await expect(parent.moves).toHaveCount(4);
  await child.press('Take back');
  await expect(parent.moves).toHaveCount(3);
  await play([child, parent], 'd7d5 a2a3 d5e4');
  await expect(child.page.locator('.players_near .players_captured')).toHaveText('+1');
  await child.expectAccessible();

  await resign(parent);
  await parent.press('Rematch');
  await doubleTap(child, child.button('Accept rematch'));
  await expect(child.message).toHaveText('Your move');
  for (const square of ['d8', 'h8']) await child.expectPiece(square, undefined);
  await child.expectPiece('d1', 'white queen');
  await expect(child.page.getByRole('dialog')).toHaveCount(0);
  await expect(child.clock('far')).toHaveText('5:00');
  await expect(child.button('Hint')).toBeVisible();

  // The next opponent gets the same clock, but none of the odds.
  await parent.page.getByRole('link', { name: 'Touchmove' }).click();
  await parent.invite();
  await parent.type('terms');
  await expect(terms(parent)).toHaveText(['10 min', 'You play White']);

  // The child, who was the guest, asks for the same again.
  await child.page.getByRole('link', { name: 'Touchmove' }).click();
  await child.press('Play again: Ada');
  await expect(child.page.getByRole('dialog').getByRole('button', { name: /^Make it fair/ })).toContainText(
    'Ada plays without the queen and a rook. You have 10 min. Ada has 5 min. You have hints, warnings and free takebacks.',
  );
  await child.expectAccessible();
  await child.press('Send the challenge');
  await expect(child.button(/^Ada plays without the queen and a rook. You have hints/)).toBeVisible();
});

test('a challenge is declined, withdrawn, played rated, and then played at odds that tune themselves', async ({
  visit,
  server,
}) => {
  const [desk, phone] = [await visit(DESKTOP), await visit(PHONE)];
  const [ada, ben] = [await Remote.enter(server, desk, 'Ada'), await Remote.enter(server, phone, 'Ben')];
  await ada.beat(ben);
  async function open(id) {
    for (const { page } of [desk, phone]) await page.goto(`${server.url}#/game/${id}`);
    await expect(desk.page.getByRole('heading', { name: 'Waiting for Ben' })).toBeVisible();
    await expect(phone.page.getByRole('heading', { level: 1, name: 'Ada challenges you' })).toBeFocused();
  }

  await open(await ada.challenge(ben));
  await desk.expectAccessible();
  await phone.press('Decline');
  await expect(desk.announcements).toContainText('Ben declined the challenge.');
  await expect(phone.result).toContainText('You declined the challenge.');

  await open(await ada.challenge(ben));
  await desk.press('Withdraw');
  await inDialog(desk, 'button', 'Withdraw').click();
  await expect(phone.result).toContainText('The challenge was withdrawn.');

  const rated = await ada.challenge(ben, { rated: true });
  await open(rated);
  await phone.page.getByLabel('I agree to a rated game').check();
  await phone.expectAccessible();
  await phone.press('Accept');
  for (const player of [desk, phone]) await expect(player.button('This game is rated.')).toBeVisible();

  // On a new phone, the game's link leads to signing in, and back.
  const newPhone = await visit(PHONE, phone.page.url());
  await newPhone.press('This is my game');
  await newPhone.expectAccessible();
  await newPhone.press('Sign in');
  await newPhone.press('I have a link or code');
  await newPhone.page.getByRole('textbox').fill((await ben.post('me/links')).code);
  await newPhone.press('Sign in');
  await expect(newPhone.button('Abort')).toBeVisible();
  await play([desk, newPhone], 'e2e4 e7e5');
  await newPhone.page.request.patch(`${server.loopbackUrl}api/me`, {
    headers: { Authorization: `Bearer ${ben.token}` },
    data: { shows_ratings: true },
  });
  await ben.act(rated, { type: 'resign' });
  await expect(newPhone.result).toContainText(/Your rating: \d+ \(−\d+\)/);
  await expect(desk.result).not.toContainText('rating');

  await desk.page.goto(server.url);
  await desk.press('Play again: Ben');
  await expect(desk.page.getByRole('checkbox', { name: 'Rated' })).toHaveCount(0);
  await inDialog(desk, 'radio', 'I am White').check();
  await desk.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Make it fair/ })
    .click();
  await desk.page.getByLabel('Let the odds tune themselves').check();
  await expect(desk.page.getByRole('dialog').last().getByRole('status').last()).toContainText('Nothing is remembered');
  await inDialog(desk, 'button', 'Send the challenge').click();
  await expect(desk.page).toHaveURL(/#\/game\//);
  await phone.page.goto(desk.page.url());
  await phone.press('Accept');
  await expect(phone.button(/^Nobody gives up a piece this time/)).toBeVisible();
  await play([desk, phone], 'e2e4 e7e5');
  await resign(phone);
  await expect(phone.result).toContainText('Next game: Ada plays without');
  const next = /Next game: Ada plays (without [^.]*\.)/.exec(await phone.result.textContent())[1];
  await phone.press('Rematch');
  await desk.press('Accept rematch');
  await expect(desk.button(`You play ${next} The odds tune themselves.`)).toBeVisible();
});

test('face to face, the far player has their own pieces, buttons and dialogs the right way up', async ({ visit }) => {
  const both = await visit(TABLET);
  const { page } = both;
  const fields = { 'Your name': 'Ada', 'Second player on this device': 'Ben' };
  await both.choose({ choices: ['I am White', '10 min'], fen: '4k3/p7/8/8/8/8/P6p/4K3 w', fields });
  await both.press('Start here');
  await both.press('More');
  await page.getByLabel('Sit face to face').click();
  const far = page.getByRole('region', { name: 'Buttons of Ben' });
  const near = page.getByRole('region', { name: 'Game actions' });
  const turnOf = (selector) =>
    page.evaluate((piece) => getComputedStyle(document.querySelector(piece), '::before').transform, selector);
  for (const part of [far, page.locator('.players_far')]) await expect(part).toHaveCSS('transform', UPSIDE_DOWN);
  expect([await turnOf('cg-board .black.king'), await turnOf('cg-board .white.king')]).toEqual([UPSIDE_DOWN, 'none']);

  await play([both], 'a2a3');
  await expect(far).toContainText('Your move');
  await both.tap('a7', 'a4');
  await expect(far.locator('.status_alert')).toBeVisible();
  await expect(both.message.first()).toHaveText('Ben to move');
  await both.tap('h2', 'h1');
  await expect(both.button('knight')).toBeVisible();
  expect(await turnOf('[role=dialog] .knight')).toBe(UPSIDE_DOWN);
  await both.press('knight');
  await expect(both.moves).toHaveCount(2);
  await play([both], 'a3a4');

  await near.getByRole('button', { name: 'Take back' }).click();
  await expect(both.button('Allow the takeback')).toHaveCount(1);
  await both.expectAccessible();
  await far.getByRole('button', { name: 'Allow the takeback' }).click();
  await expect(both.moves).toHaveCount(2);

  await far.getByRole('button', { name: 'Resign' }).click();
  await expect(page.getByRole('dialog')).toHaveCSS('transform', UPSIDE_DOWN);
  await expect(both.button('Ada resigns')).toBeHidden();
  await both.press('Ben resigns');
  await expect(far).toContainText('Ada wins Ben resigned.');
  await expect(both.result).toContainText('You win!');
  await far.getByRole('button', { name: 'Rematch' }).click();
  await expect(page.locator('.players_far')).toContainText('Benplaying White');
  expect(await turnOf('cg-board .white.king')).toBe(UPSIDE_DOWN);
  await page.setViewportSize({ width: 320, height: 568 });
  for (const part of [far, near]) await expect(part).toBeInViewport({ ratio: 1 });

  // Odds that tune themselves are kept under the second player's name, and a plain start offers them.
  await page.setViewportSize(TABLET.viewport);
  const goHome = () => page.getByRole('link', { name: 'Touchmove' }).click();
  await goHome();
  await both.choose({});
  await both.press(/^Make it fair/);
  for (const name of ['Let the odds tune themselves', 'Hints']) await inDialog(both, 'checkbox', name).check();
  await inDialog(both, 'button', 'Start here').click();
  await expect(near).toBeVisible();
  await play([both], 'e2e4 e7e5');
  await far.getByRole('button', { name: 'Resign' }).click();
  await both.press('Ben resigns');
  await expect(both.result).toContainText('Next game: Ada plays without');
  const next = /Next game: Ada plays (without [^.]*\.)/.exec(await both.result.textContent())[1];
  await goHome();
  await both.press(/^Play again: Ben/);
  await expect(both.button(/^Make it fair/)).toContainText(`You play ${next} The odds tune themselves. Ben has hints.`);
  await both.press('Close');
  await both.press(/^Play on this device/);
  await expect(both.announcements).toContainText(`You have odds from last time. Ada plays ${next}`);
  await both.expectAccessible();
  await both.press('Use the odds');
  await expect(both.button(`Ada plays ${next} The odds tune themselves. Ben has hints.`)).toBeVisible();
});
