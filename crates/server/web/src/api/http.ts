import { t } from '../i18n';
import type { Created, Join, Joined, NewGame, Preview, Refused, ServerInfo, State } from './protocol';

export type Answer<T> = { ok: true; value: T } | { ok: false; why: Refused };

const PATIENCE_MS = 10_000;

export const unreachable = (): Refused => ({
  code: 'unreachable',
  message: t.connection.unreachable,
  squares: [],
  attacks: [],
});

async function request<T>(path: string, body?: object, token?: string): Promise<Answer<T>> {
  const headers = {
    ...(body && { 'Content-Type': 'application/json' }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const post = body && { method: 'POST', body: JSON.stringify(body) };
  try {
    const response = await fetch(`api/${path}`, { ...post, headers, signal: AbortSignal.timeout(PATIENCE_MS) });
    const json = await response.json();
    return response.ok ? { ok: true, value: json } : { ok: false, why: { ...unreachable(), ...json } };
  } catch {
    return { ok: false, why: unreachable() };
  }
}

export const createGame = (options: NewGame) => request<Created>('games', options);

export const joinGame = (id: string, join: Join) => request<Joined>(`games/${id}/join`, join);

export const fetchGame = (id: string, token?: string) => request<State>(`games/${id}`, undefined, token);

export const previewPosition = (fen: string) => request<Preview>('preview', { fen });

export const fetchServerInfo = () => request<ServerInfo>('server');

export const pgnLink = (id: string): string => `api/games/${id}/pgn`;

export const socketAddress = (id: string): string =>
  new URL(`api/games/${id}/ws`, location.href).href.replace(/^http/, 'ws');
