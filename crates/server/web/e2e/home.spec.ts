// The first screen of a player: what waits for them, and their other games.

import { expect, PHONE, test } from './fixtures';
import { FlakyProxy } from './flaky-proxy';
import { Remote } from './home-setup';
import { play } from './player';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const rows = (page, name) => region(page, name).getByRole('listitem');
const icon = (page) => page.locator('link[rel=icon]');

test('Your move follows the games, through a cut network and a restart, and moves no button', async ({
  visit,
  server,
}) => {
  const proxy = new FlakyProxy();
  await proxy.open(server.port);
  const phone = await visit(PHONE, proxy.url);
  const { page } = phone;
  const place = () => phone.button(/Play the computer/).boundingBox();
  await page.evaluate(() => document.fonts.ready);
  const newcomersPlace = await place();
  const [ada, ben] = [await Remote.enter(server, phone, 'Ada'), await Remote.create(server, 'Ben')];
  const game = await ada.start(ben, { clock: { days: 3 } }, 'e4');
  await expect(rows(page, 'Games to continue')).toHaveText([/Ben to move/]);
  await expect(page).toHaveTitle('Touchmove');

  await ben.act(game, { type: 'move', move: 'e5', ply: 1 });
  await expect(rows(page, 'Your move')).toHaveText([/Ben.*3 days left/]);
  await expect(page).toHaveTitle('(1) Touchmove');
  await expect(phone.announcements).toContainText('Your move. Ben');
  await expect(icon(page)).toHaveAttribute('href', /^data:.*%3E1%3C/);
  expect(await place()).toEqual(newcomersPlace);
  await phone.expectAccessible();

  await rows(page, 'Your move').getByRole('link').click();
  await expect(page).toHaveTitle('(1) Your move · Touchmove');
  await phone.expectPiece('e5', 'black pawn');
  await play([phone], 'g1f3');
  await expect(page).toHaveTitle('Ben to move · Touchmove');
  await expect(icon(page)).toHaveAttribute('href', 'icon.svg');
  await page.goBack();

  await expect(rows(page, 'Games to continue')).toHaveCount(1);
  proxy.isDead = true;
  await ben.act(game, { type: 'move', move: 'Nc6', ply: 3 });
  await expect(page.getByText('Your games are not lost')).toBeInViewport();
  await expect(rows(page, 'Games to continue')).toHaveCount(1);
  proxy.isDead = false;
  await expect(rows(page, 'Your move')).toHaveCount(1);

  await server.kill();
  await server.start();
  for (let more = 0; more < 11; more++) await ada.start(ben);
  await expect(page).toHaveTitle('(12) Touchmove');
  await expect(rows(page, 'Your move')).toHaveCount(4);
  await expect(rows(page, 'Your move').first()).toContainText('days left');
  expect(await place()).toEqual(newcomersPlace);
  await phone.press('All 12');
  await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(12);
  await phone.expectAccessible();
  proxy.close();
});

test('finished games are searched, paged and downloaded, and a list holds still under a press', async ({
  visit,
  server,
}) => {
  const desktop = await visit();
  const { page } = desktop;
  const ada = await Remote.enter(server, desktop, 'Ada');
  const [ben, cem] = [await Remote.create(server, 'Ben'), await Remote.create(server, '<b>Cem</b>')];
  await cem.beat(ada);
  for (let games = 0; games < 21; games++) await ada.beat(ben);
  const finished = rows(page, 'Finished games');
  await expect(rows(page, 'Recent opponents')).toHaveText([/^Ben/, /^<b>Cem<\/b>/]);
  await page.reload();
  await expect(finished).toHaveCount(6);
  await desktop.button('Show older games').press('Enter');
  await expect(finished).toHaveCount(22);
  await expect(finished.nth(6).getByRole('link').first()).toBeFocused();
  await desktop.expectAccessible();

  const search = page.getByRole('searchbox', { name: 'Search by opponent' });
  await search.fill('%');
  await expect(region(page, 'Finished games')).toContainText('No finished game has an opponent called “%”.');
  await search.fill('cem');
  await expect(finished).toHaveText([/<b>Cem<\/b> wins/]);
  await expect(desktop.announcements).toContainText('1 game found');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download <b>Cem</b> – Ada as PGN' }).click();
  expect((await download).suggestedFilename()).toMatch(/\.pgn$/);

  const review = page.getByRole('link', { name: /^Review of/ });
  await review.hover();
  await page.mouse.down();
  await ada.start(ben);
  await ben.start(ada);
  await expect(page).toHaveTitle('(1) Touchmove');
  await expect(region(page, 'Your move')).toBeHidden();
  await page.mouse.up();
  await expect(page).toHaveURL(/#\/review\//);

  const { id, invite } = await ada.post('games', { color: 'white', handicap: { host: ['queen'], guest: [] } });
  await ada.post(`games/${id}/join`, { invite, name: 'Dora' });
  await page.goBack();
  await expect(rows(page, 'Recent opponents').first()).toHaveText(/^Dora.*With odds/);
  await desktop.press(/^Play again: Dora/);
  await expect(page.getByRole('dialog')).toContainText('queen');
});

test('the games of a browser’s seat tokens stay within reach, whether or not the player can take them over', async ({
  visit,
  server,
}) => {
  const desktop = await visit();
  const { page } = desktop;
  const [ben, cem] = [await Remote.create(server, 'Ben'), await Remote.create(server, 'Cem')];
  const nobody = new Remote(server);
  for (const [host, guest] of [
    [nobody, ben],
    [ben, cem],
  ]) {
    const { id, token, invite } = await host.post('games', { color: 'white' });
    await guest.post(`games/${id}/join`, { invite });
    const record = { id, savedAt: 1, tokens: { host: token } };
    await page.evaluate((game) => localStorage.setItem(`touchmove.game.${game.id}`, JSON.stringify(game)), record);
  }
  await page.reload();
  await expect(rows(page, 'Your move')).toHaveText([/^Ben/]);
  await expect(rows(page, 'Only in this browser')).toHaveText([/^Cem/]);
  await rows(page, 'Only in this browser').getByRole('link', { name: /^Cem/ }).click();
  await desktop.expectPiece('e2', 'white pawn');
  await play([desktop], 'e2e4');
});
