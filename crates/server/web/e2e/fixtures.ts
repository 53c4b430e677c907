// The fixtures of every browser test: a server of its own, visitors, and a pair of players in a game.

import { test as base, expect } from '@playwright/test';
import { onDemandRoutes, ROUTE_NAMES, routes } from '../src/routing/routes';
import { Player } from './player';
import { Server } from './server';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Waits until the page has prefetched every screen. Call it before cutting the server off and changing screens. */
export async function waitForPrefetch(page) {
  const lastPage = routes[ROUTE_NAMES.findLast((name) => !(name in onDemandRoutes))].page.split('/')[1];
  const isFetched = (name) => performance.getEntriesByType('resource').some((entry) => entry.name.includes(name));
  await expect.poll(() => page.evaluate(isFetched, `/${lastPage}-`)).toBe(true);
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },

  /** Opens the first screen on a new device. Any script error, blocked resource or foreign request fails the test. */
  visit: async ({ browser, server }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (device = DESKTOP, url = server.url) => {
      const context = await browser.newContext(device);
      contexts.push(context);
      const page = await context.newPage();
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && errors.push(message.text()),
      );
      page.on('request', (request) => new URL(request.url()).host !== new URL(url).host && errors.push(request.url()));
      await page.goto(url);
      // The page is drawn once its language has arrived, which can be after it has loaded.
      await page.getByRole('main').waitFor();
      return new Player(page, device.hasTouch);
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },

  /** Starts a game between Ada, who is White at a desktop, and Ben, who is Black on a phone. */
  pair: async ({ visit }, use) => {
    await use(async ({ choices = [], fields = {}, fen = undefined } = {}) => {
      const [white, black] = [await visit(DESKTOP), await visit(PHONE)];
      await white.choose({ choices: ['I am White', ...choices], fields: { 'Your name': 'Ada', ...fields }, fen });
      await black.join(await white.invite(), 'Ben');
      await expect(white.page.locator('.players_far')).toContainText('Ben');
      return [white, black];
    });
  },
});

export { expect };
