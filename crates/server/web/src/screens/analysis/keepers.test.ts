// What the browser keeps for the board, and sends for a tab that has gone. The storage and the network are fakes.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeStorage, playerCalled, privateDevice } from '../../testing/players';
import { expand, movesText, study, tokensText } from '../../testing/studies';

vi.stubGlobal('localStorage', fakeStorage({}));
vi.stubGlobal('sessionStorage', fakeStorage({}));
vi.resetModules();
const { BrowserKeeper, findLocalGame } = await import('./keepers');
const { findCopyNotice } = await import('../../features/analysis/copy-notices');
const { keepSendingAbandonedWork, listUnsentWork } = await import('../../features/analysis/saving');
const { toDraft } = await import('../../features/analysis/study');
const { player } = await import('../../player/current');
player.receiveDevice(privateDevice(playerCalled('ada')));

const added: string[] = [];
const ROUTES = {
  'api/pgn/write': (draft) => ({ pgn: JSON.stringify(draft) }),
  'api/pgn/game': (draft) => expand(draft).game,
  'api/library/collections': () => ({ collections: [{ id: 'a', kind: 'analysis', is_mine: true }] }),
  'api/library/collections/a/games': ({ draft }) => ({
    collection: 'a',
    number: added.push(tokensText(draft.tokens)),
    revision: 1,
  }),
};
vi.stubGlobal('fetch', async (path, { body }) => ({
  ok: true,
  json: async () => ROUTES[path](body && JSON.parse(body)),
}));

beforeEach(() => {
  vi.useFakeTimers();
  added.length = 0;
});
afterEach(() => void vi.useRealTimers());

test('work that a closed tab left unsent is sent once that tab has been silent for a while', async () => {
  const left = { draft: toDraft(study('d4')), key: 'key', keptAt: Date.now() };
  localStorage.setItem('touchmove.player.ada.analysis.unsent.1', JSON.stringify(left));
  const stop = keepSendingAbandonedWork();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(added).toEqual([]);
  await vi.advanceTimersByTimeAsync(30_000);
  stop();
  expect([added, listUnsentWork()]).toEqual([['d4'], []]);
});

test('a tab takes another’s changes to a game that is only in the browser, and never drops them', async () => {
  const [first, second] = [0, 1].map(() => new BrowserKeeper('the game', study('e4'), undefined));
  first.change(study('e4 e5'));
  await second.refresh();
  expect(movesText(second.received.value.game)).toBe('e4 e5');
  second.change(study('e4 e5 {Second}'));
  expect(findCopyNotice('the game')).toBeUndefined();

  first.change(study('e4 e5 {First}'));
  const stop = keepSendingAbandonedWork();
  await vi.advanceTimersByTimeAsync(0);
  stop();
  expect(tokensText(findLocalGame('the game').draft.tokens)).toBe('e4 e5 {First}');
  expect(added).toEqual(['e4 e5 {Second}']);
  const reasons = ['the game', '#/library/a/1', '#/library/a/2'].map((game) => findCopyNotice(game)?.reason);
  expect(reasons).toEqual(['other_tab', 'other_tab', undefined]);
});

test('a game that is changed back to what it was is no longer kept', () => {
  const keeper = new BrowserKeeper('another game', study('e4'), undefined);
  for (const text of ['e4 e5', 'e4']) keeper.change(study(text));
  expect([keeper.state.value.kind, findLocalGame('another game')]).toEqual(['untouched', undefined]);
});
