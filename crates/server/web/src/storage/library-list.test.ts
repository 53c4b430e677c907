// Stepping through the list that a game was opened from.

import { expect, test, vi } from 'vitest';
import { loadList, placeInList, saveList, visitInList } from './library-list';

const game = (number: number) => ({ collection: 'c', number, ply: null });
const range = (from: number, count: number) => Array.from({ length: count }, (_, index) => game(from + index));
const openList = () => saveList({ link: '#/library', search: {}, offset: 0, total: 120, games: range(1, 50) });
const fakeSearch = () => vi.fn(async ({ offset, limit }) => ({ total: 120, games: range(offset + 1, limit) }));

test('a game of the page has its neighbours without a request, and the list notes the visit', async () => {
  openList();
  const search = fakeSearch();
  expect(await visitInList(game(1), search)).toMatchObject({ position: 1, previous: undefined, next: game(2) });
  expect([search.mock.calls, loadList()?.visited]).toEqual([[], 0]);
  expect(placeInList(game(51))).toBeUndefined();
});

test('the last game of a page leads on to the next page', async () => {
  openList();
  expect(await visitInList(game(50), fakeSearch())).toMatchObject({ position: 50, next: game(51) });
  expect(placeInList(game(51))).toMatchObject({ position: 51, previous: game(50) });
});

test('without the server, the way back stays', async () => {
  openList();
  expect(await visitInList(game(50), async () => undefined)).toMatchObject({ link: '#/library', next: undefined });
});
