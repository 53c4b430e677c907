// A search of the library, as it is written in the page's address.

import type { GameFilter, GameOrder } from '../api/protocol';
import { routes } from './routes';

export interface LibrarySearch {
  /** With none, every collection in the player's list. */
  collection?: string;
  filter: Omit<GameFilter, 'collections'>;
  order?: GameOrder;
  /** From 1. */
  page?: number;
}

const TEXT_FIELDS = ['text', 'player', 'opponent', 'event', 'since', 'until', 'result', 'opening', 'fen', 'material'];
const RATING_FIELDS = ['min_rating', 'max_rating'];
export const ORDERS: GameOrder[] = ['newest', 'rating', 'number'];

export function searchLink({ collection, filter, order, page = 1 }: LibrarySearch): string {
  const given = Object.entries({ ...filter, order, page: page > 1 && page }).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]).sort());
  return routes.library.link({ collection, query: String(query) });
}

/** It leaves out what it does not understand, since people cut and edit addresses. */
export function parseSearch(collection: string | undefined, query = ''): LibrarySearch {
  const params = new URLSearchParams(query);
  const whole = (name: string, pattern: RegExp) => Number(pattern.exec(params.get(name) ?? '')?.[0]) || undefined;
  const fields = [
    ...TEXT_FIELDS.map((name) => [name, params.get(name)]),
    ...RATING_FIELDS.map((name) => [name, whole(name, /^\d{1,4}$/)]),
    ['color', ['white', 'black'].find((color) => color === params.get('color'))],
    ['chess960', params.get('chess960') === 'true'],
  ];
  return {
    collection,
    filter: Object.fromEntries(fields.filter(([, value]) => value)),
    order: ORDERS.find((order) => order === params.get('order')),
    page: whole('page', /^\d{1,7}$/),
  };
}
