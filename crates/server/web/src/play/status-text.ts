// The names of a game's players and the text of its status, from the viewpoint of this tab's seats.

import { isBot, levelIn, seatForColor } from '../api/game';
import type { Color, GameDetails, GameProgress, Seat } from '../api/protocol';
import { t } from '../i18n';
import { displayName as profileName } from '../player/name';

type Seats = readonly Seat[];

/** Whether `seat` is this tab's only seat. On one device, nobody is called "you". */
export const isYou = (seats: Seats, seat: Seat | undefined): boolean => seats.length === 1 && seats[0] === seat;

const MAX_SHOWN_NAME_CHARS = 32;

/** The player's name. A computer level's name is stored in English, so it is translated here. */
export function fullName(details: GameDetails, seat: Seat): string | null {
  if (seat === 'guest' && details.bot?.double) return t.players.doubleOf(details.bot.double.name);
  const level = levelIn(details, seat);
  return (level !== null && t.players.levels[level]?.[0]) || details.players[seat].name;
}

/** The player's name, truncated if it would crowd out the rest of a sentence. */
function shortName(details: GameDetails, seat: Seat | undefined): string | undefined {
  const letters = [...((seat && fullName(details, seat)) ?? '')];
  const isLong = letters.length > MAX_SHOWN_NAME_CHARS + 1;
  return (isLong ? `${letters.slice(0, MAX_SHOWN_NAME_CHARS).join('')}…` : letters.join('')) || undefined;
}

/** A player who holds both seats is the host. The guest beside them is somebody else. */
export function profileIn({ players }: GameDetails, seat: Seat) {
  const { player } = players[seat];
  return seat === 'guest' && player?.id === players.host.player?.id ? null : player;
}

/** The label for a seat: the player's name, or else "You", their animal's name, "Opponent" or a number. */
export function seatLabel(details: GameDetails, seats: Seats, seat: Seat): string {
  const name = shortName(details, seat);
  if (name) return name;
  if (isYou(seats, seat)) return t.players.you;
  const profile = profileIn(details, seat);
  if (profile) return profileName(profile);
  return seats.length === 1 ? t.players.opponent : t.players.numbered[seat];
}

/** The name to use in a sentence for the player of a colour. An unnamed player goes by the colour. */
export function displayName(details: GameDetails, color: Color): string {
  return shortName(details, seatForColor(details, color)) ?? t.colors[color];
}

export function statusText(details: GameDetails, standing: GameProgress, seats: Seats): string {
  if (standing.status === 'waiting') return t.status.waiting;
  if (standing.status === 'picking') return t.status.picking;
  if (standing.bot_failure) return t.status.botFailed;
  if (standing.paused) return t.status.paused;
  const { turn } = standing;
  if (isBot(details, seatForColor(details, turn))) return t.status.thinking(displayName(details, turn));
  return isYou(seats, seatForColor(details, turn)) ? t.status.yourMove : t.status.toMove(displayName(details, turn));
}

export function resultHeadline(details: GameDetails, { status, winner }: GameProgress, seats: Seats): string {
  if (!winner) return status === 'aborted' ? t.status.aborted : t.status.draw;
  return isYou(seats, seatForColor(details, winner)) ? t.status.youWin : t.status.wins(displayName(details, winner));
}
