// Opening a PGN by pasting, dropping or choosing a file, and stepping through its games.

import { gzipSync } from 'node:zlib';
import { DESKTOP, expect, PHONE, test, waitForPrefetch } from './fixtures';

const ANNOTATED = `[Event "Club <b>night</b>"] [White "Weiß, Ada"] [Black "Ben"]
{Before.} 1. e4 {[%clk 0:04:58] [%cal Gg1f3]} e5 (1... c5!? {The <i>Sicilian</i>.} 2. Sf3) 2. Sf3 Sc6 1-0`;
const FAULTY = '[White "Cy"] [Black "Di"]\n1. e4 e5 2. Nf7 *';
const others = Array.from({ length: 60 }, (_, index) => `[White "Player ${index}"]\n1. d4 d5 *`);
const FILE = Buffer.from([ANNOTATED, FAULTY, ...others].join('\r\n\r\n'), 'latin1');

async function paste(visitor, text) {
  await visitor.page.getByRole('link', { name: /^Library/ }).click();
  await visitor.page.getByRole('link', { name: /^Open a PGN/ }).click();
  await visitor.page.getByLabel('Moves or PGN').fill(text);
  await visitor.press('Open');
}

async function drop({ page }, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], 'club.pgn'));
      return transfer;
    },
    [...bytes],
  );
  await page.dispatchEvent('h1', 'dragenter', { dataTransfer });
  await expect(page.getByText('Drop the PGN here')).toBeVisible();
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
}

test('a pasted game is stepped through by keyboard, with its comments and variations', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  await paste(visitor, ANNOTATED);
  await visitor.expectPiece('e2', 'white pawn');
  await page.keyboard.press('ArrowRight');
  await visitor.expectPiece('e4', 'white pawn');
  await expect(visitor.clock('near')).toHaveText('4:58');
  await expect(page.locator('.cg-shapes line')).toHaveCount(1);
  await page.keyboard.press('ArrowRight');
  await expect(visitor.announcements).toContainText('Other moves here: pawn c7 to c5.');
  await page.keyboard.press('ArrowDown');
  await visitor.expectPiece('c5', 'black pawn');
  await expect(visitor.announcements).toContainText(
    'Variation. 1, Black: pawn c7 to c5, interesting move. The <i>Sicilian</i>.',
  );
  await expect(page.locator('.Scoresheet_scoresheet [aria-current]')).toHaveText('1… c5!?');
  await page.keyboard.press('End');
  await page.reload();
  await visitor.expectPiece('f3', 'white knight');
  await visitor.expectPiece('c5', 'black pawn');
  await visitor.press('2, Black: knight b8 to c6');
  await expect(visitor.announcements).toContainText('White won.');
});

test('a dropped file is listed with its faults, searched, and played on from a variation', async ({ visit }) => {
  const visitor = await visit(PHONE);
  const { page } = visitor;
  await drop(visitor, FILE);
  await expect(page.getByRole('main')).toContainText('62 games, of which 1 cannot be read.');
  await expect(page.locator('.GameRows_unreadable')).toContainText(
    "Line 5, column 13: White's move 2 is illegal. A knight moves",
  );
  await visitor.press('Show more games');
  await expect(page.locator('.PgnListPage_gameList li')).toHaveCount(62);
  await page.getByRole('searchbox').fill('ada club');
  await page.getByRole('link', { name: /Weiß, Ada – Ben/ }).click();

  await visitor.press('Next game');
  await expect(page.locator('.BoardHeading_heading')).toContainText('Game 3 of 62');
  await visitor.press('Previous game');
  await visitor.press(/pawn c7 to c5/);
  expect(
    await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
  ).toEqual([360, 640]);
  await visitor.press('More');
  await visitor.press('Play on from here');
  await visitor.press('Start here');
  await expect(visitor.message).toContainText('to move');
  await visitor.tap('d2', 'd4');
  await expect(visitor.moves).toHaveText(['d4']);
  await page.goBack();
  await visitor.expectPiece('c5', 'black pawn');
});

test('what cannot be opened says why, and a language can be chosen', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  await paste(visitor, ' ');
  await expect(page.getByRole('alert')).toContainText('There is nothing to open');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'all.pgn', mimeType: 'text/plain', buffer: Buffer.alloc(17 << 20) });
  await expect(page.getByRole('alert')).toContainText('over the limit of 16 MiB');
  await page.getByLabel('Moves or PGN').fill('1. e4 e5 2. Hf3');
  await visitor.press('Open');
  await expect(page.locator('.GameRows_unreadable')).toContainText('say which language');
  await page.getByLabel('Piece letters').selectOption('Polish');
  await visitor.press(/queen d1 to f3/);
  await visitor.expectPiece('f3', 'white queen');
});

test('nothing that fails to open takes the place of the open file, and a replaced one comes back', async ({
  visit,
}) => {
  const visitor = await visit(PHONE);
  const { page } = visitor;
  const pasteOnPage = (text) =>
    page.evaluate((content) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', content);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  await drop(visitor, FILE);
  await page.getByRole('link', { name: /Weiß/ }).click();
  for (const text of ['hello', 'e4', '4k3/8/8/8/8/8/8/R3K3 w - - 0 1', FAULTY]) {
    await pasteOnPage(text);
    await expect(page.getByRole('alert')).toContainText('nothing has changed');
    await expect(page.locator('.BoardHeading_heading')).toContainText('Game 1 of 62');
    if (text === FAULTY) await visitor.expectAccessible();
    await visitor.press('Close');
  }
  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByLabel('Moves or PGN').fill('1. e4 e5 2. Ke3');
  await visitor.press('Open');
  await expect(page.getByRole('main')).toContainText('1 game, of which 1 cannot be read.');
  await page.reload();
  await expect(page.getByRole('main')).toContainText('62 games');

  await pasteOnPage('1. c4 c5');
  await expect(page.locator('.Scoresheet_scoresheet')).toContainText('c4');
  await page.getByRole('link', { name: 'All games' }).click();
  await visitor.press('Go back to club.pgn');
  await expect(page.getByRole('main')).toContainText('62 games');
  await visitor.expectAccessible();
});

test('a file too large for the tab’s storage survives a reload, for that tab alone', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  const long = `[White "Long"] [Date "2025.06.24"]\n1. e4 {${'word '.repeat(12_000)}} *\n\n`;
  await page.goto(`${page.url()}#/pgn`);
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'big.pgn', mimeType: 'text/plain', buffer: Buffer.from(long.repeat(100) + ANNOTATED) });
  await page.getByRole('searchbox').fill('2025-06-24');
  await expect(page.getByRole('main')).toContainText('100 games found.');
  await page.getByRole('searchbox').fill('ada');
  await page.getByRole('link', { name: /Weiß/ }).click();
  await visitor.expectPiece('e2', 'white pawn');
  await page.reload();
  await expect(page.getByRole('main')).toContainText('Game 101 of 101');
  const other = await visitor.openTab(page.url());
  await expect(other.page.getByText('The server keeps no copy')).toBeVisible();
});

test('a compressed file opens, and a game that is chosen in an outage opens after it', async ({ visit, server }) => {
  const visitor = await visit();
  const { page } = visitor;
  await page.getByRole('link', { name: /^Library/ }).click();
  await page.getByRole('link', { name: /^Open a PGN/ }).click();
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'club.pgn.gz', mimeType: 'application/gzip', buffer: gzipSync(FILE) });
  await expect(page.getByRole('main')).toContainText('62 games');
  await waitForPrefetch(page);
  await server.kill();
  await page.getByRole('link', { name: /Weiß/ }).click();
  await expect(page.getByRole('status').filter({ hasText: 'server' })).toBeVisible();
  await server.start();
  await visitor.expectPiece('e2', 'white pawn');
});

for (const [name, device] of Object.entries({
  'a light phone': { ...PHONE, colorScheme: 'light' },
  'a dark desktop': { ...DESKTOP, colorScheme: 'dark' },
})) {
  test(`no PGN screen has an axe violation on ${name}`, async ({ visit }) => {
    const visitor = await visit(device);
    await drop(visitor, FILE);
    await expect(visitor.page.locator('.GameRows_unreadable')).toBeVisible();
    await visitor.expectAccessible();
    await visitor.page.getByRole('link', { name: /Weiß/ }).click();
    await visitor.press(/pawn e2 to e4/);
    await visitor.expectAccessible();
    for (const dialog of ['Players and result', 'Play on from here']) {
      await visitor.press('More');
      await visitor.press(dialog);
      await visitor.expectAccessible();
      await visitor.press('Close');
    }
  });
}
