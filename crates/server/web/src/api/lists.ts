// The routes that list a player's games, opponents and ratings.

import { request } from './http';
import type { GameList, OpponentList, Rating } from './protocol';

/** One page of finished games, the latest first. `before` is the `next` of the page before. */
export function fetchFinishedGames(token: string, search: string, before?: string) {
  const query = new URLSearchParams({ only: 'finished', ...(search && { search }), ...(before && { before }) });
  return request<GameList>(`me/games?${query}`, undefined, token);
}

export const fetchOpponents = (token: string) => request<OpponentList>('me/opponents', undefined, token);

export const fetchRating = (token: string) => request<Rating>('me/rating', undefined, token);
