// Where the following level stands, and how a game stands to its chosen opening.

import { seatForColor } from '../../api/game';
import type { FollowingPlace, GameDetails, GameProgress, Move, Seat } from '../../api/protocol';
import { language, t } from '../../i18n';
import { notation } from '../../i18n/notation';
import { displayName, isYou } from '../../play/status-text';

/** The most played come first. */
const MAX_DOUBLES_MOVES = 3;

export const levelText = ({ level }: FollowingPlace): string => level.toLocaleString(language);

export function describeFollowing({ bot }: GameDetails): string | undefined {
  if (!bot?.following) return undefined;
  const { place, uncounted } = bot.following;
  return t.computer.following[uncounted === 'uneven' ? 'uneven' : 'inGame'](levelText(place));
}

/** How a finished game has moved the following level. */
export function describeNextLevel({ bot }: GameDetails): string | undefined {
  if (!bot?.following?.next) return undefined;
  const { place, next, uncounted } = bot.following;
  const text = t.computer.following;
  if (uncounted === 'helped' || uncounted === 'uneven') return text[uncounted](levelText(place));
  if (next.level === place.level) return text.stays(levelText(place));
  return text[next.level > place.level ? 'up' : 'down'](levelText(place), levelText(next));
}

export function describeOpening(
  details: GameDetails,
  { opening }: GameProgress,
  seats: readonly Seat[],
  nameMove: (move: Move) => string = notation,
): string | undefined {
  if (!opening) return undefined;
  const { name, ended_at_move, left_by, expected } = opening;
  const double = details.bot?.double;
  const { opening: lines } = t.computer;
  if (ended_at_move === null && double) return t.computer.double.goesOn(double.name);
  if (ended_at_move === null) return name ? lines.goesOn(lines.name(name)) : lines.ownGoesOn;
  const text = double ? t.computer.double : lines;
  if (!left_by) return text.ended(ended_at_move);
  const who = isYou(seats, seatForColor(details, left_by)) ? null : displayName(details, left_by);
  return text.left(who, ended_at_move, expected.slice(0, double && MAX_DOUBLES_MOVES).map(nameMove));
}
