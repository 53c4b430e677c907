// The options that repeat an earlier game's terms. They stay with the person, whichever seat that person had.

import type { Answer } from '../../api/answer';
import { fetchTunedOdds, type Partner } from '../../api/challenges';
import { otherSeat, SEATS } from '../../api/game';
import { fetchGame } from '../../api/http';
import type { BySeat, GameSummary, NewGame, TimeControl } from '../../api/protocol';
import { type Setup, toNewGame } from './new-game';
import { bySeat, divideTime, EVEN, giverOf, type Pairing, TIME_DIVISORS, toPairingOptions } from './pairing';
import { toSquares } from './pieces';

export interface Draft {
  setup: Setup;
  pairing: Pairing;
}

/** What a summary does not tell. */
interface Background {
  opponentsClock: TimeControl | null;
  areOddsRemembered: boolean;
}

const isSameTime = (one: TimeControl, other: TimeControl) =>
  one.initial === other.initial && one.increment === other.increment;

/** The player is the host of the new game. */
export function toDraft(last: GameSummary, { opponentsClock, areOddsRemembered }: Background, usual: Setup): Draft {
  const reseat = <T>(all: BySeat<T>) => bySeat('host', all[last.seat], all[otherSeat(last.seat)]);
  const assists = reseat(last.assists);
  // Naming pieces would start the tuning afresh, so they are left to the server if it remembers any.
  const handicap = last.tuned && areOddsRemembered ? { host: [], guest: [] } : reseat(last.handicap);
  const clocks = last.time_control && { host: last.time_control, guest: opponentsClock ?? last.time_control };
  const helped = SEATS.find((seat) => Object.values(assists[seat]).includes(true));
  const hurried = clocks ? SEATS.find((seat) => clocks[seat].initial < clocks[otherSeat(seat)].initial) : undefined;
  const known = giverOf(handicap) ?? (helped && otherSeat(helped)) ?? hurried;
  const stronger = known ?? EVEN.stronger;
  const weaker = otherSeat(stronger);
  const divisor = clocks && TIME_DIVISORS.find((by) => isSameTime(divideTime(clocks[weaker], by), clocks[stronger]));
  return {
    setup: {
      ...usual,
      clock: clocks?.[divisor ? weaker : 'host'] ?? null,
      guestClock: clocks && !divisor ? clocks.guest : null,
      isCustomClock: clocks !== null && !divisor,
      days: last.days ?? undefined,
      start: last.chess960 ? 'chess960' : 'usual',
    },
    pairing: {
      stronger,
      isStrongerChosen: known !== undefined,
      squares: toSquares(handicap[stronger]),
      timeDivisor: divisor ?? 1,
      help: assists[weaker],
      isTuned: last.tuned,
      isRated: last.rated,
    },
  };
}

export async function loadDraft(
  last: GameSummary,
  partner: Partner,
  usual: Setup,
  token: string,
): Promise<Answer<Draft>> {
  const [game, odds] = await Promise.all([
    last.time_control ? fetchGame(last.id) : undefined,
    last.tuned ? fetchTunedOdds(partner, token) : undefined,
  ]);
  if (game?.ok === false) return game;
  if (odds?.ok === false) return odds;
  const opponentsClock = game?.value.players[otherSeat(last.seat)].time_control ?? null;
  return { ok: true, value: toDraft(last, { opponentsClock, areOddsRemembered: !!odds?.value }, usual) };
}

export const toRequest = ({ setup, pairing }: Draft): NewGame => ({
  ...toNewGame(setup),
  ...toPairingOptions(pairing, setup),
});
