import { DESKTOP, expect, PHONE, test } from './fixtures';

async function open(player, title) {
  await player.page.getByRole('link', { name: /Learn to play/ }).click();
  await player.page.getByRole('link', { name: title }).click();
  await expect(player.page.getByRole('heading', { level: 1 })).toHaveText(title);
}

const feedback = (player) => player.page.locator('.feedback');

test('a child finishes the first lesson by touch, with its mistakes explained, and it is remembered', async ({
  visit,
}) => {
  const child = await visit(PHONE);
  await open(child, 'The aim of the game');
  await child.tap('d1');
  await expect(feedback(child)).toContainText('That is d1. The white king stands');
  await child.passesAxe();
  await child.tap('e1');
  await child.press('Next');
  await child.press('Take all the pawns');
  await expect(feedback(child)).toContainText('Not quite');
  await child.press('Trap the king');
  await child.press('Next');

  await child.sees('a1', 'white rook');
  await child.drag('a1', 'b2');
  await expect(feedback(child)).toContainText('A rook only moves in straight lines');
  await child.drag('a1', 'a7');
  await expect(feedback(child)).toHaveText('That does not attack the king.');
  await child.press('Try again');
  await child.sees('a1', 'white rook');
  await child.drag('a1', 'a8');
  await child.press('Next lesson');
  await expect(child.page.getByRole('heading', { level: 1 })).toHaveText('The board');

  await child.page.reload();
  await child.page.getByRole('link', { name: 'All lessons' }).click();
  await expect(child.page.getByRole('link', { name: /The aim of the game/ })).toContainText('3 of 3 solved');
  await child.passesAxe();
});

test('a lesson can be done by keyboard, and is spoken', async ({ visit }) => {
  const player = await visit({ ...DESKTOP, colorScheme: 'dark' });
  const keys = async (...names) => {
    for (const name of names) await player.page.keyboard.press(name);
  };
  await open(player, 'The pawn');
  await expect(player.page.locator(':focus')).toContainText('The rings are on e4, e6.');
  await player.page.waitForLoadState('networkidle');
  await keys('Tab', 'p', 'Enter', 'ArrowUp', 'Enter');
  await expect(player.heard).toContainText('White: pawn e3 to e4. The ring is on e6.');
  await keys('Enter', 'ArrowUp', 'Enter');
  await expect(player.heard).toContainText('e4 to e5');
  await keys('Enter', 'ArrowUp', 'Enter');
  await expect(player.button('Next')).toBeFocused();
  await player.passesAxe();
  await keys('Enter');
  await expect(player.page.locator(':focus')).toContainText('Reach d4 in one move.');
});

test('a rule is learnt by breaking it, and the words are read aloud where there is a voice', async ({ visit }) => {
  const player = await visit(DESKTOP);
  await player.page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ localService: true, lang: 'en-GB' }];
    speechSynthesis.speak = ({ text }) => window.said.push(text);
  });
  await player.page.reload();
  await open(player, 'Castling');
  await player.press('Exercise 4');
  await player.page.waitForLoadState('networkidle');
  await player.press('Read aloud');
  await player.tap('e1', 'g1');
  await expect(player.button('Next')).toBeVisible();
  await player.press('Read aloud');
  expect(await player.page.evaluate(() => window.said)).toEqual([
    'You cannot castle while your king is attacked. Try it, and see.',
    'You cannot castle while the rook on e8 has your king in check.',
  ]);
});

test('the rules print on one page', async ({ visit, server }) => {
  const reader = await visit(DESKTOP, `${server.url}#/rules`);
  await reader.passesAxe();
  for (const format of ['A4', 'Letter']) {
    const pdf = await reader.page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});
