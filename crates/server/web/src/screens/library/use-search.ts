// Connects a search to the server and to the page's address.

import { useLayoutEffect, useMemo } from 'preact/hooks';
import { searchGames } from '../../api/library';
import type { GameOrder } from '../../api/protocol';
import { playerToken } from '../../player/current';
import { parseSearch, searchLink } from '../../routing/library-search';
import { route } from '../../routing/router';
import { matchRoute } from '../../routing/routes';
import { libraryChanges } from './importer';
import { pageToReturnTo } from './place';
import { SearchController } from './search-controller';

export function useSearch(collection: string | undefined, query: string | undefined, usualOrder: GameOrder) {
  /** The address as this screen last read or wrote it. */
  const known = useMemo(() => ({ query, hash: location.hash }), []);
  const controller = useMemo(() => {
    const search = parseSearch(collection, query);
    return new SearchController({ ...search, page: pageToReturnTo(search) }, usualOrder, {
      searchGames: (request) => searchGames(request, playerToken.peek()),
      keepInAddress(kept) {
        const link = searchLink(kept);
        // The screen stays for a moment after the user has left it.
        if (location.hash !== known.hash || link === known.hash) return;
        history.replaceState(history.state, '', link);
        const replaced = matchRoute(link);
        Object.assign(known, { query: replaced.params.query, hash: location.hash });
        route.value = replaced;
      },
    });
  }, []);

  useLayoutEffect(() => {
    if (query === known.query) return;
    Object.assign(known, { query, hash: location.hash });
    controller.replace(parseSearch(collection, query));
  }, [query]);
  const sources = [libraryChanges.value, playerToken.value];
  useLayoutEffect(() => controller.found.forget(), sources);
  useLayoutEffect(() => controller.run(), [controller.search.value, ...sources]);
  return controller;
}
