// Finding games by a name that only the page knows.

import { expect, test, vi } from 'vitest';
import { ok } from '../../testing/fakes';
import { summary } from '../../testing/summaries';
import { searchShownNames } from './search';

const games = [
  summary('level', { bot_level: 3, opponent: null, opponent_name: 'As stored' }),
  summary('animal', { opponent_name: null, opponent: { name: null, animal: 'fox' } }),
  summary('named', { opponent_name: 'Föxley' }),
  summary('guest', { both_seats: true, opponent: null, opponent_name: null }),
  summary('ben'),
];

test.each([
  ['frog', '', ['level']],
  ['FOX', '', ['animal', 'named']],
  ['player 2', '', ['guest']],
  ['Müller', 'Müller', games.map(({ id }) => id)],
])('"%s" asks the server for "%s"', async (search, asked, found) => {
  const fetchPage = vi.fn(async () => ok({ games, next: 'more' }));
  const { value } = await searchShownNames(fetchPage)(search, 'cursor');
  expect(fetchPage).toHaveBeenCalledWith(asked, 'cursor');
  expect([value.games.map(({ id }) => id), value.next]).toEqual([found, 'more']);
});
