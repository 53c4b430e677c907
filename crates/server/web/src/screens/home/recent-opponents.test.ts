// Who is among the recent opponents, and which game "Play again" repeats.

import { expect, test, vi } from 'vitest';
import { ok, refused } from '../../testing/fakes';
import { summary } from '../../testing/summaries';
import { fetchLatestGames, listRecentOpponents } from './recent-opponents';

const here = (id, name, at) => summary(id, { both_seats: true, opponent: null, opponent_name: name, created_at: at });

test('each player and each named guest is listed once, with the latest game that was played', () => {
  const players = [
    { id: 'ben', last_played_at: 5 },
    { id: 'cem', last_played_at: 0 },
  ];
  const games = [
    summary('older', { created_at: 1 }),
    summary('played', { created_at: 2 }),
    summary('declined', { created_at: 3, status: 'aborted', plies: 0 }),
    summary('sent', { created_at: 4, status: 'waiting', plies: 0 }),
    here('first here', 'mia', 6),
    here('second here', 'Mia', 7),
    here('no name', null, 8),
    summary('computer', { opponent: null, against_bot: true, created_at: 9 }),
  ];
  expect(listRecentOpponents(players, games).map(({ player, last }) => [player?.id, last?.id])).toEqual([
    [undefined, 'second here'],
    ['ben', 'played'],
    ['cem', undefined],
  ]);
});

test('only so many pages of a long past are fetched, and a failure gives no half of them', async () => {
  const fetchPage = vi.fn(async (_, before = '') => ok({ games: [summary(before)], next: `${before}x` }));
  expect((await fetchLatestGames(fetchPage)).value.map(({ id }) => id.length)).toEqual([0, 1, 2, 3, 4]);
  fetchPage.mockResolvedValueOnce(ok({ games: [], next: 'x' })).mockResolvedValueOnce(refused('unreachable'));
  expect(await fetchLatestGames(fetchPage)).toEqual(refused('unreachable'));
});
