// Where the following level stands, and how a game stands to its chosen opening.

import { seatForColor } from '../../api/game';
import type { FollowingPlace, GameDetails, GameProgress, Move, Seat } from '../../api/protocol';
import { language, t } from '../../i18n';
import { notation } from '../../i18n/notation';
import { displayName, isYou } from '../../play/status-text';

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
  const text = t.computer.opening;
  if (ended_at_move === null) return name ? text.goesOn(text.name(name)) : text.ownGoesOn;
  if (!left_by) return text.ended(ended_at_move);
  const who = isYou(seats, seatForColor(details, left_by)) ? null : displayName(details, left_by);
  return text.left(who, ended_at_move, expected.map(nameMove));
}
