// The list that a game of the library was opened from. The board leads back to it, and on to its other games.

import type { FoundGame, SearchRequest } from '../api/protocol';
import { tabStorage } from './safe-storage';

const KEY = 'library.list';

export type ListedPlace = Pick<FoundGame, 'collection' | 'number' | 'ply'>;
type Game = Pick<FoundGame, 'collection' | 'number'>;
type Page = { total: number; games: ListedPlace[] };

export interface LibraryList extends Page {
  /** The list's address. */
  link: string;
  search: Pick<SearchRequest, 'filter' | 'order'>;
  /** How many games come before `games`. */
  offset: number;
  /** The index in the whole list of the game that was last on the board. The list returns to it. */
  visited?: number;
}

export interface PlaceInList {
  /** Leads back to the list. */
  link: string;
  /** From 1. */
  position: number;
  total: number;
  previous: ListedPlace | undefined;
  next: ListedPlace | undefined;
}

export const loadList = () => tabStorage.read<LibraryList>(KEY);

export function saveList({ games, ...list }: LibraryList): void {
  tabStorage.write(KEY, { ...list, games: games.map(({ collection, number, ply }) => ({ collection, number, ply })) });
}

const indexIn = ({ games }: Page, game: Game) =>
  games.findIndex(({ collection, number }) => collection === game.collection && number === game.number);

/** Undefined if the game was not opened from a list. */
export function placeInList(game: Game): PlaceInList | undefined {
  const list = loadList();
  const index = list ? indexIn(list, game) : -1;
  if (!list || index < 0) return undefined;
  const { link, total, offset, games } = list;
  return { link, total, position: offset + index + 1, previous: games[index - 1], next: games[index + 1] };
}

/** How many games are fetched on each side of one whose neighbour is unknown. */
const REACH = 25;

/**
 * Call it when the board shows a game. It is `placeInList`, but also notes the visit, and fetches the neighbours that
 * are on another page of the list. `fetchPage` gives undefined if it fails.
 */
export async function visitInList(
  game: Game,
  fetchPage: (search: SearchRequest) => Promise<Page | undefined>,
): Promise<PlaceInList | undefined> {
  const list = loadList();
  const place = placeInList(game);
  if (!list || !place) return undefined;
  const visited = place.position - 1;
  saveList({ ...list, visited });
  if ((place.previous || visited === 0) && (place.next || place.position === place.total)) return place;

  const offset = Math.max(0, visited - REACH);
  const page = await fetchPage({ ...list.search, offset, limit: 2 * REACH + 1 });
  const latest = loadList();
  if (page && indexIn(page, game) >= 0 && latest?.link === list.link && latest.visited === visited) {
    saveList({ ...latest, total: page.total, games: page.games, offset });
  }
  return placeInList(game);
}
