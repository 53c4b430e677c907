// Lost connections and answers, moving a seat to another device, pauses and absent players.

import { test as base, DESKTOP, expect as defaultExpect, PHONE } from './fixtures';
import { FlakyProxy } from './flaky-proxy';
import { Remote } from './home-setup';
import { play } from './player';

// Recovering promptly is part of what these tests check.
const expect = defaultExpect.configure({ timeout: 10_000 });

const test = base.extend({
  flakyProxy: async ({ server }, use) => {
    const flakyProxy = new FlakyProxy();
    await flakyProxy.open(server.port);
    await use(flakyProxy);
    flakyProxy.close();
  },
});

test('a page that goes offline says so, keeps its move and catches up', async ({ visit, server, flakyProxy }) => {
  await server.shortenTimeouts();
  const [white, black] = [await visit(DESKTOP), await visit(PHONE, flakyProxy.url)];
  await white.choose({ choices: ['I am White', '10 min'] });
  await black.page.clock.install();
  await black.join((await white.invite()).replace(server.url, flakyProxy.url), 'Ben');
  await play([white, black], 'e2e4 e7e5 g1f3');
  await expect(white.page.getByRole('img', { name: 'connected' })).toBeVisible();

  flakyProxy.isDead = true;
  await black.tap('b8', 'c6');
  // The page's clock is advanced, so that the test does not depend on the machine's speed.
  await black.page.clock.pauseAt((await black.page.evaluate(() => Date.now())) + 4900);
  await expect(black.message).toHaveText(/^No connection to the server\. Your move will be sent/);
  await black.page.clock.resume();
  await expect(white.message).toContainText('Ben is not connected', { timeout: 30_000 });
  await white.expectAccessible();
  await white.tap('f1', 'b5');

  flakyProxy.isDead = false;
  for (const { moves } of [white, black])
    await expect(moves).toHaveText(['e4', 'e5', 'Nf3', 'Nc6', 'Bb5'], { timeout: 20_000 });
  await expect(black.message).toHaveText('Your move');
  await expect(white.announcements).toContainText('Ben is back.');
});

test('a guest whose joining was never answered still gets the seat', async ({ visit, server, flakyProxy }) => {
  const [host, guest] = [await visit(DESKTOP), await visit(PHONE, flakyProxy.url)];
  await host.choose({ choices: ['I am Black'] });
  await guest.page.goto((await host.invite()).replace(server.url, flakyProxy.url));
  flakyProxy.loseAnswerTo = /\/join /;
  await guest.press('Play');
  await expect(host.announcements).toContainText('has joined');
  await guest.page.reload();
  await expect(guest.message).toHaveText('Your move');
});

test('a move that the server cannot store is kept and sent again', async ({ pair }) => {
  const [white, black] = await pair();
  let isFull = true;
  await white.page.routeWebSocket(/\/ws\?/, (page) => {
    const server = page.connectToServer();
    page.onMessage((text) => {
      const { id } = JSON.parse(text);
      if (isFull && id !== undefined) page.send(JSON.stringify({ type: 'refused', id, why: { code: 'unavailable' } }));
      else server.send(text);
    });
  });
  await white.page.reload();
  await white.tap('e2', 'e4');
  await expect(white.message).toContainText('The server cannot save just now');
  isFull = false;
  await black.expectPiece('e4', 'white pawn');
  await expect(white.message).toHaveText('Ben to move');
});

test('a seat moves to another device by its link, and both devices follow the game', async ({ visit, server }) => {
  const program = new Remote(server);
  const { id, token, invite } = await program.post('games', { color: 'black' });
  const [white, black] = [await visit(DESKTOP), await visit(PHONE)];
  await white.join(`${server.url}#/game/${id}/${invite}`);
  await play([white], 'e2e4');
  await black.page.goto(`${server.url}#/seat/${id}/${token}`);
  await expect(black.message).toHaveText('Your move');
  expect(black.page.url()).not.toContain(token);

  // The seat has become that device's player's, so the next device keeps its token only in the tab.
  await expect(black.page.locator('.players_near [data-animal]')).toBeVisible();
  const laptop = await visit(DESKTOP, `${server.url}#/seat/${id}/${token}`);
  await expect(laptop.message).toHaveText('Your move');
  await laptop.page.reload();
  await expect(laptop.message).toHaveText('Your move');
  await play([laptop], 'e7e5');
  for (const player of [white, black]) await player.expectPiece('e5', 'black pawn');
  expect(await laptop.page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain(token);
  await laptop.press('More');
  await laptop.press('Continue on another device');
  await expect(laptop.page.getByRole('textbox', { name: 'Link' })).toHaveValue(`${server.url}#/seat/${id}/${token}`);
  await laptop.expectAccessible();
});

test('a pause and its end each need both players', async ({ pair }) => {
  const [white, black] = await pair({ choices: ['10 min'] });
  await play([white, black], 'e2e4 e7e5');
  await white.press('More');
  await white.press('Pause the game');
  await expect(black.message).toContainText('Ada asks for a pause.');
  await black.press('Pause');
  await expect(white.page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await expect(white.page.locator('.players_clock.players_running')).toHaveCount(0);
  await black.expectAccessible();

  await black.press('Resume');
  await expect(white.page.locator('.covers_paused')).toContainText('Ben is ready to go on.');
  await white.press('Resume');
  await expect(white.message).toHaveText('Your move');
  await play([white], 'g1f3');
});

test('a timed game can be claimed from an opponent who has left', async ({ pair, server }) => {
  await server.shortenTimeouts();
  const [white, black] = await pair({ choices: ['Custom'], fields: { Minutes: '2' } });
  await play([white, black], 'e2e4 e7e5');
  await white.page.close();
  await expect(black.message).toContainText(/Ada is not connected\. You can claim the game in 0:\d\d/);
  await black.button('Claim').click({ timeout: 40_000 });
  await black.press('Claim the game');
  await expect(black.result).toContainText('You win!Ada left the game.');
});
