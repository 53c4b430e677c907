// Shows the server's push messages, and opens their games. It handles no requests, so it never serves an old page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {import('../src/api/protocol').PushMessage} message */
async function show({ title, body, game }) {
  // A notification that only replaced the game's last one would come without a sound.
  for (const earlier of await worker.registration.getNotifications({ tag: game })) earlier.close();
  await worker.registration.showNotification(title, { body, tag: game, icon: 'icon-192.png' });
  // A page in view knows the true count, and keeps the badge itself.
  if ((await openPages()).some((page) => page.visibilityState === 'visible')) return;
  await worker.navigator.setAppBadge?.((await worker.registration.getNotifications()).length);
}

const openPages = () => worker.clients.matchAll({ type: 'window' });

/**
 * Goes to the game in an open page, if possible one that is not at another game, or else in a new one.
 * @param {string} game
 */
async function openGame(game) {
  const url = `${worker.registration.scope}#/game/${game}`;
  const pages = await openPages();
  const page =
    pages.find((open) => open.url === url) ?? pages.find((open) => !open.url.includes('#/game/')) ?? pages[0];
  try {
    if (page) return void (await (await page.focus()).navigate(url));
  } catch {
    // The page has been closed, or the browser does not let a worker steer it.
  }
  await worker.clients.openWindow(url);
}

worker.addEventListener('install', () => worker.skipWaiting());

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag));
});
