// The routes that answer a challenge, and the one that makes another invite.

import { request } from './http';
import type { Acceptance, GameState, NewInvite } from './protocol';

export const acceptChallenge = (id: string, acceptance: Acceptance, token: string) =>
  request<GameState>(`games/${id}/accept`, acceptance, token);

export const declineChallenge = (id: string, token: string) => request<unknown>(`games/${id}/decline`, {}, token);

export const createInvite = (id: string, token: string | undefined) =>
  request<NewInvite>(`games/${id}/invite`, {}, token);
