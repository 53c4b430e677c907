// The routes that answer a challenge, make another invite, and tell a pair's odds before a game.

import { request } from './http';
import type { Acceptance, GameState, Handicap, NewInvite } from './protocol';

export const acceptChallenge = (id: string, acceptance: Acceptance, token: string) =>
  request<GameState>(`games/${id}/accept`, acceptance, token);

export const declineChallenge = (id: string, token: string) => request<unknown>(`games/${id}/decline`, {}, token);

export const createInvite = (id: string, token: string | undefined) =>
  request<NewInvite>(`games/${id}/invite`, {}, token);

/** Another player, or the name of the second player on one device. */
export type Partner = { opponent: string } | { name: string };

/** Where a tuned game that this player hosts would start. It is null if the two have finished none. */
export const fetchTunedOdds = (partner: Partner, token: string) =>
  request<Handicap | null>(`me/odds?${new URLSearchParams(partner)}`, undefined, token);
