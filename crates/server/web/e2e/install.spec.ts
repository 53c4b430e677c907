// Installing the page and its notifications, behind a proxy that serves it under a path.
// No push service takes part: the subscription is a fake that the server never sees, and DevTools delivers the push.

import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { DESKTOP, expect, test } from './fixtures';
import { Remote } from './home-setup';

const SWITCH = 'Notify me when it is my move';
const SUBSCRIPTION = { endpoint: 'https://push.invalid/1', keys: { p256dh: 'key', auth: 'auth' } };

/** Resolves to the page's address. It is on loopback, which the browser trusts as it does HTTPS. */
async function serveUnderPath(port) {
  const inner = (url) => url.replace(/^\/chess\//, '/');
  const proxy = createServer((near, answer) => {
    if (inner(near.url) === near.url) return answer.writeHead(404).end();
    const far = request({ host: '127.0.0.1', port, path: inner(near.url), method: near.method, headers: near.headers });
    far.on('response', (response) => response.pipe(answer.writeHead(response.statusCode, response.headers)));
    near.pipe(far.on('error', () => answer.destroy()));
  });
  proxy.on('upgrade', ({ url, headers }, near) => {
    const far = connect(port, '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${inner(url)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    for (const socket of [near, far]) socket.on('error', () => {});
    near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${proxy.address().port}/chess/`;
}

/** Runs in the page. A headless browser permits no notifications. */
function fakePushService(fields) {
  let isSubscribed = false;
  const subscription = { ...fields, options: {}, toJSON: () => fields };
  subscription.unsubscribe = async () => {
    isSubscribed = false;
    window.hasUnsubscribed = true;
  };
  Object.defineProperty(Notification, 'permission', { get: () => 'granted' });
  Notification.requestPermission = async () => 'granted';
  PushManager.prototype.getSubscription = async () => (isSubscribed ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    isSubscribed = applicationServerKey.length === 65;
    return isSubscribed ? subscription : Promise.reject(new Error('This is no P-256 key.'));
  };
}

test('under a path, the page has its manifest, and a push opens its game until signing out', async ({
  visit,
  server,
}) => {
  const url = await serveUnderPath(server.port);
  const desktop = await visit(DESKTOP, url);
  const { page } = desktop;
  const context = page.context();
  const devtools = await context.newCDPSession(page);

  const { url: manifestUrl, errors, data } = await devtools.send('Page.getAppManifest');
  const { start_url, icons } = JSON.parse(data);
  expect([errors, new URL(start_url, manifestUrl).href]).toEqual([[], url]);
  const appleIcon = await page.locator('link[rel=apple-touch-icon]').evaluate((link) => link.href);
  for (const { src, type } of [...icons, { src: appleIcon, type: 'image/png' }]) {
    expect((await fetch(new URL(src, manifestUrl))).headers.get('content-type')).toContain(type);
  }

  const saved = [];
  await context.addInitScript(fakePushService, SUBSCRIPTION);
  await context.route('**/api/me/push', (route) => {
    saved.push(route.request().postDataJSON());
    return route.fulfill({ json: {} });
  });
  const ada = await Remote.enter(server, desktop, 'Ada');
  const game = await ada.start(await Remote.create(server, 'Ben'), { clock: { days: 1 } });
  const workerCount = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  await page.goto(`${url}#/me`);
  await expect(page.getByLabel(SWITCH)).not.toBeChecked();
  expect(await workerCount()).toBe(0);
  const [worker] = await Promise.all([context.waitForEvent('serviceworker'), page.getByLabel(SWITCH).check()]);
  await expect.poll(() => saved).toEqual([SUBSCRIPTION]);

  await worker.evaluate(() => {
    self.registration.showNotification = async (title, options) => {
      self.shown = { title, ...options };
    };
    // Only a real tap lets a worker take the focus.
    WindowClient.prototype.focus = async function () {
      return this;
    };
  });
  const registered = new Promise((resolve) => {
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first));
  });
  await devtools.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  const message = JSON.stringify({ title: 'Your move', body: 'Ben has moved.', game });
  await devtools.send('ServiceWorker.deliverPushMessage', { origin: url, registrationId, data: message });
  const shown = () => worker.evaluate(() => self.shown);
  await expect.poll(shown).toMatchObject({ title: 'Your move', body: 'Ben has moved.' });
  await worker.evaluate(() => {
    const notification = { ...self.shown, close() {} };
    self.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
  });
  await expect(page).toHaveURL(`${url}#/game/${game}`);
  await expect(desktop.message).toHaveText('Your move');

  await page.goto(`${url}#/me`);
  await expect(page.getByLabel(SWITCH)).toBeChecked();
  await desktop.press(/^Sign out/);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Sign out/ })
    .click();
  await expect.poll(workerCount).toBe(0);
  expect(await page.evaluate(() => window.hasUnsubscribed)).toBe(true);
  await expect(page).not.toHaveTitle(/^\(/);
});

test('on plain HTTP the switch says why it does nothing', async ({ visit, server }) => {
  const desktop = await visit();
  await Remote.enter(server, desktop, 'Ada');
  await desktop.page.goto(`${server.url}#/me`);
  const box = desktop.page.getByLabel(SWITCH);
  await expect(box).toHaveAccessibleDescription(/only at an address that begins with https/);
  await box.click({ force: true });
  await expect(box).not.toBeChecked();
});
