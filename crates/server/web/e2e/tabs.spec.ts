// Several tabs of one browser, which share its storage.

import { expect, PHONE, test } from './fixtures';
import { Remote } from './home-setup';
import { play } from './player';

/** Ada hosts as White, and Ben joins in a second tab of her browser. */
async function hostAndGuest(visit) {
  const host = await visit(PHONE);
  await host.choose({ choices: ['I am White'], fields: { 'Your name': 'Ada' } });
  const link = await host.invite();
  const guest = await host.openTab(link);
  await guest.join(link, 'Ben');
  await play([host, guest], 'e2e4');
  return { host, guest, link };
}

test('a closed tab’s seat is there again, by My games or by the invitation', async ({ visit, server }) => {
  const { host, guest, link } = await hostAndGuest(visit);
  await guest.page.close();
  await expect(host.page.locator('.players_away')).toBeVisible();
  const second = await host.openTab(server.url);
  await second.page.getByRole('link', { name: /^Ada – Ben/ }).click();
  await expect(second.message).toHaveText('Your move');
  await play([second, host], 'e7e5 g1f3');

  const third = await host.openTab(link);
  await expect(third.message).toHaveText('Your move');
  await host.page.reload();
  await expect(host.message).toHaveText('Ben to move');
});

test('a new tab asks whose it is if both seats are open, and can change sides', async ({ visit }) => {
  const { host } = await hostAndGuest(visit);
  const third = await host.openTab(host.page.url());
  await expect(third.button('Ada · White')).toBeVisible();
  await third.expectAccessible();
  await third.press('Ben · Black');
  await expect(third.message).toHaveText('Your move');
  await third.press('More');
  await third.press('Play the other side in this tab');
  await expect(third.message).toHaveText('Ben to move');
});

test('a guest’s tab from the first release keeps its seat', async ({ visit, server }) => {
  const program = new Remote(server);
  const { id, token: host, invite } = await program.post('games', { color: 'black' });
  const { token: guest } = await program.post(`games/${id}/join`, { invite });
  const tab = await visit(PHONE);
  // This address runs no script, so nothing is taken over before the next visit.
  await tab.page.goto(`${server.url}icon.svg`);
  await tab.page.evaluate(
    (game) => {
      localStorage.setItem(`touchmove.game.${game.id}`, JSON.stringify(game));
      sessionStorage.setItem('touchmove.guest', JSON.stringify(game.tokens.guest));
    },
    { id, savedAt: 1, tokens: { host, guest } },
  );
  await tab.page.goto(`${server.url}#/game/${id}`);
  await expect(tab.page.locator('[data-animal]')).toBeVisible();
  await expect(tab.message).toHaveText('Your move');
  await tab.page.reload();
  await expect(tab.message).toHaveText('Your move');
});

test('an older tab keeps, and shows, what a newer one chose and started', async ({ visit, server }) => {
  const older = await visit();
  await older.choose({ choices: ['Custom'] });
  const newer = await older.openTab(server.url);
  await newer.choose({ choices: ['I am Black'], fields: { Minutes: '7', 'Your name': 'Ada' } });
  await newer.press('Dark theme');
  await newer.invite();

  await expect(older.page.getByRole('heading', { name: 'My games' })).toBeVisible();
  await expect(older.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(older.page.getByLabel('Minutes')).toHaveValue('7');
  await older.page.getByLabel('Seconds').fill('30');
  await older.page.reload();
  await expect(older.page.locator('summary')).toContainText('7 min 30 s · I am Black');
});
