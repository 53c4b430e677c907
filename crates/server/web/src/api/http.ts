// One function for each HTTP route of the server. None throws: a network failure is a refusal too.

import { signal } from '@preact/signals';
import { LANGUAGES, language, t } from '../i18n';
import type { Answer } from './answer';
import type {
  Action,
  CreatedGame,
  GameState,
  JoinRequest,
  JoinResult,
  NewGame,
  PgnGame,
  PgnListing,
  PositionInfo,
  PositionRequest,
  PossibleMate,
  Preview,
  Refused,
  ServerInfo,
} from './protocol';

const REQUEST_TIMEOUT_MS = 10_000;
const UPLOAD_TIMEOUT_MS = 90_000;
const PROBE_TIMEOUT_MS = 5000;

export const unreachable = (): Refused => ({
  code: 'unreachable',
  // The request that asks who is playing may end before any bundle of messages has arrived.
  message: t.connection?.unreachable ?? LANGUAGES[language].loadFailure.text,
  squares: [],
  attacks: [],
});

/** The latest token that the server did not know. If it is the player's, they have been signed out. */
export const refusedToken = signal<string | undefined>(undefined);

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export async function requestWith<T>(method: Method, path: string, body?: object, token?: string): Promise<Answer<T>> {
  const headers = {
    ...(body && { 'Content-Type': 'application/json' }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const answer = await send<T>(path, { method, body: body && JSON.stringify(body), headers }, REQUEST_TIMEOUT_MS);
  if (token && !answer.ok && answer.why.code === 'no_token') refusedToken.value = token;
  return answer;
}

/** A POST if there is a body, and otherwise a GET. */
export const request = <T>(path: string, body?: object, token?: string): Promise<Answer<T>> =>
  requestWith(body ? 'POST' : 'GET', path, body, token);

const upload = <T>(path: string, body: Blob | string) => send<T>(path, { method: 'POST', body }, UPLOAD_TIMEOUT_MS);

export const download = (path: string, token: string | undefined) =>
  send<Blob>(path, { headers: { Authorization: `Bearer ${token}` } }, UPLOAD_TIMEOUT_MS, 'blob');

async function send<T>(
  path: string,
  options: RequestInit,
  timeoutMs: number,
  format: 'json' | 'blob' = 'json',
): Promise<Answer<T>> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), timeoutMs);
  try {
    const headers = { ...options.headers, 'Accept-Language': language };
    const response = await fetch(`api/${path}`, { ...options, headers, signal: controller.signal });
    const body = response.status === 204 ? null : await response[response.ok ? format : 'json']();
    return response.ok ? { ok: true, value: body } : { ok: false, why: { ...unreachable(), ...body } };
  } catch {
    return { ok: false, why: unreachable() };
  } finally {
    clearTimeout(timer);
  }
}

export const createGame = (options: NewGame, token?: string) => request<CreatedGame>('games', options, token);

export const joinGame = (id: string, join: JoinRequest, token?: string) =>
  request<JoinResult>(`games/${id}/join`, join, token);

export const fetchGame = (id: string, token?: string) => request<GameState>(`games/${id}`, undefined, token);

/** Whether the server can serve this game now. */
export const isGameReachable = async (id: string, timeoutMs: number): Promise<boolean> =>
  (await send(`games/${id}`, {}, timeoutMs)).ok;

export const sendAction = (id: string, action: Action, token: string | undefined) =>
  request<GameState>(`games/${id}/actions`, action, token);

export const fetchPossibleMate = (id: string) => request<PossibleMate>(`games/${id}/mate`);

export const previewPosition = (fen: string, chess960?: boolean) => request<Preview>('preview', { fen, chess960 });

export const listPgnGames = (pgn: Blob, notationLanguage: string | undefined) =>
  upload<PgnListing>(`pgn/games${notationLanguage ? `?language=${notationLanguage}` : ''}`, pgn);

export const parsePgnGame = (pgn: string) => upload<PgnGame>('pgn/game', pgn);

export const fetchServerInfo = () => request<ServerInfo>('server');

export const isServerUp = async (): Promise<boolean> => (await fetchServerInfo()).ok;

/** Ask before a reload. Without the server, it would replace the whole page with the browser's error. */
export async function canLoadPage(): Promise<boolean> {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), PROBE_TIMEOUT_MS);
  try {
    return (await fetch('.', { method: 'HEAD', cache: 'no-store', signal: timeout.signal })).ok;
  } catch {
    return false;
  }
}

export const fetchPosition = (body: PositionRequest) => request<PositionInfo>('spot', body);

export const pgnLink = (id: string): string => `api/games/${id}/pgn`;
