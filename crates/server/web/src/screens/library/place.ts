// Where the user was in a list of games. The games arrive after the screen does, so the browser cannot restore it.

import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type LibrarySearch, searchLink } from '../../routing/library-search';
import { loadList } from '../../storage/library-list';
import { tabStorage } from '../../storage/safe-storage';
import { PAGE_SIZE } from './search-controller';

const KEY = 'library.places';
const MAX_PLACES = 10;

interface Place {
  link: string;
  scroll: number;
  /** The row of this page that had the focus. */
  row: number;
}

const loadPlaces = () => tabStorage.read<Place[]>(KEY) ?? [];

/** The index of the game that was last on the board, if it was opened from this list. */
function findVisited(link: string): number | undefined {
  const list = loadList();
  return list?.link === link ? list.visited : undefined;
}

/** "Next game" may have led the user on to another page. */
export function pageToReturnTo(search: LibrarySearch): number | undefined {
  const visited = findVisited(searchLink(search));
  return visited === undefined ? search.page : Math.floor(visited / PAGE_SIZE) + 1;
}

/** Call it before the screen marks its step in the history as seen. */
export function useArrival(): Partial<Place> | undefined {
  return useMemo(() => {
    const link = location.hash;
    const place = loadPlaces().find((known) => known.link === link);
    const visited = findVisited(link);
    if (visited !== undefined) return { ...place, row: visited % PAGE_SIZE };
    return history.state ? place : undefined;
  }, []);
}

const rowsOf = (list: RefObject<HTMLElement | null>) => [
  ...(list.current?.querySelectorAll<HTMLElement>('li > a') ?? []),
];

/** Returns to `arrival` when the list is first shown, and from then on keeps the place under the address `link`. */
export function useKeptPlace(
  list: RefObject<HTMLElement | null>,
  link: string,
  arrival: Partial<Place> | undefined,
): void {
  useLayoutEffect(() => {
    if (!arrival) return;
    scrollTo(0, arrival.scroll ?? 0);
    rowsOf(list)[arrival.row ?? -1]?.focus();
  }, []);

  useLayoutEffect(() => {
    function keep(): void {
      if (location.hash !== link) return;
      const place = { link, scroll: scrollY, row: rowsOf(list).indexOf(document.activeElement as HTMLElement) };
      const others = loadPlaces().filter((known) => known.link !== link);
      tabStorage.write(KEY, [place, ...others].slice(0, MAX_PLACES));
    }
    const types = ['scroll', 'focusin', 'click'];
    for (const type of types) addEventListener(type, keep);
    return () => {
      for (const type of types) removeEventListener(type, keep);
    };
  }, [link]);
}
