// The page in each translation, and the choice of language.

import { expect, PHONE, test } from './fixtures';
import { play } from './player';

const LOCALES = {
  'de-AT': {
    typed: ['Sf3', 'Springer nach f6'],
    written: ['Sf3', 'Sf6'],
    bishop: 'Läufer',
    refused: 'Dame schlägt Bauer',
    mate: 'Matt',
  },
  'es-MX': {
    typed: ['Cf3', 'caballo a f6'],
    written: ['Cf3', 'Cf6'],
    bishop: 'alfil',
    refused: 'dama captura peón',
    mate: 'mate',
  },
  'fr-CA': {
    typed: ['Cf3', 'cavalier en f6'],
    written: ['Cf3', 'Cf6'],
    bishop: 'fou',
    refused: 'dame prend pion',
    mate: 'mat ',
  },
};

const fitsTheScreen = ({ page }) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, .frame_toolbar')].every((it) => it.scrollWidth <= it.clientWidth),
  );

for (const [locale, { typed, written, bishop, refused, mate }] of Object.entries(LOCALES)) {
  test(`a browser set to ${locale} plays, is refused and is reviewed in that language`, async ({ visit, server }) => {
    const player = await visit({ ...PHONE, locale });
    const { page } = player;
    await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
    await page.locator('summary').click();
    await page
      .locator('fieldset', { has: page.locator('.RadioChips_chips > :nth-child(3):last-child') })
      .getByRole('radio')
      .nth(1)
      .check();
    await page.locator('.HomePage_playButton').first().click();
    for (const [index, text] of typed.entries()) {
      await page.locator('.MoveBox_moveBox input').fill(text);
      await page.keyboard.press('Enter');
      await expect(player.moves.nth(index)).toHaveText(written[index]);
    }
    await page.locator('.MoveBox_moveBox input').fill(refused);
    await page.keyboard.press('Enter');
    await expect(player.message).toHaveClass(/status_alert/);
    await expect(player.message).not.toContainText(/queen|takes|pawn/);
    await player.tap('f1', 'c4');
    await expect(player.message).toContainText(bishop);
    expect(await fitsTheScreen(player)).toBe(true);

    await player.expectToolbarFits();

    await player.tap('a4');
    await play([player], 'f3g1 e7e5 f2f3 f6d5 g2g4 d8h4');
    expect(await fitsTheScreen(player)).toBe(true);
    await page.locator('.frame_toolbar a[href*=review]').click();
    await expect(page.locator('.Summary_turningPoint').last()).toContainText(mate);
    expect(await fitsTheScreen(player)).toBe(true);
    await player.expectAccessible();

    await page.goto(`${server.url}#/analysis`);
    await page.locator('.EngineLines_engineLines').waitFor();
    await player.expectToolbarFits();

    await page.goto(`${server.url}#/computer`);
    const { levels } = await (await fetch(`${server.loopbackUrl}api/bots`)).json();
    await page.locator('.Opponents_levels input').last().check();
    await expect(page.locator('.Opponents_profile')).not.toContainText(levels.at(-1).description);
    await page.goto(`${server.url}#/rules`);
    await expect(page.locator('.Diagram_diagram').first()).toBeVisible();
    expect((await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
}

test('an unknown language gives way to English, and a chosen one is remembered', async ({ visit }) => {
  const { page } = await visit({ ...PHONE, locale: 'ja' });
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Deutsch');
  await expect(page.getByRole('combobox', { name: 'Sprache' })).toBeVisible();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});
