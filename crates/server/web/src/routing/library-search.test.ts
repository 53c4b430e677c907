// Searches in the page's address.

import { expect, test } from 'vitest';
import { type LibrarySearch, parseSearch, searchLink } from './library-search';
import { matchRoute } from './routes';

function parseLink(link: string): LibrarySearch {
  const { params } = matchRoute(link);
  return parseSearch(params.collection, params.query);
}

test('a search comes back from its address as it was', () => {
  const filter = { text: 'King’s & 1. e4 #?', color: 'black', min_rating: 2000, fen: '8/8 w', chess960: true } as const;
  const search: LibrarySearch = { collection: 'c1', filter, order: 'rating', page: 3 };
  expect(parseLink(searchLink(search))).toEqual(search);
});

test('blank fields and the first page are left out', () => {
  expect(searchLink({ filter: { text: '', chess960: false }, page: 1 })).toBe('#/library');
});

test('what makes no sense is ignored', () => {
  expect(parseLink('#/library?page=-1&order=x&color=red&min_rating=99999&other=1&text=%')).toEqual({
    filter: { text: '%' },
  });
});
