// The routes for repertoires, and for preparing for an opponent. Each needs a player's token.

import { request, requestWith } from './http';
import type {
  DepartureRequest,
  Departures,
  LineRequest,
  NewRepertoire,
  NextLine,
  OpponentGames,
  Preparation,
  Repertoire,
  RepertoireAttempt,
  RepertoireChange,
  RepertoireList,
  RepertoireVerdict,
} from './protocol';

const PATH = 'me/repertoires';

export const prepare = (games: OpponentGames, token: string) => request<Preparation>('me/preparation', games, token);

export const listRepertoires = (token: string) => request<RepertoireList>(PATH, undefined, token);

export const createRepertoire = (body: NewRepertoire, token: string) => request<Repertoire>(PATH, body, token);

export const fetchRepertoire = (id: string, token: string) => request<Repertoire>(`${PATH}/${id}`, undefined, token);

export const changeRepertoire = (id: string, change: RepertoireChange, token: string) =>
  requestWith<Repertoire>('PATCH', `${PATH}/${id}`, change, token);

export const deleteRepertoire = (id: string, token: string) => requestWith('DELETE', `${PATH}/${id}`, undefined, token);

export const fetchLine = (id: string, body: LineRequest, token: string) =>
  request<NextLine>(`${PATH}/${id}/line`, body, token);

export const tryMove = (id: string, attempt: RepertoireAttempt, token: string) =>
  request<RepertoireVerdict>(`${PATH}/${id}/move`, attempt, token);

export const fetchDepartures = (id: string, body: DepartureRequest, token: string) =>
  request<Departures>(`${PATH}/${id}/departures`, body, token);
