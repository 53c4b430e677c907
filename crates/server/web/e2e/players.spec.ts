// A player's life: made on the way, followed to a second device, sharing a tablet, and leaving.

import { readFileSync } from 'node:fs';
import { DESKTOP, expect, PHONE, test, waitForPrefetch } from './fixtures';
import { play } from './player';

const heading = ({ page }, name) => page.getByRole('heading', { level: 1, name });
const playing = ({ page }) => page.getByRole('link', { name: /is playing/ });
const dialogButton = ({ page }, name) => page.getByRole('dialog').getByRole('button', { name, exact: true });
const rookLesson = ({ page }) => page.getByRole('link', { name: /^The rook/ });
const myGames = ({ page }) => page.locator('main a[href^="#/game/"]');

const goTo = ({ page }, fragment) => page.evaluate((hash) => location.assign(hash), fragment);

const storedText = ({ page }) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

async function makeLink(visitor) {
  await visitor.press('Make a personal link');
  return visitor.page.getByRole('textbox', { name: 'Link' }).inputValue();
}

async function choosePicture(visitor, picture) {
  await visitor.press(picture);
  await visitor.press('Yes, this one');
}

async function enter(visitor, name, picture) {
  await visitor.press(name);
  await visitor.press(picture);
  await expect(playing(visitor)).toContainText(name);
}

test('a player is made by a first exercise, follows a link to a phone, and can revoke, sign out and be deleted', async ({
  visit,
}) => {
  const desk = await visit(DESKTOP);
  const { page } = desk;
  await goTo(desk, '#/learn/rook');
  await expect(desk.square('a1')).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);

  // The exercise is solved while progress cannot be saved, and is still sent after a reload.
  await page.route('**/api/me/progress', (request) => request.abort());
  await desk.tap('c2', 'c6');
  await playing(desk).click();
  await page.getByLabel('Your name').fill('<b>Ada</b>');
  await desk.press('Save');
  await expect(heading(desk, '<b>Ada</b>')).toBeVisible();
  await desk.press('Sign out');
  await expect(page.getByRole('dialog')).toContainText('You have no personal link');
  await desk.press('Cancel');
  const link = await makeLink(desk);
  await desk.expectAccessible();

  const phone = await visit(PHONE, link);
  await expect(playing(phone)).toContainText('<b>Ada</b>');
  expect(phone.page.url()).toMatch(/#\/$/);
  expect(await phone.page.evaluate(() => history.length)).toBe(2);
  await goTo(phone, '#/learn');
  await expect(rookLesson(phone)).toContainText('3 exercises');
  await page.reload();
  await page.unroute('**/api/me/progress');
  await expect(rookLesson(phone)).toContainText('1 of');

  // Safari clears what scripts have stored, but leaves the cookie.
  await phone.page.evaluate(() => localStorage.clear());
  await phone.page.reload();
  await expect(rookLesson(phone)).toContainText('1 of');

  await desk.press('Change animal');
  await page.getByRole('radio', { name: 'Koala' }).check();
  await desk.press('That’s me');
  await page.getByLabel('Your name').fill('');
  await page.getByLabel('Mute stickers').check();
  await expect(playing(phone)).toContainText('Koala');

  const [download] = await Promise.all([page.waitForEvent('download'), desk.press('Download my data')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('lesson.rook.0');

  await playing(phone).click();
  await expect(phone.page.getByLabel('Mute stickers')).toBeChecked();
  await phone.expectAccessible();
  await phone.press('Sign out');
  await dialogButton(phone, 'Sign out').click();
  await expect(heading(phone, 'Chess for two.')).toBeVisible();
  expect(await storedText(phone)).not.toMatch(/player|device|token/);
  expect(await phone.page.context().cookies()).toEqual([]);

  await phone.page.getByRole('link', { name: 'Sign in' }).click();
  await phone.press('I have a link or code');
  await phone.page.getByLabel('Link or code').fill(link.split('/').at(-1));
  await phone.press('Sign in');
  await expect(playing(phone)).toContainText('Koala');

  await desk.press(/^Revoke: Personal link/);
  await dialogButton(desk, 'Revoke').click();
  await expect(phone.page.getByRole('alert')).toContainText('Koala is no longer signed in here');
  await phone.expectAccessible();
  await phone.press('Go on without signing in');
  await expect(heading(phone, 'Chess for two.')).toBeVisible();
  await expect.poll(() => storedText(phone)).not.toMatch(/player|device|token/);
  await phone.page.goto(link);
  await expect(phone.page.getByRole('alert')).toBeVisible();
  expect(phone.page.url()).toMatch(/#\/who$/);

  await desk.press('Delete me');
  await desk.press('Delete for good');
  await expect(heading(desk, 'Chess for two.')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
  expect(await storedText(desk)).not.toMatch(/player|device|token/);
});

test('on a shared tablet, the next child is never the last one', async ({ visit }) => {
  const tablet = await visit(PHONE);
  const { page } = tablet;
  await tablet.choose({ choices: ['I am White', '10 min'], fields: { 'Your name': 'Ada' } });
  await tablet.press('Start here');
  await play([tablet], 'e2e4 e7e5');
  const adasGame = page.url();

  await expect(tablet.announcements).toContainText('e5');
  await tablet.press('Not me');
  await expect(page.getByText('asks for no secret picture')).toBeVisible();
  await expect(tablet.announcements).toBeEmpty();
  await tablet.press('New player');
  await expect(page.getByText('lock Ada out')).toBeVisible();
  await tablet.press('Ada is here: do it now');
  await tablet.press('Yes, I am Ada');
  await choosePicture(tablet, 'Kite');
  const adasLink = await makeLink(tablet);
  await tablet.expectAccessible();
  await tablet.press('Continue');
  await page.getByLabel('Your name, if you like').fill('ada');
  await expect(page.getByText('already called Ada')).toBeVisible();
  await page.getByLabel('Your name, if you like').fill('Ben');
  await tablet.expectAccessible();
  await tablet.press('That’s me');
  await choosePicture(tablet, 'Drum');
  await tablet.press('Continue');

  // Ben has neither Ada's game nor her options, and going back makes him a spectator.
  await expect(playing(tablet)).toContainText('Ben');
  await expect(heading(tablet, 'Chess for two.')).toBeVisible();
  await page.getByText('Game options').click();
  await expect(page.getByRole('radio', { name: '10 min', exact: true })).not.toBeChecked();
  await expect(myGames(tablet)).toHaveCount(0);
  await page.goto(adasGame);
  await expect(tablet.moves).toHaveCount(2);
  await expect(tablet.button('Resign')).toBeHidden();
  await page.reload();
  await expect(playing(tablet)).toContainText('Ben');

  // A new tab asks, keeps its address, and ends the turn in the first.
  const tab = await tablet.openTab(adasGame);
  await expect(heading(tab, 'Who is playing?')).toBeFocused();
  await tab.expectAccessible();
  await tab.press('Ada');
  await tab.press('Drum');
  await expect(tab.page.getByRole('alert')).toBeVisible();
  await expect(tab.page.getByText('can give you a new link')).toBeVisible();
  await tab.expectAccessible();
  await tab.press('Kite');
  await expect(tab.moves).toHaveCount(2);
  await play([tab], 'g1f3');
  await expect(heading(tablet, 'Who is playing?')).toBeVisible();
  await tab.page.close();

  // A picture gives no right to delete, and a link does.
  await enter(tablet, 'Ada', 'Kite');
  await playing(tablet).click();
  await expect(page.getByRole('region', { name: 'More with your link' })).toBeVisible();
  await expect(tablet.button('Delete me')).toBeHidden();
  await tablet.press('I have a link or code');
  await page.getByLabel('Link or code').fill(adasLink);
  await tablet.press('Sign in');
  await expect(tablet.button('Delete me')).toBeVisible();

  // Coming back from another site asks, and so does a long pause.
  await page.goto('about:blank');
  await page.goBack();
  await enter(tablet, 'Ben', 'Drum');
  await waitForPrefetch(page);
  await page.clock.setFixedTime(Date.now() + 31 * 60_000);
  await page.keyboard.press('Shift');
  await expect(heading(tablet, 'Who is playing?')).toBeVisible();

  // Ben has no link, so he cannot sign out.
  await enter(tablet, 'Ben', 'Drum');
  await playing(tablet).click();
  await tablet.press('Sign out');
  await dialogButton(tablet, 'Sign out').click();
  await expect(page.getByRole('alert')).toContainText('ask your teacher');

  // "Not me" needs no server.
  await page.context().setOffline(true);
  await dialogButton(tablet, 'Not me').click();
  await expect(heading(tablet, 'Who is playing?')).toBeVisible();
  await page.context().setOffline(false);
  await page.reload();
  await expect(heading(tablet, 'Who is playing?')).toBeVisible();
});

test('what the first release left in a browser is taken over, and a shared device asks whose it is', async ({
  visit,
  server,
  request,
}) => {
  const post = async (path, data) => (await request.post(`${server.loopbackUrl}api/${path}`, { data })).json();
  async function leaveBehind({ page }, ...names) {
    const values = { name: names.at(-1), lessons: { rook: [0, 2] } };
    for (const name of names) {
      const { id, token, invite } = await post('games', { color: 'white', name });
      await post(`games/${id}/join`, { invite, name: `Grandpa of ${name}` });
      const { seq } = await (await request.get(`${server.loopbackUrl}api/games/${id}`)).json();
      values[`game.${id}`] = { id, savedAt: 1, tokens: { host: token }, invite };
      values[`unsent.${id}.host`] = { id, seat: 'host', action: { type: 'move', move: 'e2e4', ply: 0, seq } };
    }
    // This address runs no script, so nothing is taken over before the next visit.
    await page.goto(`${server.url}icon.svg`);
    await page.evaluate((entries) => {
      for (const [key, value] of entries) localStorage.setItem(`touchmove.${key}`, JSON.stringify(value));
    }, Object.entries(values));
    await page.goto(server.url);
  }
  async function expectGamesAndLessons(visitor, names, lessons) {
    await expect(myGames(visitor)).toContainText(names.map((name) => `Grandpa of ${name}`));
    await expect(myGames(visitor)).toHaveCount(names.length);
    await myGames(visitor).first().click();
    await expect(visitor.moves).toHaveCount(1);
    await goTo(visitor, '#/learn');
    await expect(rookLesson(visitor)).toContainText(lessons);
  }

  const old = await visit();
  await leaveBehind(old, 'Ada', 'Ada');
  await expect(playing(old)).toContainText('Ada');
  await playing(old).click();
  await expectGamesAndLessons(await visit(PHONE, await makeLink(old)), ['Ada', 'Ada'], '2 of');

  // A picture is asked for only once the device is shared.
  await old.press('Choose a picture');
  await choosePicture(old, 'Kite');
  await old.press('Yes, ask here');
  await expect(old.page.getByLabel('Several people use this device')).toBeChecked();
  await leaveBehind(old, 'Ben');
  await old.press('Ada');
  await old.press('Kite');
  await old.press('None of these is mine');
  await old.press('Not me');
  await enter(old, 'Ada', 'Kite');
  await playing(old).click();
  await old.press('See if any are mine');
  await expect(old.page.getByLabel('1 game as “Ben”')).not.toBeChecked();

  // Two children have used this tablet, so nothing goes to anybody unasked.
  const tablet = await visit(PHONE);
  const { page } = tablet;
  await leaveBehind(tablet, 'Gus', 'Hana');
  await tablet.press('New player');
  await page.getByLabel('Your name, if you like').fill('Gus');
  await tablet.press('That’s me');
  await expect(page.getByLabel('1 game as “Gus”')).toBeChecked();
  await tablet.expectAccessible();
  await tablet.press('These are mine');
  await expect(heading(tablet, /choose a secret picture/)).toBeVisible();
  await expect(tablet.button('Later')).toBeHidden();
  await choosePicture(tablet, 'Kite');
  await tablet.press('Continue');
  await expectGamesAndLessons(tablet, ['Gus'], '3 exercises');

  await tablet.press('Not me');
  await tablet.press('New player');
  await tablet.press('That’s me');
  await choosePicture(tablet, 'Drum');
  await tablet.press('Continue');
  await page.getByLabel('1 game as “Hana”').check();
  await page.getByLabel('2 solved exercises').check();
  await tablet.press('These are mine');
  await expect(playing(tablet)).toContainText('Hana');
  await expectGamesAndLessons(tablet, ['Hana'], '2 of');
});
