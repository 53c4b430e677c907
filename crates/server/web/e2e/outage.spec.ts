// What happens to moves and clocks while the server or its database is down.

import { expect as defaultExpect, test } from './fixtures';
import { play } from './player';

// Recovering promptly is part of what these tests check.
const expect = defaultExpect.configure({ timeout: 10_000 });

/** Blocks this player's moves, but not page loads, until the returned function is called. */
async function blockMoves({ page }) {
  let isBlocked = true;
  await page.context().route('**/actions', (request) => (isBlocked ? request.abort() : request.continue()));
  await page.context().routeWebSocket(/\/ws\?/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { id } = JSON.parse(text);
      if (!isBlocked || id === undefined) server.send(text);
      else socket.send(JSON.stringify({ type: 'refused', id, why: { code: 'unavailable' } }));
    });
  });
  await page.reload();
  return () => {
    isBlocked = false;
  };
}

const countUnsent = ({ page }) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('unsent')).length);

test('an unsent move survives a reload, and is played once', async ({ pair }) => {
  const [white, black] = await pair();
  await play([white, black], 'd2d4 d7d5');
  const restoreMoves = await blockMoves(white);
  await white.expectPiece('d5', 'black pawn');
  await white.tap('g1', 'f3');
  await expect(white.message).toContainText('Your move is kept');
  await white.page.reload();
  await expect(white.message).toContainText('Your move is kept');
  await white.expectPiece('d5', 'black pawn');
  restoreMoves();
  for (const player of [white, black]) await player.expectPiece('f3', 'white knight');
  await expect(black.moves).toHaveText(['d4', 'd5', 'Nf3']);
  await expect.poll(() => countUnsent(white)).toBe(0);
});

test('Ways out closes on a request, an outage or a move, and the next tab sends that move from any screen', async ({
  pair,
  server,
}) => {
  const [white, black] = await pair();
  await play([white, black], 'e2e4 f7f6 d1h5');
  const sheet = black.page.getByRole('dialog', { name: 'Ways out of check' });
  await black.press('Ways out');
  await white.press('Take back');
  await expect(sheet).toBeHidden();
  await black.press('Refuse the takeback');
  await expect(black.button('Refuse the takeback')).toBeHidden();
  await black.press('Ways out');
  await expect(sheet).toBeVisible();
  await server.kill();
  await expect(sheet).toBeHidden();
  await black.type('ways');
  await sheet.getByRole('button', { name: 'pawn g7 to g6' }).click();
  await expect(sheet).toBeHidden();
  await expect(black.message).toContainText('Your move will be sent');
  await black.page.close();
  await server.start();
  const again = await black.openTab(server.url);
  await white.expectPiece('g6', 'black pawn');
  await expect.poll(() => countUnsent(again)).toBe(0);
});

test('an unsent move is not played once the position has changed, even at the same ply', async ({
  pair,
  visit,
  server,
}) => {
  const [white, black] = await pair();
  await play([white, black], 'e2e4 e7e5');
  await white.press('More');
  await white.press('Continue on another device');
  await white.press('Show a link that signs me in');
  const laptop = await visit();
  await laptop.page.goto(await white.page.getByRole('textbox', { name: 'Link' }).inputValue());
  const game = white.page.url();
  await expect(laptop.button('Not me')).toBeVisible();
  await laptop.page.goto(game);
  await expect(laptop.message).toHaveText('Your move');
  await server.kill();
  await white.press('Close');
  await white.tap('d1', 'h5');
  await expect(white.message).toContainText('Your move will be sent');
  await white.page.close();
  await server.start();

  for (const { message } of [laptop, black]) await expect(message).toContainText(/Your move|Ada to move/);
  await black.press('Take back');
  await laptop.press('Allow the takeback');
  await expect(black.moves).toHaveCount(1);
  await play([black], 'g8f6');
  const again = await white.openTab(game);
  await expect(again.message).toHaveClass(/status_alert/);
  expect(await countUnsent(again)).toBe(0);
  await expect(again.moves).toHaveText(['e4', 'Nf6']);
});

test('the clocks stop while the server’s heartbeat says that they are stopped', async ({ visit }) => {
  const white = await visit();
  const toPage = [];
  await white.page.routeWebSocket(/\/ws\?/, (socket) => {
    toPage.push(socket);
    socket.connectToServer().onMessage((text) => JSON.parse(text).type === 'beat' || socket.send(text));
  });
  await white.page.clock.install();
  await white.page.reload();
  await white.choose({ choices: ['I am White', '10 min'] });
  await white.press('Start here');
  await play([white], 'e2e4 e7e5');
  const beat = (more) => toPage.at(-1).send(JSON.stringify({ type: 'beat', ...more }));
  const beating = setInterval(() => beat({ clock_stopped_ms: 2000 }), 200);
  try {
    await expect(white.message).toContainText('The clocks are stopped');
    const stoppedAt = await white.clock('near').textContent();
    await white.page.clock.runFor(3000);
    await expect(white.clock('near')).toHaveText(stoppedAt);
  } finally {
    clearInterval(beating);
  }
  beat({});
  await expect(white.clock('near')).toHaveClass(/players_running/);
});

test('in an outage the clocks stop, and no socket is tried until the server answers', async ({ pair, server }) => {
  const [white, black] = await pair({ choices: ['10 min'] });
  await white.page.clock.install();
  await white.page.reload();
  await white.expectPiece('e2', 'white pawn');
  await play([white, black], 'e2e4 e7e5');
  let sockets = 0;
  white.page.on('websocket', () => sockets++);
  await server.kill();
  await expect(white.clock('near')).toHaveClass(/players_unknown/);
  const shown = await white.clock('near').textContent();
  await white.page.clock.fastForward('11:00');
  for (let polls = 0; polls < 2; polls++) await white.page.waitForEvent('requestfailed');
  await white.type('time');
  await expect(white.announcements).toContainText(/White has (9|10) minutes/);
  await expect(white.clock('near')).toHaveText(shown);
  expect(sockets).toBe(0);

  await server.start();
  await expect(white.clock('near')).toHaveClass(/players_running/);
  expect(sockets).toBe(1);
});

test('in an outage My games says that the games are not lost, and then shows them', async ({ pair, server }) => {
  const [, black] = await pair();
  await server.kill();
  await black.page.getByRole('link', { name: 'Touchmove' }).click();
  const list = black.page.getByRole('region', { name: 'My games' });
  await expect(list).toContainText('Your games are not lost');
  await black.expectAccessible();
  await server.start();
  await expect(list).toContainText('Ada');
  await expect(list).not.toContainText('not lost');
});
