// A game as the page holds it, and helpers to read it.

import type { Board, Color, GameDetails, GameProgress, GameUpdate, Ply, Seat, Status } from './protocol';

export interface Game {
  details: GameDetails;
  standing: GameProgress;
  plies: Ply[];
  /** When `standing` arrived, by `performance.now()`. Its clock times are as of then. */
  receivedAt: number;
}

export type Ending = Exclude<Status, 'waiting' | 'picking' | 'ongoing'>;

export const SEATS: readonly Seat[] = ['host', 'guest'];

export const COLORS: readonly Color[] = ['white', 'black'];

export const otherColor = (color: Color): Color => (color === 'white' ? 'black' : 'white');

export const otherSeat = (seat: Seat): Seat => (seat === 'host' ? 'guest' : 'host');

export const isEnding = (status: Status): status is Ending =>
  status !== 'waiting' && status !== 'picking' && status !== 'ongoing';

export const seatForColor = (details: GameDetails, color: Color): Seat | undefined =>
  SEATS.find((seat) => details.players[seat].color === color);

/** The seat that picks one of the hidden pawns. */
export const pickingSeat = (details: GameDetails): Seat => (details.bot ? 'host' : 'guest');

export const isBot = (details: GameDetails, seat: Seat | undefined): boolean =>
  details.bot !== null && seat === 'guest';

/** Null for a person, an engine or a double. The easiest level is 0. */
export const levelIn = ({ bot }: GameDetails, seat: Seat): number | null =>
  bot && !bot.double && seat === 'guest' ? bot.level : null;

/** Whether the game was called off before it had two players and their colours. It can then have no rematch. */
export const neverBegan = (details: GameDetails, { status, ended_by }: GameProgress): boolean =>
  status === 'aborted' && (!ended_by || !details.players.host.color);

/** Whether both seats have hints and warnings, as they do once both have agreed to help. */
export const isHelpShared = ({ may }: GameProgress): boolean =>
  SEATS.every((seat) => may[seat].hints && may[seat].warnings);

/** Whether the players or a coach have stopped the game. */
export const isStopped = ({ paused, hold }: GameProgress): boolean => paused || hold !== null;

/** Whether the side to move may claim a draw, now or with a move. */
export const mayClaimDraw = ({ claims, claiming_moves }: GameProgress): boolean =>
  claims.length + claiming_moves.length > 0;

/** The position after the first `count` plies. */
export const boardAfter = (game: Game, count: number): Board => game.plies[count - 1]?.after ?? game.details.start;

export function timeLeft({ standing: { clock }, receivedAt }: Game, color: Color, now: number): number | undefined {
  if (!clock) return undefined;
  const elapsedMs = clock.running === color ? Math.max(0, now - receivedAt) : 0;
  return Math.max(0, clock[`${color}_ms`] - elapsedMs);
}

export function applyUpdate(game: Game | undefined, update: GameUpdate, now: number): Game | undefined {
  const details = update.details ?? game?.details;
  const plies = [...(game?.plies.slice(0, update.keep) ?? []), ...update.plies];
  const terms = update.terms ?? game?.standing;
  return details && terms && { details, standing: { ...terms, ...update.standing }, plies, receivedAt: now };
}
