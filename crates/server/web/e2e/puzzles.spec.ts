// Puzzles, a streak, and today's practice.

import { readFileSync } from 'node:fs';
import { DESKTOP, expect, PHONE, test } from './fixtures';

const ROWS = readFileSync(new URL('../../../engine/puzzles.csv', import.meta.url), 'utf8').split('\n');

/** Has the server give the same puzzles with this theme in each run of a test, one more for each that is skipped. */
function fixPuzzles({ page }, theme) {
  const ids = ROWS.filter((row) => row.includes(theme) && !row.includes('promotion')).map((row) => row.split(',')[0]);
  return page.route('**/puzzles/next', (route) =>
    route.continue({ postData: { id: ids[route.request().postDataJSON().skip.length] } }),
  );
}

/** Waits for the puzzle that `open` asks for. Gives the solver's moves, and a wrong first move. */
async function nextPuzzle({ page }, open) {
  const [response] = await Promise.all([page.waitForResponse('**/puzzles/next'), open()]);
  const { id, start } = (await response.json()).puzzle;
  const moves = ROWS.find((row) => row.startsWith(id))
    .split(',')[2]
    .split(' ');
  const opponent = start.setup.color;
  const right = moves.flatMap((uci, ply) => (ply % 2 ? { uci, opponent, after: moves[ply - 1].slice(2, 4) } : []));
  const isOther = (uci) => uci.slice(0, 2) !== moves[1].slice(0, 2) && uci.slice(2, 4) !== moves[1].slice(2, 4);
  return { right, wrong: { ...right[0], uci: start.turn.legal.find(isOther) } };
}

/** The board takes no move until the opponent's has been shown. */
const waitForTurn = (player, { opponent, after }) =>
  expect(player.square(after)).toHaveAccessibleName(new RegExp(`^${after}, ${opponent}`));

async function move(player, step) {
  await waitForTurn(player, step);
  await player.tap(step.uci.slice(0, 2), step.uci.slice(2, 4));
}

async function solve(player, { right }) {
  for (const step of right) await move(player, step);
}

test('a wrong move is refuted and costs rating once, and its theme keeps the count', async ({ visit }) => {
  const player = await visit(PHONE);
  const { page } = player;
  const [feedback, note] = [page.locator('.Exercise_feedback'), page.locator('.Exercise_note')];
  await fixPuzzles(player, 'fork');
  await page.getByRole('link', { name: /^Puzzles/ }).click();
  await expect(page.getByRole('heading', { name: 'By theme' })).toBeVisible();
  await player.expectAccessible();
  const first = await nextPuzzle(player, () => page.getByRole('link', { name: /^Fork/ }).click());

  await move(player, first.wrong);
  await expect(feedback).toHaveText(/^Not quite\. .* Your rating is now \d+\.$/);
  await expect(player.button('See why')).toBeVisible();
  await player.expectAccessible();
  await player.press('Try again');
  await expect(note).toHaveText(/about \d+−\d+$/);
  const rating = (await note.textContent()).split('−')[0];
  await solve(player, first);
  await expect(feedback).toHaveText(/^Well done! This puzzle is rated \d+: .*Fork/);
  await expect(note).toHaveText(rating);

  await solve(player, await nextPuzzle(player, () => player.press('Next')));
  await expect(note).toHaveText(/\+\d+$/);
  await page.getByRole('link', { name: 'All puzzles' }).click();
  await expect(page.getByRole('link', { name: /^Fork/ })).toContainText('1/2');
});

test('a puzzle is solved by typing, and an outage in the middle of it loses nothing', async ({ visit, server }) => {
  const player = await visit(DESKTOP);
  const { page } = player;
  const feedback = page.locator('.Exercise_feedback');
  await fixPuzzles(player, 'mateIn2');
  const { right } = await nextPuzzle(player, () => page.goto(`${server.url}#/puzzles/mateIn2`));
  async function type(step) {
    await waitForTurn(player, step);
    await player.square('e4').press('/');
    await expect(player.moveBox).toBeFocused();
    await player.type(step.uci);
  }
  await type(right[0]);
  await expect(feedback).toContainText('Right!');
  await page.context().setOffline(true);
  await type(right[1]);
  await expect(feedback).toContainText('cannot be reached');
  await page.context().setOffline(false);
  await expect(feedback).toBeHidden();
  await player.square('e4').press('l');
  await expect(player.announcements).toContainText(new RegExp(`${right[1].after}[.!]( Check!)?\\s*$`));
  await type(right[1]);
  await expect(feedback).toContainText('Well done!');
});

test('a streak goes on by itself, ends at a miss, and keeps its record', async ({ visit, server }) => {
  const player = await visit(DESKTOP, `${server.url}#/puzzles/streak`);
  await fixPuzzles(player, 'mateIn2');
  const first = await nextPuzzle(player, () => player.press('Start'));
  const second = await nextPuzzle(player, () => solve(player, first));
  await move(player, second.wrong);
  await expect(player.page.getByRole('main')).toContainText('That ends the run, with 1 solved.');
  await player.press('Finish');
  await player.page.reload();
  await expect(player.page.getByRole('main')).toContainText(/1 solved\s*Your best: 1/);
  await player.expectAccessible();
});

test('today’s practice begins with a rule that was broken in a game, and keeps its place', async ({
  visit,
  server,
}) => {
  const player = await visit(PHONE);
  const { page } = player;
  const main = page.getByRole('main');
  await fixPuzzles(player, 'fork');
  await player.choose({ fen: '4k3/8/8/8/2b5/8/8/4K2R w K - 0 1', choices: ['I am White'] });
  await player.press(/Play on this device/);
  await player.expectPiece('e1', 'white king');
  await player.drag('e1', 'g1');
  await expect(main).toContainText(/castle/i);

  await page.goto(`${server.url}#/practice`);
  await expect(main).toContainText(/About 10 minutes.*1 rule that you tripped over\s*9 new puzzles/);
  await player.expectAccessible();
  await player.press('Start');
  await expect(main).toContainText('Task 1 of 10 · Castling');
  const puzzle = await nextPuzzle(player, () => player.press('Skip'));
  await solve(player, puzzle);
  await player.press('Next');
  await page.reload();
  await player.press('Carry on');
  await expect(main).toContainText('Task 3 of 10');
});
