// Runs the service worker against a fake of its global scope.

import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';

const SCOPE = 'https://club.test/chess/';

function startWorker(pageFragments: string[]) {
  const listeners = {};
  const shown = new Set();
  const pages = pageFragments.map((fragment) => {
    const page = { url: SCOPE + fragment, navigate: vi.fn(), focus: async () => page };
    return page;
  });
  const self = {
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
    registration: {
      scope: SCOPE,
      showNotification: (_, { tag }) => {
        const notification = { tag, close: () => shown.delete(notification) };
        shown.add(notification);
      },
      getNotifications: (filter) => [...shown].filter(({ tag }) => !filter || filter.tag === tag),
    },
    clients: { matchAll: () => pages, openWindow: vi.fn() },
    navigator: { setAppBadge: vi.fn() },
  };
  runInNewContext(readFileSync(new URL('../../public/service-worker.js', import.meta.url), 'utf8'), { self });
  const send = (type, event) => new Promise((waitUntil) => listeners[type]({ ...event, waitUntil }));
  const push = (game) => send('push', { data: { json: () => ({ title: 'Your move', body: '', game }) } });
  const tap = (tag) => send('notificationclick', { notification: { tag, close() {} } });
  return { ...self, pages, listeners, push, tap };
}

test('it handles no requests', () => {
  expect(Object.keys(startWorker([]).listeners).sort()).toEqual(['activate', 'install', 'notificationclick', 'push']);
});

test('with the page closed, the badge counts games and not messages, and a tap opens the game', async () => {
  const { push, tap, navigator, clients } = startWorker([]);
  for (const game of ['a', 'b', 'a']) await push(game);
  expect(navigator.setAppBadge.mock.calls).toEqual([[1], [2], [2]]);
  await tap('b');
  expect(clients.openWindow.mock.calls).toEqual([[`${SCOPE}#/game/b`]]);
});

test('a tap prefers the page that shows the game, then one that shows no game', async () => {
  const { tap, pages, clients } = startWorker(['#/game/a', '#/learn', '#/game/b']);
  await tap('b');
  await tap('c');
  expect(pages.map(({ navigate }) => navigate.mock.calls.flat())).toEqual([
    [],
    [`${SCOPE}#/game/c`],
    [`${SCOPE}#/game/b`],
  ]);
  expect(clients.openWindow).not.toHaveBeenCalled();
});

test('a page that cannot be steered is passed over for a new one', async () => {
  const { tap, pages, clients } = startWorker(['#/']);
  pages[0].navigate.mockRejectedValue(new TypeError());
  await tap('a');
  expect(clients.openWindow).toHaveBeenCalledOnce();
});
