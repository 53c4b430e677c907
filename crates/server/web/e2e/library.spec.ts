// The library: importing, searching, exploring and sharing collections.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, PHONE, test } from './fixtures';

const game = (white, moves, more = '') =>
  `[Event "Open"] [Date "2025.06.24"] [White "${white}"] [Black "Ben"] ${more}\n${moves}\n\n`;
const KINGS_INDIAN = game(
  'Rapport,R',
  '1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 1-0',
  '[WhiteElo "2700"] [BlackElo "2600"]',
);
const SICILIANS = Array.from({ length: 60 }, (_, index) =>
  game(`Player ${index + 1}`, '1. e4 c5 2. Nf3 0-1', `[Round "${index + 1}"]`),
).join('');
const FAULTY = game('Cy <b>', '1. e4 e5 2. Nf7 *');

const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const CLUB = file('club.pgn', KINGS_INDIAN + SICILIANS);

const link = ({ page }, name) => page.getByRole('link', { name });
const heading = ({ page }, name) => page.getByRole('heading', { level: 1, name, exact: true });
const report = ({ page }) => page.getByRole('region', { name: 'Import report' });
const rows = ({ page }) => page.getByRole('region', { name: 'Games', exact: true }).getByRole('link');

async function importFiles(visitor, ...files) {
  await visitor.press('Import games');
  await visitor.page.locator('dialog [type=file]').setInputFiles(files);
  await visitor.press('Import');
}

test('files are imported with a report, and a search and its place survive going back and a reload', async ({
  visit,
}) => {
  const visitor = await visit({ ...PHONE, colorScheme: 'dark' });
  const { page } = visitor;
  await link(visitor, /^Library/).click();
  await importFiles(visitor, CLUB, file('more.pgn.gz', gzipSync(KINGS_INDIAN + FAULTY)));
  await expect(heading(visitor, 'club')).toBeVisible();
  await expect(report(visitor)).toContainText('61 games added.');
  await expect(report(visitor)).toContainText('0 games added. 1 duplicate skipped. 1 game could not be read.');
  await expect(report(visitor)).toContainText(/Cy <b> – Ben.*Line 5, column 13: White's move 2 is illegal/);

  const steps = await page.evaluate(() => history.length);
  await page.getByRole('searchbox').pressSequentially('King’s Indian');
  await expect(rows(visitor)).toHaveText([/Rapport,R/]);
  await visitor.press('Filters');
  await visitor.expectAccessible();
  await page.getByRole('searchbox').fill('1. e4 c5');
  await expect(page.getByRole('search')).toContainText('position after');
  await expect(page.getByText('60 games found.')).toBeVisible();
  await visitor.press('Next page');
  await expect(rows(visitor)).toHaveCount(10);
  expect(await page.evaluate(() => history.length)).toBe(steps);

  await link(visitor, /Player 59 /).click();
  await visitor.expectPiece('c5', 'black pawn');
  await page.goBack();
  for (const arrive of [async () => {}, () => page.reload()]) {
    await arrive();
    await expect(link(visitor, /Player 59 /)).toBeFocused();
    await expect(link(visitor, /Player 59 /)).toBeInViewport();
    await expect(page.getByRole('searchbox')).toHaveValue('1. e4 c5');
  }

  const [download] = await Promise.all([page.waitForEvent('download'), visitor.press('Download these')]);
  expect(readFileSync(await download.path(), 'utf8').match(/\[White /g)).toHaveLength(60);
});

test('a collection is read by its link with no player, until it is shared no more', async ({ visit, server }) => {
  const owner = await visit(undefined, `${server.url}#/library`);
  await owner.page.route('**/import?*', (request) => request.abort(), { times: 1 });
  await importFiles(owner, CLUB);
  await expect(report(owner)).toContainText('The import was cut off. Nothing was added.');
  await expect(link(owner, /^My games/)).toBeVisible();
  await expect(link(owner, /^club/)).toBeHidden();
  await owner.press('Try again');
  await owner.press('Share');
  await owner.page.getByLabel('Anybody with the link').click();
  const address = await owner.page.getByRole('textbox', { name: 'Link' }).inputValue();
  await owner.expectAccessible();

  const reader = await visit(PHONE, address);
  await expect(rows(reader)).toHaveCount(50);
  await expect(reader.button(/Delete|Import|Share/)).toHaveCount(0);
  await owner.press('Stop sharing');
  await expect(owner.page.getByText('Only you can see')).toBeVisible();
  await reader.page.reload();
  await expect(heading(reader, 'No such collection')).toBeVisible();

  await owner.page.keyboard.press('Escape');
  await owner.press('Rename');
  await owner.page.getByLabel('Name of the collection').fill('Club nights');
  await owner.page.keyboard.press('Enter');
  await expect(heading(owner, 'Club nights')).toBeVisible();
  await owner.press('Delete');
  await expect(owner.page.getByRole('dialog', { name: 'Delete “Club nights”?' })).toContainText('its 61 games');
  await owner.press('Delete for good');
  await expect(link(owner, /^My games/)).toBeVisible();
  await expect(link(owner, /^Club nights/)).toBeHidden();
});

test('an open PGN is kept and searched in one tap, and then explored', async ({ visit, server }) => {
  const visitor = await visit(undefined, `${server.url}#/pgn`);
  const { page } = visitor;
  await page.locator('[type=file]').setInputFiles(CLUB);
  await page.getByRole('searchbox').fill('1. d4 Nf6');
  await visitor.press('Keep it and search in my library');
  await expect(rows(visitor)).toHaveText([/Rapport,R/]);

  await page.goto(`${server.url}#/analysis`);
  await visitor.press('Explorer');
  const explorer = page.getByRole('region', { name: 'Explorer' });
  await expect(explorer.getByRole('row', { name: /^e4/ }).getByRole('cell')).toHaveText(['60', '98%', '100', '0%']);
  await visitor.expectAccessible();
  await visitor.press(/^e4, pawn/);
  await visitor.expectPiece('e4', 'white pawn');
  await expect(explorer.getByRole('rowheader')).toHaveText(['c5', 'All']);
  await visitor.press('Filters');
  await explorer.getByLabel('Player').fill('Rapport, Richard');
  await expect(explorer).toContainText('No game that fits the filters');
  await visitor.press('Clear the filters');
  await link(visitor, 'All 60 games').click();
  await expect(page.getByText('60 games found.')).toBeVisible();
});
