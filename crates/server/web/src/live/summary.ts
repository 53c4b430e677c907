// A game as a list shows it: who waits for whom, and how a whole game reads as a summary.

import { type Game, isEnding, otherSeat, pickingSeat, seatForColor } from '../api/game';
import type { GameDetails, GameProgress, GameSummary, Seat } from '../api/protocol';

/** On one device it is always somebody's move there, but nobody is kept waiting. */
export const isYourMove = (game: GameSummary): boolean => game.your_move && !game.both_seats;

export const waitsForYou = (game: GameSummary): boolean => isYourMove(game) || game.challenges_you;

/** A game that was called off before its first move is no more than an invitation. */
export const hasBegun = ({ status, plies }: GameSummary): boolean =>
  status !== 'waiting' && (status !== 'aborted' || plies > 0);

/** Somebody who is not a player is known only by their name. */
export const isSameOpponent = (a: GameSummary, b: GameSummary): boolean =>
  a.both_seats === b.both_seats &&
  a.against_bot === b.against_bot &&
  (a.opponent?.id ?? a.opponent_name) === (b.opponent?.id ?? b.opponent_name);

function isToAct(details: GameDetails, { status, turn }: GameProgress, seat: Seat): boolean {
  if (status === 'picking') return pickingSeat(details) === seat;
  return status === 'ongoing' && seatForColor(details, turn) === seat;
}

/** The summary of a game from the side of `seats`, which are one or both. `at` is when its clock was read. */
export function summarize(
  details: GameDetails,
  standing: GameProgress,
  moves: readonly string[],
  seats: readonly Seat[],
  at = Date.now(),
): GameSummary {
  const seat = seats[0] ?? 'host';
  const [own, other] = [details.players[seat], details.players[otherSeat(seat)]];
  const { clock, status, hold } = standing;
  return {
    id: details.id,
    your_move: !hold && seats.some((held) => isToAct(details, standing, held)),
    challenges_you: details.challenge && status === 'waiting' && seat === 'guest',
    status,
    hold,
    result: standing.result,
    seat,
    you: own.color,
    both_seats: seats.length === 2,
    opponent_name: other.name,
    opponent: other.player,
    against_bot: details.bot !== null,
    bot_level: details.bot?.level ?? null,
    double_of: details.bot?.double?.name,
    fen: standing.fen,
    last_move: moves.at(-1) ?? null,
    plies: moves.length,
    chess960: details.chess960,
    small_game: details.small_game,
    time_control: own.time_control,
    days: details.days,
    deadline: clock?.running ? at + clock[`${clock.running}_ms`] : null,
    rated: details.rated,
    handicap: details.handicap,
    assists: details.assists,
    tuned: details.tuned,
    declined: standing.declined,
    offers_rematch: !!standing.rematch && !seats.includes(standing.rematch),
    created_at: details.created_at,
    ended_at: null,
  };
}

/** Brings the open games up to date with the one on screen, whose moves the server leaves out of the feed. */
export function withLatest(games: GameSummary[], { details, standing, plies, receivedAt }: Game): GameSummary[] {
  const moves = plies.map(({ uci }) => uci);
  const at = Date.now() - (performance.now() - receivedAt);
  return games.flatMap((game) => {
    if (game.id !== details.id) return game;
    if (isEnding(standing.status)) return [];
    return summarize(details, standing, moves, game.both_seats ? ['host', 'guest'] : [game.seat], at);
  });
}
