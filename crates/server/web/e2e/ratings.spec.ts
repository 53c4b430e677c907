// The rating, which stays out of sight until it is asked for.

import { expect, PHONE, test } from './fixtures';
import { Remote } from './home-setup';

test('a rating appears when asked for, with its graph and the records, and hides again', async ({ visit, server }) => {
  const phone = await visit(PHONE);
  const { page } = phone;
  const [ada, ben] = [await Remote.enter(server, phone, 'Ada'), await Remote.create(server, 'Ben')];
  const first = await ada.beat(ben, { rated: true });
  await ada.beat(ben);
  await expect(page.getByRole('region', { name: 'Finished games' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/rating|1662/i);

  await page.goto(`${server.url}#/ratings`);
  await phone.press('Show my rating');
  await expect(page.getByRole('main')).toContainText('1662 Provisional');
  await ben.beat(ada, { rated: true });
  await expect(page.getByRole('row', { name: 'Ben 2 0 1' })).toBeVisible();
  const graph = page.getByRole('slider', { name: 'Rating after each rated game' });
  await expect(graph).toHaveAttribute('aria-valuetext', /^\d+ \(−\d+\) after game 2 of 2/);
  await graph.press('Home');
  await expect(graph).toHaveAttribute('aria-valuetext', /^1662 \(\+162\) after game 1 of 2/);
  await expect(page.getByRole('link', { name: 'Open this game' })).toHaveAttribute('href', `#/game/${first}`);
  await phone.expectAccessible();

  await page.getByRole('link', { name: 'Touchmove' }).click();
  await page.getByRole('link', { name: 'My rating' }).click();
  await phone.press('Hide ratings');
  await expect(phone.button('Show my rating')).toBeVisible();
  await expect(graph).toBeHidden();
});
