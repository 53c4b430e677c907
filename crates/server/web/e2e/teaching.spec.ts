// Teaching, and what follows a club's member through every screen.

import { enter, makeClub } from './club';
import { expect, test } from './fixtures';

async function startRound(club, settings = {}) {
  const usual = { name: 'Winter', system: 'swiss', rounds: 3, is_double: false, clock: null, fen: null, bye_bot: null };
  const rest = { takebacks: false, hints: false, mode: 'two_devices', tiebreaks: [], age_groups: [] };
  const players = club.children.map(({ id }) => id);
  await club.asCoach('POST', '/tournaments', { id: 'winter', settings: { ...usual, ...rest, ...settings }, players });
  await club.asCoach('POST', '/tournaments/winter', { type: 'pair', round: 1 });
  const { rounds } = await club.asCoach('POST', '/tournaments/winter', { type: 'start', round: 1 });
  const [board] = rounds[0].boards;
  const child = (id) => club.children.find((child) => child.id === id);
  return { game: board.game, white: child(board.white), black: child(board.black), bye: child(rounds[0].bye) };
}

/** The tablet as the coach's cover shows it. A game's board may lie beneath. */
function coverOf(tablet) {
  const cover = tablet.page.locator('.Cover_cover');
  const square = (name) => cover.locator(`[data-square=${name}]`);
  return Object.assign(Object.create(tablet), { cover, square, moveBox: cover.getByRole('textbox') });
}

test('the tablets follow the board and answer a question, and get their game back', async ({ server, visit }) => {
  const club = await makeClub(server, visit, ['Mia', 'Ben']);
  const tablet = await club.openTablet(club.children[0]);
  await expect(tablet.page.getByText('Waiting for the coach')).toBeVisible();
  const { game } = await startRound(club);
  await expect(tablet.page).toHaveURL(new RegExp(game));
  await tablet.expectPiece('e2', 'white pawn');
  const coach = await club.openAsCoach('teach');
  const sockets = [];
  tablet.page.on('websocket', (socket) => sockets.push(socket));
  const child = coverOf(tablet);

  await coach.tap('e2', 'e4');
  await coach.press('Show on tablets');
  await expect(child.square('e4')).toHaveAccessibleName('e4, white pawn');
  await expect(child.announcements).toContainText('The coach shows a position.');
  await coach.type('e5');
  await expect(child.announcements).toContainText('Black: pawn e7 to e5.');
  const { mouse } = coach.page;
  await mouse.click(...(await coach.squareCentre('e5')), { button: 'right', delay: 100 });
  await coach.press('Draw');
  await coach.drag('f1', 'c4');
  await expect(child.announcements).toContainText(/Green circle on e5\..*Green arrow from f1 to c4\./);
  for (let presses = 0; presses < 2; presses++) await tablet.page.keyboard.press('Escape');

  await coach.press('Ask for a move');
  await expect(child.cover.getByRole('heading')).toHaveText('What should White play?');
  await child.tap('g1', 'g3');
  await expect(child.cover.locator('.error')).toContainText('knight');
  await child.tap('d2', 'd4');
  await expect(coach.page.getByText('1 of 1 has answered.')).toBeVisible();
  await child.type('Nf3');
  await expect(child.cover.locator('.Cover_answered')).toHaveText('Your answer: knight g1 to f3.');
  await expect(coach.page.locator('.AnswerList_answers li')).toHaveText([/Nf3/]);
  await expect(child.cover.locator('.cg-custom-svgs text')).toHaveCount(0);
  for (const visitor of [coach, tablet]) await visitor.expectAccessible();

  await coach.page.reload();
  await coach.press('Reveal');
  await expect(child.cover.locator('.cg-custom-svgs text')).toHaveText(['1']);
  await expect(child.cover.getByRole('listitem').filter({ hasText: 'your move' })).toContainText('Nf3');
  await coach.press('Stop');
  await expect(child.cover).toBeHidden();
  await tablet.expectPiece('e2', 'white pawn');
  expect(sockets).toEqual([]);
});

test('a lesson and a position to play out lead back to the game, which a child may leave', async ({
  server,
  visit,
}) => {
  const club = await makeClub(server, visit, ['Mia', 'Ben']);
  const { game, white, black } = await startRound(club);
  const tablet = await club.openTablet(white);
  const { page } = tablet;
  const expectGame = () => expect(page).toHaveURL(new RegExp(game));
  await expectGame();
  await page.getByRole('link', { name: 'Touchmove' }).click();
  await expect(page.getByRole('link', { name: 'Your club game is waiting' })).toBeVisible();
  await tablet.press('Not me');
  await enter(page, white);
  await expectGame();

  const coach = await club.openAsCoach('teach');
  await coach.press('Send a lesson');
  await coach.press('The rook');
  await expect(page.getByRole('heading', { name: 'The rook' })).toBeVisible();
  await coach.press('Resume');
  await expectGame();

  await coach.press('Set up');
  await coach.page.getByLabel('Position, as a FEN').fill('4k3/8/8/8/8/8/8/R3K3 w - - 0 1');
  await coach.press('Use it');
  await coach.press('Play it out');
  await expect(coach.page.getByText('1 player', { exact: true })).toBeVisible();
  await coach.press('Start the games');
  await expect(coach.page).toHaveURL(/wall$/);
  await tablet.expectPiece('b1', undefined);
  await tablet.expectPiece('a1', 'white rook');
  await page.goto(`${server.url}#/club/${club.id}`);
  await expect(page.getByText('Practice game')).toBeVisible();
  // A game is resumed only if both of its players are here.
  await expect((await club.openTablet(black)).page.getByText('The game is adjourned.')).toBeVisible();
  await coach.press('End the practice');
  await expect(page.getByRole('complementary')).toContainText('Practice is over');
  await club.asCoach('POST', '/meeting', { type: 'resume_adjourned' });
  await expectGame();
  await expect(page.getByRole('complementary').filter({ hasText: 'Practice is over' })).toBeHidden();
});

test('a child has no engine until their game is over, and is told if it is called off', async ({ server, visit }) => {
  const club = await makeClub(server, visit, ['Mia', 'Ben']);
  const { game, white } = await startRound(club);
  const tablet = await club.openTablet(white);
  const { page } = tablet;
  const asked = [];
  page.on('request', (request) => /api\/(analysis|.*review)$/.test(request.url()) && asked.push(request.url()));
  await tablet.expectPiece('e2', 'white pawn');
  const link = page.getByRole('link', { name: 'Open my club game' });
  await page.goto(`${server.url}#/analysis`);
  await expect(link).toBeVisible();
  await page.reload();
  await expect(link).toBeVisible();
  await tablet.expectAccessible();
  await page.goto(`${server.url}#/review/${game}`);
  await expect(page.getByRole('heading', { name: 'Review' })).toBeVisible();
  await link.click();
  await tablet.expectPiece('e2', 'white pawn');
  expect(asked).toEqual([]);

  await club.asCoach('POST', '/tournaments/winter', { type: 'unstart', round: 1 });
  await expect(page.getByText('Waiting for the coach')).toBeVisible();
  await expect(page.getByRole('complementary')).toContainText('The coach called your game off');
  await page.goto(`${server.url}#/analysis`);
  await expect(page.locator('.EngineLines_engineLines > div')).toHaveCount(3);
});

test('a wooden board gets a clock, which the coach stops and an idle sign-out does not', async ({ server, visit }) => {
  const club = await makeClub(server, visit, ['Mia', 'Ben', 'Ada']);
  const { white, black, bye } = await startRound(club, { mode: 'wood', clock: { initial: 3600, increment: 0 } });
  const tablet = await club.openTablet(bye);
  const { page } = tablet;
  await expect(page.getByRole('heading', { name: 'You have a bye' })).toBeVisible();
  await tablet.press('Not me');
  await enter(page, white);
  await expect(page.getByRole('heading', { name: `Board 1, you are White against ${black.name}` })).toBeVisible();
  await tablet.press('Raise hand');
  await expect(page.getByText('Your hand is up.')).toBeVisible();
  await tablet.expectAccessible();

  await page.getByRole('link', { name: 'Use this as our clock' }).click();
  await page.locator('[data-half="1"]').tap();
  await club.asCoach('POST', '/meeting', { type: 'pause' });
  await expect(page.getByRole('dialog', { name: 'Eyes on me!' })).toBeVisible();
  await expect(tablet.button('Put away')).toBeHidden();
  await club.asCoach('POST', '/meeting', { type: 'resume' });
  await tablet.press('Resume');

  await page.clock.setSystemTime(Date.now() + 31 * 60_000);
  const near = page.locator('[data-half="0"]');
  await Promise.all([page.waitForRequest(/device\/leave/), near.tap()]);
  await expect(near).toHaveText(/White · 1 move28:/);
  await club.asCoach('POST', '/tournaments/winter', {
    type: 'set_result',
    round: 1,
    board: 1,
    result: 'white_wins',
    was: null,
  });
  await page.getByRole('link', { name: 'Leave the clock' }).click();
  await enter(page, white);
  await page.goto(`${server.url}#/club/${club.id}`);
  await expect(page.getByText('You won!')).toBeVisible();
});
