// The explorer, with a fake server.

import { afterEach, expect, test, vi } from 'vitest';
import { FakeEndpoint, ok } from '../../testing/fakes';
import { ExplorerController, GAMES_DELAY_MS, scoreOf, usableFilter } from './controller';

afterEach(() => void vi.useRealTimers());

test('games are searched for only in the position where the stepping stops', async () => {
  vi.useFakeTimers();
  const [explore, search] = [new FakeEndpoint(), new FakeEndpoint()];
  const controller = new ExplorerController({ explore: explore.call, searchGames: search.call });
  const stop = controller.show({ fen: 'a' });
  await explore.respond(ok({ games: 1, moves: [] }));
  stop();
  controller.show({ fen: 'b' });
  await vi.advanceTimersByTimeAsync(GAMES_DELAY_MS);
  expect(explore.requests).toEqual([{ fen: 'a' }, { fen: 'b' }]);
  expect(search.requests).toMatchObject([{ filter: { fen: 'b' }, order: 'rating' }]);
});

test('a score is the side’s own, and leaves out the games with no result', () => {
  const counts = { games: 9, white: 2, draws: 1, black: 1 };
  expect([scoreOf(counts, 'white'), scoreOf(counts, 'black')]).toEqual([62.5, 37.5]);
  expect(scoreOf({ games: 3, white: 0, draws: 0, black: 0 }, 'white')).toBeUndefined();
});

test('a collection that has gone, and a blank field, filter nothing', () => {
  const stored = { collection: 'a', player: '', since: '2020' };
  expect(usableFilter(stored, [{ id: 'a' }])).toStrictEqual({ collection: 'a', since: '2020' });
  expect(usableFilter(stored, [{ id: 'b' }])).toStrictEqual({ since: '2020' });
});
