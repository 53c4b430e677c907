// Which seats of a game a tab plays, and with which tokens. It is a pure function of what the server and the browser know.

import { SEATS } from '../api/game';
import type { GameState, Seat } from '../api/protocol';

export type SeatTokens = Partial<Record<Seat, string>>;

export interface Visitor {
  player: { id: string; token: string } | undefined;
  isDeviceShared: boolean;
  /** The seats' own tokens, as the browser stored them. */
  storedTokens: SeatTokens;
  /** The tokens of a seat link that was opened in this tab. */
  linkTokens: SeatTokens;
  /** Whether this browser knows that the game is for two devices. Otherwise, both seats are played on one board. */
  isForTwoDevices: boolean;
  /** The seat that this tab played before. */
  chosenSeat: Seat | undefined;
}

export interface Seating {
  /** One seat, both on one device, or none for a spectator. */
  seats: Seat[];
  /** For each seat that the visitor holds. It may be the player's token, which must never go into a link. */
  tokens: SeatTokens;
  /** The visitor holds both seats, and plays one in each tab. Without `seats`, this tab has yet to choose. */
  isInTabs: boolean;
}

type SeatedGame = Pick<GameState, 'players' | 'challenge' | 'status'>;

/** A challenge names its guest before they have the seat. */
export const isChallenged = ({ challenge, status, players }: SeatedGame, playerId: string | undefined): boolean =>
  challenge && status === 'waiting' && playerId !== undefined && players.guest.player?.id === playerId;

function tokenFor(game: SeatedGame, seat: Seat, visitor: Visitor): string | undefined {
  const { player, isDeviceShared, storedTokens, linkTokens } = visitor;
  const holder = game.players[seat].player;
  if (holder && holder.id === player?.id) return isChallenged(game, player.id) ? undefined : player.token;
  // What a shared device has stored may have been left there by somebody else.
  return linkTokens[seat] ?? (holder && isDeviceShared ? undefined : storedTokens[seat]);
}

export function findSeating(game: SeatedGame, visitor: Visitor): Seating {
  const tokens = { host: tokenFor(game, 'host', visitor), guest: tokenFor(game, 'guest', visitor) };
  const held = SEATS.filter((seat) => tokens[seat]);
  const isInTabs = held.length === 2 && visitor.isForTwoDevices;
  return { seats: isInTabs ? held.filter((seat) => seat === visitor.chosenSeat) : held, tokens, isInTabs };
}
