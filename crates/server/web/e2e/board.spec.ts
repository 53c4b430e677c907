// Annotating on the board, and how that is saved: beside another tab, through an outage, and with no player.

import { readFileSync } from 'node:fs';
import { DESKTOP, expect, PHONE, test } from './fixtures';

const ANNOTATED = `[White "Ada"] [Black "Ben"] [Odd_Tag "kept"]
{Before.} 1. e4 {[%clk 0:04:58] [%odd 1] Old.} e5 ({Or} 1... c5 2. -- d6) {After.} 2. Nf3 1-0`;

const sheet = ({ page }) => page.locator('.Scoresheet_scoresheet');
const status = ({ page }) => page.locator('.SaveStatus_status');
const comment = ({ page }) => page.getByRole('textbox', { name: /^Comment on/ });
const flatten = (pgn) => pgn.replace(/\s+/g, ' ');

/** Makes the device's player and a collection, and returns a function that calls the library's routes as them. */
async function makeLibrary({ page }, server) {
  const token = await page.evaluate(async () => {
    const options = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{"name":"Ada"}' };
    return (await (await fetch('api/device/new-player', options)).json()).entered.token;
  });
  await page.reload();
  async function call(method, path, body) {
    const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
    const url = `${server.loopbackUrl}api/library/collections${path}`;
    return (await fetch(url, { method, headers, body: body && JSON.stringify(body) })).json();
  }
  const { id } = await call('POST', '', { name: 'Club' });
  const storedPgn = async (number = 1) => flatten((await call('GET', `/${id}/games/${number}`)).pgn ?? '');
  return { id, call, storedPgn, link: `${server.url}#/library/${id}` };
}

async function chooseFromMore(visitor, name) {
  await visitor.press('More');
  await visitor.page.getByRole('dialog').getByRole('button', { name }).click();
}

test('a game is annotated by keyboard and mouse, saved whole, exported, and read through its link', async ({
  visit,
  server,
}) => {
  const ada = await visit(DESKTOP);
  const { page } = ada;
  const { id, call, link, storedPgn } = await makeLibrary(ada, server);
  await call('POST', `/${id}/games`, { pgn: ANNOTATED });
  await call('PATCH', `/${id}`, { by_link: true });
  await page.goto(`${link}/1?ply=1`);
  await ada.expectPiece('e4', 'white pawn');
  await page.keyboard.press(';');
  await comment(ada).fill('');
  await page.keyboard.type('New, <b>x</b>.');
  await ada.press('good move');
  await page.keyboard.press('+');
  for (const square of ['g1', 'f3']) await ada.square(square).press('Enter');
  await expect(ada.announcements).toContainText('Green arrow from g1 to f3.');
  await page.keyboard.press('+');
  await page.mouse.move(...(await ada.squareCentre('d4')));
  await page.mouse.down({ button: 'right' });
  // Chessground finds the square in the next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.mouse.up({ button: 'right' });
  await ada.press(/pawn d7 to d6/);
  await ada.type('Nf3');
  await ada.expectPiece('f3', 'white knight');
  await ada.press('Main line');
  await expect(sheet(ada).locator('.Scoresheet_variation')).toHaveText('1… e52. Nf3');
  await ada.press('Undo');
  await ada.expectAccessible();
  const moves =
    '{Before.} 1. e4 $1 {[%csl Gd4] [%cal Gg1f3] [%clk 0:04:58] [%odd 1] New, <b>x</b>.} ' +
    '1... e5 ({Or} 1... c5 2. -- d6 3. Nf3) {After.} 2. Nf3 1-0';
  await expect.poll(storedPgn).toContain(`[Odd_Tag "kept"] ${moves}`);

  await ada.press('Share');
  const download = async (button) => {
    const [file] = await Promise.all([page.waitForEvent('download'), ada.press(button)]);
    return readFileSync(await file.path());
  };
  expect(flatten(String(await download('Download PGN')))).toContain(moves);
  expect(String(await download('Diagram, SVG')).match(/<g transform="translate\(\d+ \d+\)"><svg/g)).toHaveLength(32);
  expect(String(await download('Diagram, PNG')).slice(1, 4)).toBe('PNG');
  await ada.expectAccessible();

  const ben = await visit(PHONE, await page.getByRole('textbox', { name: 'Link to this move' }).inputValue());
  await ben.expectPiece('d6', 'black pawn');
  await ben.press('Notes');
  await ben.press('Draw');
  await ben.drag('b8', 'c6');
  await expect(status(ben)).toHaveText('In this browser');
  await ben.page.reload();
  await expect(ben.page.locator('.cg-shapes line')).toHaveCount(1);
  await chooseFromMore(ben, 'Save to…');
  await ben.page.getByLabel('A new collection').fill('Mine');
  await ben.expectAccessible();
  await ben.press('Save');
  await expect(status(ben)).toHaveText('Saved');
  await expect(ben.page.locator('.cg-shapes line')).toHaveCount(1);
  expect(await storedPgn()).toContain(moves);
});

test('two tabs lose nothing: changes are joined, a clash is copied, and a closed tab’s are sent', async ({
  visit,
  server,
}) => {
  const first = await visit(DESKTOP);
  const { id, call, link, storedPgn } = await makeLibrary(first, server);
  await call('POST', `/${id}/games`, { pgn: '1. e4 e5 *' });
  await first.page.goto(`${link}/1?ply=1`);
  const second = await first.openTab(`${link}/1?ply=2`);
  for (const tab of [first, second]) await tab.press('Notes');
  await comment(first).fill('One');
  await expect(status(first)).toHaveText('Saved');
  await comment(second).fill('Two');
  await expect.poll(storedPgn).toContain('1. e4 {One} 1... e5 {Two}');
  await first.page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(sheet(first)).toContainText('Two');

  await comment(second).fill('Theirs');
  await expect(status(second)).toHaveText('Saved');
  await first.press('Next move');
  await comment(first).fill('Mine');
  await expect(first.page.getByRole('alert')).toContainText('kept as a copy');
  await expect(first.page).not.toHaveURL(new RegExp(id));
  await first.page.reload();
  await expect(sheet(first)).toContainText('Mine');

  // The server takes the change, and its answer is lost.
  await second.page.route('**/api/library/**', async (route) => {
    if (route.request().method() === 'PUT') await call('PUT', `/${id}/games/1`, route.request().postDataJSON());
    await route.abort();
  });
  await comment(second).fill('Lost');
  await expect(status(second)).toHaveText('Offline');
  await comment(second).fill('Unsent');
  await second.page.close();
  await first.page.getByRole('link', { name: 'Original' }).click();
  await expect(sheet(first)).toContainText('Unsent');
  await expect.poll(storedPgn).toContain('1... e5 {Unsent}');

  await chooseFromMore(first, 'Delete the game');
  await first.page.getByRole('dialog').getByRole('button', { name: 'Delete the game' }).click();
  await expect(first.page).toHaveURL(link);
  expect(await storedPgn()).toBe('');
});

test('a scoresheet is typed ahead of the server, mended at a refusal, and given its players', async ({
  visit,
  server,
}) => {
  const ada = await visit(PHONE);
  const { page } = ada;
  const { link, storedPgn } = await makeLibrary(ada, server);
  await page.goto(`${link}/new`);
  await expect(ada.moveBox).toBeFocused();
  let answer = () => {};
  const mayAnswer = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route('**/api/spot', (route) => mayAnswer.then(() => route.continue()));
  await page.keyboard.type('e4 e5\nNf7 Nc6 Bb');
  answer();
  await expect(page.getByRole('main')).toContainText('A knight moves in an L shape');
  await expect(ada.moveBox).toHaveValue('Nf7 Nc6 Bb');
  await ada.expectAccessible();
  await expect
    .poll(() => ada.moveBox.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)))
    .toBe('Nf7');
  await page.keyboard.type('Nf3');
  await page.keyboard.press('End');
  await page.keyboard.type('5\nh6 ');
  await ada.expectPiece('h6', 'black pawn');
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText('3... a6 4. Ba4!? 1-0');
  await expect(page.getByRole('textbox', { name: 'White', exact: true })).toBeFocused();
  for (const text of ['Ada', '1820', 'Ben']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
  }
  await page.getByLabel('Date').fill('2025-06-24');
  await ada.expectAccessible();
  await expect(page).toHaveURL(`${link}/1`);
  await ada.press('Enter another game');
  await ada.expectPiece('e2', 'white pawn');
  await expect
    .poll(storedPgn)
    .toContain(
      '[Date "2025.06.24"] [Round "?"] [White "Ada"] [Black "Ben"] [Result "1-0"] [WhiteElo "1820"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 $5 1-0',
    );
});

test('a newcomer’s glance stays in the browser, and their work goes to the library and to new tabs', async ({
  visit,
  server,
}) => {
  const newcomer = await visit(DESKTOP, `${server.url}#/analysis?fen=start&moves=d2d4,d7d5`);
  const { page } = newcomer;
  await newcomer.type('c4');
  await expect(status(newcomer)).toHaveText('In this browser');
  const tab = await newcomer.openTab(`${server.url}#/analysis`);
  await tab.expectPiece('c4', 'white pawn');
  await expect(tab.page.getByRole('link', { name: 'Sign in' })).toBeVisible();
  await tab.page.close();

  await newcomer.press('Notes');
  await comment(newcomer).fill('The gambit.');
  await expect(status(newcomer)).toHaveText('Saved');
  // So it is on another device, too.
  await page.evaluate(() =>
    [localStorage, sessionStorage].map((storage) =>
      storage.removeItem(Object.keys(storage).find((key) => key.endsWith('analysis.latest'))),
    ),
  );
  await page.reload();
  await expect(sheet(newcomer)).toContainText('The gambit.');
  await newcomer.press('New board');
  await newcomer.press('Explorer');
  await page.getByRole('region', { name: 'Explorer' }).getByRole('button', { name: /d4/ }).click();
  await expect(sheet(newcomer)).toHaveText('1. d4');
});
