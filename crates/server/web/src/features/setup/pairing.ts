// The options that depend on who the opponent is: what makes the game fair, and whether it is rated.
// The browser never stores them, so that they cannot surprise the next opponent.

import { otherSeat, SEATS } from '../../api/game';
import type { BySeat, Handicap, NewGame, Seat, SeatAssists, TimeControl } from '../../api/protocol';
import type { Setup } from './new-game';
import { toHandicapNames } from './pieces';

export interface Pairing {
  /** This seat gives up the pieces and the time, and the other has the help. */
  stronger: Seat;
  /** Until then, the pair's remembered odds say who is stronger. */
  isStrongerChosen: boolean;
  /** As White sees them. */
  squares: string[];
  /** The stronger player's time is divided by this. */
  timeDivisor: number;
  help: SeatAssists;
  isTuned: boolean;
  isRated: boolean;
}

const NO_HELP: SeatAssists = { hints: false, warnings: false, takebacks: false };

export const EVEN: Pairing = {
  stronger: 'host',
  isStrongerChosen: false,
  squares: [],
  timeDivisor: 1,
  help: NO_HELP,
  isTuned: false,
  isRated: false,
};

export const TIME_DIVISORS = [1, 2, 3, 5];

export const divideTime = ({ initial, increment }: TimeControl, divisor: number): TimeControl => ({
  initial: Math.max(1, Math.round(initial / divisor)),
  increment: Math.round(increment / divisor),
});

/** The clock that the stronger player can have a part of. Two times that were set by hand are left as they are. */
export const divisibleClock = ({ clock, guestClock }: Setup): TimeControl | null => (guestClock ? null : clock);

export const bySeat = <T>(seat: Seat, own: T, others: T): BySeat<T> =>
  seat === 'host' ? { host: own, guest: others } : { host: others, guest: own };

export const giverOf = (handicap: Handicap): Seat | undefined => SEATS.find((seat) => handicap[seat].length > 0);

/** Pieces or time that were given up settle who is stronger too. Help does not: it is for whoever is weaker. */
export function suggestStronger(pairing: Pairing, remembered: Handicap | null | undefined): Seat {
  const isSettled = pairing.isStrongerChosen || pairing.squares.length > 0 || pairing.timeDivisor > 1;
  if (isSettled || remembered === undefined) return pairing.stronger;
  return (remembered && giverOf(remembered)) ?? EVEN.stronger;
}

/** What the pairing adds to a request. It leaves out whatever the other options make impossible. */
export function toOdds({ stronger, squares, timeDivisor, help, isTuned }: Pairing, setup: Setup): NewGame {
  const hasPieces = setup.start !== 'fen';
  const names = hasPieces ? toHandicapNames(squares, setup.start === 'chess960') : [];
  const clock = timeDivisor > 1 && divisibleClock(setup);
  const clocks = clock && bySeat(stronger, divideTime(clock, timeDivisor), clock);
  return {
    ...(names.length > 0 && { handicap: bySeat(stronger, names, []) }),
    ...(hasPieces && isTuned && { tuned: true }),
    ...(clocks && { clock: clocks.host, guest_clock: clocks.guest }),
    ...(Object.values(help).includes(true) && { assists: bySeat(otherSeat(stronger), help, NO_HELP) }),
  };
}

export const hasOdds = (pairing: Pairing, setup: Setup): boolean => Object.keys(toOdds(pairing, setup)).length > 0;

/** Only an even game from a normal start can be rated. */
export const mayBeRated = (pairing: Pairing, setup: Setup): boolean =>
  !hasOdds(pairing, setup) && setup.start !== 'fen' && !setup.guestClock;

export const toPairingOptions = (pairing: Pairing, setup: Setup): NewGame =>
  pairing.isRated && mayBeRated(pairing, setup) ? { rated: true } : toOdds(pairing, setup);
