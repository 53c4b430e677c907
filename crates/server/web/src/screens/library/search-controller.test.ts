// Searching, with a fake server and address.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type Cancel, TYPING_DELAY_MS } from '../../api/retry';
import { type LibrarySearch, searchLink } from '../../routing/library-search';
import { FakeEndpoint, flush, ok } from '../../testing/fakes';
import { PAGE_SIZE, SearchController } from './search-controller';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const found = (total: number) => ok({ total, games: [], terms: [] });

function setUp(search: LibrarySearch) {
  const server = new FakeEndpoint();
  const addresses: string[] = [];
  const controller = new SearchController(search, 'newest', {
    searchGames: server.call,
    keepInAddress: (kept) => addresses.push(searchLink(kept)),
  });
  let stop: Cancel | undefined;
  controller.search.subscribe(() => {
    stop?.();
    stop = controller.run();
  });
  return { controller, server, addresses };
}

test('typing is sent, and put in the address, only when it pauses', async () => {
  const { controller, server, addresses } = setUp({ filter: {} });
  for (const text of ['k', 'ki', 'king']) controller.type({ text });
  await vi.advanceTimersByTimeAsync(TYPING_DELAY_MS);
  expect(server.requests).toEqual([{ filter: { text: 'king' }, order: 'newest', offset: 0, limit: PAGE_SIZE }]);
  expect(addresses).toEqual(['#/library', '#/library?text=king']);
});

test('a collection is listed with nothing asked for, and blank fields are not sent', async () => {
  const { server } = setUp({ collection: 'c1', filter: { player: ' ' }, page: 3 });
  await flush();
  expect(server.requests).toEqual([
    { filter: { collections: ['c1'] }, order: 'newest', offset: 2 * PAGE_SIZE, limit: PAGE_SIZE },
  ]);
});

test('a page past the end leads to the last one, and another order to the first', async () => {
  const { controller, server, addresses } = setUp({ collection: 'c1', filter: {}, page: 9 });
  await server.respond(found(PAGE_SIZE + 1));
  controller.sort('rating');
  expect(addresses).toEqual(['#/library/c1?page=9', '#/library/c1?page=2', '#/library/c1?order=rating']);
});

test('the games of a search that was cleared do not come back with the next one', async () => {
  const { controller, server } = setUp({ filter: { player: 'a' } });
  await server.respond(found(1));
  controller.clear();
  controller.type({ text: 'b' });
  expect(controller.found.last.value).toBeUndefined();
});
