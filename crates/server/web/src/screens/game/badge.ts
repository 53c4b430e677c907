// Which wins against the computer earn a badge.

import type { Game } from '../../api/game';
import type { Seat } from '../../api/protocol';

/** Both full armies at home, in any order of the first rank. */
const FULL_ARMIES = /^[a-z]{8}\/p{8}(\/8){4}\/P{8}\/[A-Z]{8} /;

/** The level that the user has beaten at chess, unless the start or a chosen opening could have decided the game. */
export function beatenLevel({ details, standing }: Game, seats: readonly Seat[]): number | undefined {
  const isWon = seats.includes('host') && standing.winner !== null && standing.winner === details.players.host.color;
  const isEven = FULL_ARMIES.test(details.start.fen) && !standing.opening && !details.small_game;
  return isWon && isEven ? (details.bot?.level ?? undefined) : undefined;
}
