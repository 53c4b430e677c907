// The lessons and the sheet of rules.

import { DESKTOP, expect, PHONE, test } from './fixtures';
import { Player } from './player';

async function open(player, title) {
  await player.page.getByRole('link', { name: /Learn to play/ }).click();
  await player.page.getByRole('radio', { name: 'For adults' }).check();
  await player.page.getByRole('link', { name: title }).click();
  await expect(player.page.getByRole('heading', { level: 1 })).toHaveText(title);
}

/** For an adult, nothing happens by itself. */
async function visitAsAdult(visit, device, url, lesson) {
  const player = await visit(device, `${url}#/learn`);
  await player.page.getByRole('radio', { name: 'For adults' }).check();
  await player.page.goto(`${url}#/learn/${lesson}`);
  await expect(player.square('a1')).toBeVisible();
  return player;
}

const feedback = (player) => player.page.locator('.Exercise_feedback');

test('an adult finishes a lesson by touch, with its mistakes explained, and it is remembered', async ({ visit }) => {
  const adult = await visit(PHONE);
  await open(adult, 'The aim of the game');
  await adult.tap('d1');
  await expect(feedback(adult)).toContainText('That is d1. The white king stands');
  await adult.expectAccessible();
  await adult.tap('e1');
  await adult.press('Next');
  await adult.press('Take all the pawns');
  await expect(feedback(adult)).toContainText('Not quite');
  await adult.press('Trap the king');
  await adult.press('Next');

  await adult.expectPiece('a1', 'white rook');
  await adult.drag('a1', 'b2');
  await expect(feedback(adult)).toContainText('A rook only moves in straight lines');
  await adult.drag('a1', 'a7');
  await expect(feedback(adult)).toHaveText('That does not attack the king.');
  await adult.press('Try again');
  await adult.expectPiece('a1', 'white rook');
  await adult.drag('a1', 'a8');
  await expect(adult.square('h8')).toHaveAccessibleName('h8, guarded by the white rook on a8');
  await expect(adult.page.locator('[data-loser=black] .MateScene_escape')).toHaveCount(5);
  await adult.press('Next lesson');
  await expect(adult.page.getByRole('heading', { level: 1 })).toHaveText('The board');

  await adult.page.reload();
  await adult.page.getByRole('link', { name: 'All lessons' }).click();
  await expect(adult.page.getByRole('link', { name: /The aim of the game/ })).toContainText('3 of 3 solved');
  await adult.expectAccessible();
});

test('a lesson can be done by keyboard, and is spoken', async ({ visit }) => {
  const player = await visit({ ...DESKTOP, colorScheme: 'dark' });
  const keys = async (...names) => {
    for (const name of names) await player.page.keyboard.press(name);
  };
  await open(player, 'The pawn');
  await expect(player.page.locator(':focus')).toContainText('The stars are on e4, e6.');
  await player.page.waitForLoadState('networkidle');
  await keys('Tab', 'p', 'Enter', 'ArrowUp', 'Enter');
  await expect(player.announcements).toContainText('White: pawn e3 to e4. The star is on e6.');
  await keys('Enter', 'ArrowUp', 'Enter');
  await expect(player.announcements).toContainText('e4 to e5');
  await keys('Enter', 'ArrowUp', 'Enter');
  await expect(player.button('Next')).toBeFocused();
  await player.expectAccessible();
  await keys('Enter');
  await expect(player.page.locator(':focus')).toContainText('Reach d4 in one move.');
});

test('a rule is learnt by breaking it, and the words are read aloud where there is a voice', async ({ visit }) => {
  const player = await visit(DESKTOP);
  await player.page.addInitScript(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ localService: true, lang: 'en-GB' }];
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
  });
  await player.page.reload();
  await open(player, 'Castling');
  await player.press('Exercise 4');
  await player.page.waitForLoadState('networkidle');
  await player.press('Read aloud');
  await expect.poll(() => player.page.evaluate(() => window.spoken.length)).toBe(1);
  await player.tap('e1', 'g1');
  await expect.poll(() => player.page.evaluate(() => window.spoken.length)).toBe(2);
  await player.press('Next');
  await expect
    .poll(() => player.page.evaluate(() => window.spoken))
    .toEqual([
      'You cannot castle while your king is attacked. Try it, and see.',
      'You cannot castle while the rook on e8 has your king in check.',
      'The king may not cross an attacked square. Only one side is safe. Castle there.',
    ]);
});

test('the rules print on one page', async ({ visit, server }) => {
  const reader = await visit(DESKTOP, `${server.url}#/rules`);
  await reader.expectAccessible();
  await expect(reader.page.locator('section', { hasText: 'Any distance diagonally' }).locator('circle')).toHaveCount(
    13,
  );
  for (const format of ['A4', 'Letter']) {
    const pdf = await reader.page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
    // Ghostscript, and therefore many printer drivers, drop gradients and soft masks.
    expect(pdf.toString('latin1').match(/\/ShadingType|\/SMask/g), format).toBeNull();
  }
});

test('the feedback on a wrong move says what is wrong with it', async ({ visit, server }) => {
  const child = await visitAsAdult(visit, PHONE, server.url, 'centre');
  /** Opens an exercise, and waits until the server has sent its legal moves. */
  const choose = (exercise, goal) =>
    Promise.all([
      child.page.waitForResponse((response) => response.request().postData()?.includes(goal)),
      child.press(exercise),
    ]);
  await choose('Exercise 3', 'knight');
  await child.tap('g1', 'h3');
  await expect(feedback(child)).toHaveText('From h3 your knight reaches only 4 squares. From f3 it would reach 8.');

  await child.page.goto(`${server.url}#/learn/king`);
  await choose('Exercise 2', 'king_into_check');
  await child.tap('e3', 'd3');
  await expect(feedback(child)).toHaveText('That move breaks no rule. Try moving from e3 to f3.');
});

for (const [name, device] of Object.entries({ finger: PHONE, mouse: DESKTOP })) {
  test(`the second tap of a double tap with a ${name} presses nothing new`, async ({ visit, server }) => {
    const child = await visitAsAdult(visit, device, server.url, 'offer');
    const { page } = child;
    const step = page.locator('[aria-current=step]');
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    /** The second tap comes once `arrives` is on the screen, and lands a little to one side. */
    async function doubleTap(button, arrives) {
      const { x, y, width, height } = await child.button(button).boundingBox();
      const tap = (drift) => {
        const place = [x + width * 0.3 + drift, y + height / 2];
        return device.hasTouch ? page.touchscreen.tap(...place) : page.mouse.click(...place);
      };
      await tap(0);
      await expect(child.button(arrives)).toBeVisible();
      await page.clock.runFor(300);
      await tap(8);
      await page.clock.runFor(300);
    }

    await doubleTap('Just after your move', 'Next');
    await expect(feedback(child)).toHaveText('Well done!');
    await doubleTap('Next', 'The game goes on');
    await expect(step).toHaveAccessibleName('Exercise 2');
    await expect(feedback(child)).toHaveCount(0);
    await doubleTap('The game goes on', 'Next');
    await expect(step).toHaveAccessibleName('Exercise 2, solved');
  });
}

test('two tabs keep each other’s progress, and what an earlier release stored', async ({ visit, server }) => {
  const older = await visitAsAdult(visit, DESKTOP, server.url, 'offer');
  await older.page.evaluate(() => localStorage.setItem('touchmove.lessons', '{"aim":[0,2]}'));
  const newer = new Player(await older.page.context().newPage(), false);
  await newer.page.goto(`${server.url}#/learn/offer`);
  await newer.press('Exercise 3');
  await newer.press('Play on');
  await expect(older.button('Exercise 3, solved')).toBeVisible();

  // Simulate a frozen tab, which gets no storage events.
  await older.page.evaluate(() => addEventListener('storage', (event) => event.stopImmediatePropagation(), true));
  await newer.page.goto(`${server.url}#/learn/draws`);
  await newer.press('Three times');
  await older.press('Just after your move');
  await newer.page.goto(`${server.url}#/learn`);
  await newer.page.reload();
  const progress = { 'The aim of the game': '2 of 3', 'The other draws': '1 of 3', 'Offering a draw': '2 of 3' };
  for (const [name, solved] of Object.entries(progress)) {
    await expect(newer.page.getByRole('link', { name })).toContainText(solved);
  }
});

test('each button of a lesson is big enough for a finger', async ({ visit, server }) => {
  const { page } = await visit(PHONE, `${server.url}#/learn/stalemate`);
  const buttons = await page.locator('main :is(a, .Exercise_actions button, nav button)').all();
  expect(buttons).toHaveLength(7);
  for (const button of buttons) {
    const { width, height } = await button.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
});
