// Paging through and searching the finished games, on fake timers.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RETRY_DELAY_MS, TYPING_DELAY_MS } from '../../api/retry';
import { FakeEndpoint, ok, refused } from '../../testing/fakes';
import { summary } from '../../testing/summaries';
import { FinishedController } from './finished-controller';

const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** A server with `count` games, in pages of 20. */
async function setUp(count: number) {
  const games = Array.from({ length: count }, (_, index) => summary(`g${index}`));
  const fetchPage = vi.fn(async (_search: string, before?: string) => {
    const start = games.findIndex(({ id }) => id === before) + 1;
    return ok({ games: games.slice(start, start + 20), next: games[start + 20] ? games[start + 19].id : null });
  });
  const list = new FinishedController(fetchPage);
  list.refresh();
  await wait();
  return { list, games, fetchPage, shown: () => [list.found.value.games.length, list.found.value.hasMore] };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('more games come until there are none, each once even after a double tap', async () => {
  const { list, games, fetchPage, shown } = await setUp(45);
  expect(shown()).toEqual([6, true]);
  list.showMore();
  list.showMore();
  await wait();
  expect(shown()).toEqual([26, true]);
  list.showMore();
  await wait();
  expect(list.found.value).toEqual({ search: '', games, hasMore: false });
  expect(new Set(fetchPage.mock.calls.map(([, before]) => before))).toEqual(new Set([undefined, 'g19', 'g39']));
});

test('a game that has just ended comes first, and the list stays as long as it was', async () => {
  const { list, games, shown } = await setUp(45);
  list.showMore();
  await wait();
  games.unshift(summary('new'));
  list.refresh();
  expect(shown()).toEqual([26, true]);
  await wait();
  expect(list.found.value.games).toEqual(games.slice(0, 26));
});

test('in an outage the games stay, and the page that was wanted comes afterwards', async () => {
  const { list, fetchPage, shown } = await setUp(21);
  fetchPage.mockResolvedValueOnce(refused('unreachable'));
  list.showMore();
  await wait();
  expect([shown(), list.failure.value]).toEqual([[6, true], 'Refused: unreachable.']);
  await wait(RETRY_DELAY_MS);
  expect([shown(), list.failure.value]).toEqual([[21, false], undefined]);
});

test('a search waits for a pause in the typing, and the late answer to an earlier one is dropped', async () => {
  const server = new FakeEndpoint();
  const list = new FinishedController(server.call);
  list.type('A');
  list.type('Ad');
  await wait(TYPING_DELAY_MS);
  list.type(' Ben ');
  await wait(TYPING_DELAY_MS);
  expect(server.requests).toEqual(['Ad', 'Ben']);
  await server.respond(ok({ games: [summary('ada')], next: null }));
  expect(list.found.value).toBeUndefined();
  await server.respond(ok({ games: [], next: null }));
  expect(list.found.value).toEqual({ search: 'Ben', games: [], hasMore: false });
});
