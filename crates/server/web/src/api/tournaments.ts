// The routes of a club's tournaments.

import { download, request, requestWith } from './http';
import type { ClubId, NewTournament, TournamentCommand, TournamentId, TournamentView } from './protocol';

export const TOURNAMENT_FILES = ['standings.csv', 'results.csv', 'tournament.trf', 'games.pgn'] as const;

export type TournamentFile = (typeof TOURNAMENT_FILES)[number];

const pathOf = (club: ClubId, id: TournamentId) => `clubs/${club}/tournaments/${id}`;

export const createTournament = (club: ClubId, tournament: NewTournament, token: string | undefined) =>
  request<TournamentView>(`clubs/${club}/tournaments`, tournament, token);

export const fetchTournament = (club: ClubId, id: TournamentId, token: string | undefined) =>
  request<TournamentView>(pathOf(club, id), undefined, token);

export function sendTournamentCommand(
  club: ClubId,
  id: TournamentId,
  command: TournamentCommand,
  token: string | undefined,
) {
  // A hidden page may be closing, which cancels its ordinary requests. A result does no harm if it arrives twice.
  if (command.type === 'set_result' && document.hidden) {
    const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` };
    const options = { method: 'POST', body: JSON.stringify(command), headers, keepalive: true };
    fetch(`api/${pathOf(club, id)}`, options).catch(() => undefined);
  }
  return request<TournamentView>(pathOf(club, id), command, token);
}

export const deleteTournament = (club: ClubId, id: TournamentId, token: string | undefined) =>
  requestWith('DELETE', pathOf(club, id), undefined, token);

export const fetchTournamentFile = (club: ClubId, id: TournamentId, file: TournamentFile, token: string | undefined) =>
  download(`${pathOf(club, id)}/${file}`, token);
