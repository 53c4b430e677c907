// A game's terms in plain sentences: its clock, its odds, who has help, and whether it is rated.

import type { Game } from '../../api/game';
import type { GameDetails, GameProgress, Handicap, Seat, SeatOptions } from '../../api/protocol';
import { describeAssists, describeHandicap, describeTimeOdds, type Subjects } from '../../features/setup/odds-text';
import { describeClocks } from '../../features/setup/time-control';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { fullName, isYou, profileIn, seatLabel } from '../../play/status-text';
import { describeFollowing, describeNextLevel, describeOpening } from './computer-text';

type Seats = readonly Seat[];

export function subjectsOf(details: GameDetails, seats: Seats): Subjects {
  function subject(seat: Seat): string | null {
    if (isYou(seats, seat)) return null;
    const isKnown = fullName(details, seat) ?? profileIn(details, seat);
    return seats.length === 1 && !isKnown ? t.fair.opponent : seatLabel(details, seats, seat);
  }
  return { host: subject('host'), guest: subject('guest') };
}

/** The computer's odds are named apart from the handicap. */
const piecesGiven = ({ handicap, bot }: GameDetails): Handicap =>
  bot?.odds ? { ...handicap, guest: [...handicap.guest, bot.odds] } : handicap;

export const hasPieceOdds = (details: GameDetails): boolean => Object.values(piecesGiven(details)).flat().length > 0;

function describePieces(details: GameDetails, { status }: GameProgress, seats: Seats, recalled?: Handicap): string[] {
  const given = describeHandicap(recalled ?? piecesGiven(details), subjectsOf(details, seats));
  if (!details.tuned) return given;
  if (given.length > 0) return [...given, t.fair.tuned];
  // Only once it knows the guest can the server look up where the two left off.
  const isOpen = status === 'waiting' && !details.challenge && !recalled;
  return isOpen ? [t.fair.tunedFromLast] : [t.fair.evenForNow, t.fair.tuned];
}

const toAssists = ({ hints, warnings, free_takebacks }: SeatOptions) => ({
  hints,
  warnings,
  takebacks: free_takebacks,
});

const describeSmallGame = ({ small_game }: GameDetails) =>
  small_game && joinSentences(t.smallGames.names[small_game], t.smallGames.rules[small_game]);

/** What sets this game apart from a plain one, and cannot be read off the clocks. */
export function describeOdds(
  details: GameDetails,
  standing: GameProgress,
  seats: Seats,
  recalled?: Handicap,
): string[] {
  const assists = { host: toAssists(standing.may.host), guest: toAssists(standing.may.guest) };
  const rated = standing.status === 'waiting' ? t.fair.asksRating : t.fair.isRated;
  return [
    ...[describeSmallGame(details), describeOpening(details, standing, seats), describeFollowing(details)].flatMap(
      (text) => text ?? [],
    ),
    ...describePieces(details, standing, seats, recalled),
    // Against the computer, there is always help.
    ...(details.bot ? [] : describeAssists(assists, subjectsOf(details, seats))),
    ...(details.rated ? [rated] : []),
  ];
}

function describeTime(details: GameDetails, seats: Seats): string[] {
  if (details.days) return [t.setup.daysPerMove(details.days)];
  const [host, guest] = [details.players.host.time_control, details.players.guest.time_control];
  const odds = host && guest ? describeTimeOdds({ host, guest }, subjectsOf(details, seats)) : [];
  return odds.length > 0 ? [odds.join(' ')] : [describeClocks(host, guest)];
}

/** `recalled` is the handicap that an invitation's tuned odds would have with this reader. */
export function describeAllTerms(
  details: GameDetails,
  standing: GameProgress,
  seats: Seats,
  recalled?: Handicap,
): string[] {
  const color = seats.length === 1 && seats[0] && details.players[seats[0]].color;
  return [
    ...describeTime(details, seats),
    ...(color ? [t.join.youPlay(color)] : []),
    ...(color === null ? [t.join.pawnsDecide] : []),
    ...(details.chess960 ? [t.setup.startChoices.chess960] : []),
    ...describeOdds(details, standing, seats, recalled),
  ];
}

/** Whether a game on one device, in which nobody has moved, has plain terms that may be an oversight. */
export function mayLackOdds({ details, standing, plies }: Game, seats: Seats): boolean {
  const isFresh = seats.length === 2 && details.previous === null && plies.length === 0;
  // A position of the user's own cannot have odds.
  const isWholeSet = /\/p{8}\/8\/8\/8\/8\/P{8}\//.test(details.start.fen);
  return isFresh && isWholeSet && describeOdds(details, standing, seats).length === 0;
}

/** What odds that tune themselves, or the following level, will be once the game has a result. */
export function describeNextOdds(details: GameDetails, { status }: GameProgress, seats: Seats): string | undefined {
  if (details.bot) return describeNextLevel(details);
  if (!details.next_handicap || status === 'aborted') return undefined;
  const given = describeHandicap(details.next_handicap, subjectsOf(details, seats));
  return given.length > 0 ? t.fair.next(given.join(' ')) : t.fair.nextIsEven;
}
