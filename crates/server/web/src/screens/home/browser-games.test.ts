// Finding the games that only this browser knows as the player's.

import { expect, test, vi } from 'vitest';
import { ok, refused } from '../../testing/fakes';
import { gameState } from '../../testing/summaries';
import { findBrowserGames } from './browser-games';

function setUp(held: string[], onServer: Record<string, object>) {
  return {
    playerId: 'ada',
    fetchGame: vi.fn(async (id) => (onServer[id] ? ok(onServer[id]) : refused('not_found'))),
    heldIds: () => held,
    seats: () => ['guest'],
    carrySeatsOver: (_, nextId) => held.includes(nextId) || held.unshift(nextId),
  };
}

const ids = ({ games }) => games.map(({ id }) => id);

test('games that the server lists or has lost are passed over, and another player’s seat is kept', async () => {
  const onServer = { a: gameState('a', {}, 'ada'), c: gameState('c', {}, 'cem'), d: gameState('d'), e: gameState('e') };
  const ports = setUp(['a', 'b', 'c', 'd', 'e'], onServer);
  const found = await findBrowserGames(ports, 2, []);
  expect([ids(found), found.hasMore, found.isIncomplete]).toEqual([['c', 'd'], true, false]);
  expect(found.games[0]).toMatchObject({ you: 'black', your_move: false, ownName: 'Ben', opponent_name: 'Ada' });
  expect(ports.fetchGame).not.toHaveBeenCalledWith('e');
});

test('rematches that began elsewhere are followed', async () => {
  const onServer = { a: gameState('a', { next: 'b' }), b: gameState('b', { next: 'c' }), c: gameState('c') };
  expect(ids(await findBrowserGames(setUp(['a'], onServer), 6, []))).toEqual(['c', 'b', 'a']);
});

test('in an outage the games stay as they were last seen', async () => {
  const ports = setUp(['a', 'b'], { a: gameState('a'), b: gameState('b') });
  const before = await findBrowserGames(ports, 6, []);
  ports.fetchGame.mockResolvedValue(refused('unreachable'));
  expect(await findBrowserGames(ports, 6, before.games)).toEqual({ ...before, isIncomplete: true });
});
